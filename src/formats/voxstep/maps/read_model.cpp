#include "voxstep/maps/read_model.hpp"

#include <fstream>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/input_file.hpp"
#include "voxstep/maps/region_reader.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

bool is_vox(std::string_view bytes) { return bytes.starts_with("VOX "); }

/// NBT starts with a compound, whose name is short.
bool is_nbt(std::string_view bytes) { return bytes.starts_with(std::string_view("\n\0", 2)); }

std::string suffix_of(const std::filesystem::path& path) {
  return lower_case(path_text(path.extension()));
}

void refuse_if_foreign(std::string_view bytes, std::string_view suffix) {
  if (const std::string_view cause = why_foreign(bytes, suffix); !cause.empty()) {
    throw ModelError(std::string(cause));
  }
}

Model read_nbt_model(const Nbt& root) {
  const NbtMembers tags(
      root, {"Schematic", "Regions", "Materials", "Version", "Blocks", "blocks", "Data"});
  if (tags.has("Schematic")) {
    return read_schem(tags["Schematic"]);
  }
  if (tags.has("Regions")) {
    return read_litematic(root);
  }
  if (tags.has("Materials") || (tags.has("Blocks") && !tags["Blocks"].is_compound())) {
    return read_schematic(root);
  }
  if (tags.has("Version")) {
    return read_schem(root);
  }
  if (tags.has("blocks")) {
    return read_structure(root);
  }
  throw ModelError(tags.has("Data")
                       ? "it is a world's level.dat or the like; name the world's folder"
                       : "it is NBT, but no schematic, Litematica file or structure");
}

}  // namespace

bool is_model_file(const std::filesystem::path& path) {
  constexpr auto suffixes = std::to_array<std::string_view>(
      {".vox", ".schem", ".schematic", ".litematic", ".nbt", ".mca"});
  const std::string suffix = suffix_of(path);
  std::string start(32, ' ');
  std::error_code ignored;
  // A pipe can be read only once.
  if (std::filesystem::is_regular_file(path, ignored)) {
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  }
  return is_world_folder(path) || std::ranges::count(suffixes, suffix) > 0 || is_vox(start) ||
         is_gzip(start) || !why_foreign(start, suffix).empty();
}

void check_file_size(std::string_view bytes) {
  if (bytes.size() > max_model_bytes) {
    throw ModelError(fmt::format("it is over the limit of {} MiB", max_model_bytes >> 20U));
  }
}

Model read_model(std::string_view bytes, const std::filesystem::path& path,
                 const std::optional<CellRange>& crop) {
  const std::string suffix = suffix_of(path);
  refuse_if_foreign(bytes, suffix);
  check_file_size(bytes);
  if (bytes.empty()) {
    throw ModelError("it is empty");
  }
  if (is_vox(bytes)) {
    return read_vox(bytes);
  }
  if (is_gzip(bytes)) {
    const std::string unpacked = gunzip(bytes);
    refuse_if_foreign(unpacked, "");
    return read_nbt_model(Nbt::root(unpacked));
  }
  // A browser may unpack a download.
  if (is_nbt(bytes) && suffix != ".vox") {
    return read_nbt_model(Nbt::root(bytes));
  }
  if (suffix == ".mca" || looks_like_region(bytes)) {
    RegionReader reader(crop);
    reader.read_region(bytes, path);
    return std::move(reader).finish();
  }
  throw ModelError(suffix == ".vox"
                       ? "it is not a MagicaVoxel .vox, but another editor's, such as SLAB6's or "
                         "Voxlap's; export it for MagicaVoxel"
                       : "it is neither a MagicaVoxel .vox nor a map of Minecraft Java Edition");
}

Model load_model(const std::filesystem::path& path, const Place& named_at,
                 const std::optional<CellRange>& crop) {
  try {
    std::error_code ignored;
    Model model = std::filesystem::is_directory(path, ignored)
                      ? read_world_folder(path, crop)
                      : read_model(InputFile(path, named_at).read_all(max_model_bytes), path, crop);
    if (crop && model.format != Model::Format::anvil) {
      throw ModelError("only a region file or a world folder takes a crop");
    }
    return model;
  } catch (const ModelError& error) {
    throw InputError(named_at, fmt::format("cannot import \"{}\": {}", printable(path_text(path)),
                                           error.what()));
  }
}

}  // namespace voxstep
