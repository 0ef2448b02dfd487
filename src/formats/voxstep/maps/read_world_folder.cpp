#include <fmt/format.h>

#include "voxstep/io/input_file.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/maps/region_reader.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

bool is_of_world(const std::filesystem::path& suffix) {
  return suffix == ".mca" || suffix == ".mcr" || suffix == ".linear" || suffix == ".ldb";
}

/// The region files of the overworld, or of the dimension whose folder this is, in a fixed order.
std::vector<std::filesystem::path> region_files_in(const std::filesystem::path& world) {
  std::string_view foreign;
  std::error_code ignored;
  for (const char* inner : {"region", "dimensions/minecraft/overworld/region", ""}) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(world / inner, ignored)) {
      if (const auto suffix = entry.path().extension(); is_of_world(suffix) && foreign.empty()) {
        foreign = why_foreign("", path_text(suffix));
      }
      if (cells_of_region(entry.path())) {
        files.push_back(entry.path());
      }
    }
    if (!files.empty()) {
      std::ranges::sort(files);
      return files;
    }
  }
  if (std::filesystem::is_directory(world / "db", ignored)) {
    throw ModelError("it is a world of Bedrock Edition, and only Java Edition's are read");
  }
  throw ModelError(
      !foreign.empty()
          ? std::string(foreign)
          : R"(it is a folder with no "region" of .mca files; for the Nether or the End, name DIM-1 or DIM1 in it)");
}

}  // namespace

bool is_world_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::ranges::any_of(
      std::filesystem::directory_iterator(folder, ignored), [](const auto& entry) {
        const std::filesystem::path name = entry.path().filename();
        return name == "level.dat" || name == "region" || name == "db" || name == "dimensions" ||
               name == "DIM-1" || name == "DIM1" || is_of_world(name.extension());
      });
}

Model read_world_folder(const std::filesystem::path& folder, const std::optional<CellRange>& crop) {
  RegionReader reader(crop);
  for (const std::filesystem::path& file : region_files_in(folder)) {
    if (crop && is_empty(intersection(*crop, *cells_of_region(file)))) {
      continue;
    }
    try {
      // The game leaves an empty file for a region that it has only looked at.
      if (const std::string bytes = InputFile(file, {}).read_all(max_model_bytes); !bytes.empty()) {
        check_file_size(bytes);
        reader.read_region(bytes, file);
      }
    } catch (const ModelError& error) {
      throw ModelError(fmt::format("{}: {}", printable(path_text(file.filename())), error.what()));
    }
  }
  return std::move(reader).finish();
}

}  // namespace voxstep
