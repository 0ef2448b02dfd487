#include "voxstep/system/conversion.hpp"

#include <array>
#include <cerrno>
#include <cstddef>
#include <memory>

#include <iconv.h>

namespace voxstep {

std::optional<std::string> to_utf8(std::string_view bytes, Encoding from) {
  constexpr std::array names{"UTF-8",    "UTF-16LE", "UTF-16BE",
                             "UTF-32LE", "UTF-32BE", "WINDOWS-1252"};
  iconv_t opened = iconv_open("UTF-8", names.at(static_cast<std::size_t>(from)));
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    return std::nullopt;
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                    iconv_close);
  std::string converted;
  char* input = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::size_t input_left = bytes.size();
  std::array<char, 16384> block{};
  while (input_left > 0) {
    char* output = block.data();
    std::size_t output_left = block.size();
    const std::size_t result = iconv(converter.get(), &input, &input_left, &output, &output_left);
    if (result == static_cast<std::size_t>(-1) && errno != E2BIG) {
      return std::nullopt;
    }
    converted.append(block.data(), output);
  }
  return converted;
}

}  // namespace voxstep
