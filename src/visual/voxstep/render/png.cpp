#include <fmt/format.h>
#include <png.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/render/snapshot_renderer.hpp"

namespace voxstep {

std::string png_of(const Image& image) {
  std::vector<std::uint8_t> rgb;
  rgb.reserve(image.pixels.size() * 3);
  for (const std::uint32_t pixel : image.pixels) {
    for (const unsigned shift : {0U, 8U, 16U}) {
      rgb.push_back(static_cast<std::uint8_t>(pixel >> shift));
    }
  }
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.size.x);
  header.height = static_cast<png_uint_32>(image.size.y);
  header.format = PNG_FORMAT_RGB;
  // Room for pixels that do not compress at all.
  std::string bytes(rgb.size() + rgb.size() / 4 + header.height + 4096, '\0');
  png_alloc_size_t size = bytes.size();
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    throw MachineError(fmt::format("cannot make the PNG: {}", header.message));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace voxstep
