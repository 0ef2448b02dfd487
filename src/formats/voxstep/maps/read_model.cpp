#include "voxstep/maps/read_model.hpp"

#include <fstream>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/input_file.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

bool is_vox(std::string_view bytes) { return bytes.starts_with("VOX "); }

}  // namespace

bool is_model_file(const std::filesystem::path& path) {
  const std::string suffix = lower_case(path.extension().string());
  std::string start(4, ' ');
  std::error_code ignored;
  // A pipe can be read only once.
  if (std::filesystem::is_regular_file(path, ignored)) {
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  }
  return suffix == ".vox" || suffix == ".schem" || is_vox(start) || is_gzip(start);
}

Model read_model(std::string_view bytes) {
  if (bytes.size() > max_model_bytes) {
    throw ModelError(fmt::format("it is over the limit of {} MiB", max_model_bytes >> 20U));
  }
  if (is_vox(bytes)) {
    return read_vox(bytes);
  }
  if (is_gzip(bytes)) {
    return read_schem(gunzip(bytes));
  }
  // A browser may unpack a download. NBT starts with a compound, whose name is short.
  if (bytes.starts_with(std::string_view("\n\0", 2))) {
    return read_schem(bytes);
  }
  if (bytes.starts_with("version https://git-lfs")) {
    throw ModelError("it is a Git LFS pointer; `git lfs pull` fetches the file itself");
  }
  throw ModelError(bytes.empty() ? "it is empty"
                                 : "it is neither a MagicaVoxel .vox nor a Sponge .schem");
}

Model load_model(const std::filesystem::path& path, const Place& named_at) {
  try {
    return read_model(InputFile(path, named_at).read_all(max_model_bytes));
  } catch (const ModelError& error) {
    throw InputError(
        named_at, fmt::format("cannot import \"{}\": {}", printable(path.string()), error.what()));
  }
}

}  // namespace voxstep
