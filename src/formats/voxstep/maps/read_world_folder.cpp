#include <fmt/format.h>

#include "voxstep/io/input_file.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/maps/region_reader.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// The region files of the overworld, or of the dimension whose folder this is, in a fixed order.
std::vector<std::filesystem::path> region_files_in(const std::filesystem::path& world) {
  bool has_older_format = false;
  std::error_code ignored;
  for (const char* inner : {"region", "dimensions/minecraft/overworld/region", ""}) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(world / inner, ignored)) {
      has_older_format = has_older_format || entry.path().extension() == ".mcr";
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
      has_older_format
          ? "it is a McRegion world, from before Minecraft 1.2; open it in the game"
          : R"(it is a folder, and no Minecraft world: it has no "region" with .mca files)");
}

}  // namespace

bool is_world_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::ranges::any_of(
      std::filesystem::directory_iterator(folder, ignored), [](const auto& entry) {
        const std::filesystem::path name = entry.path().filename();
        return name == "level.dat" || name == "region" || name == "db" || name == "dimensions" ||
               name.extension() == ".mca" || name.extension() == ".mcr";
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
      throw ModelError(fmt::format("{}: {}", printable(file.filename().string()), error.what()));
    }
  }
  return std::move(reader).finish();
}

}  // namespace voxstep
