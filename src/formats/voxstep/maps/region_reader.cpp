#include "voxstep/maps/region_reader.hpp"

#include <bitset>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/input_file.hpp"
#include "voxstep/maps/nbt_blocks.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

constexpr int chunks_across = 32;
constexpr int chunks_in_region = chunks_across * chunks_across;
constexpr std::size_t sector_bytes = 4096;
/// The table of places, and the table of times.
constexpr std::size_t header_sectors = 2;
constexpr int furthest_chunk = 2'000'000;
// A chunk of the game's own is some hundred kilobytes.
constexpr std::size_t most_chunk_bytes = std::size_t{32} << 20U;
constexpr std::size_t most_unpacked_bytes = std::size_t{512} << 20U;

CellRange cells_of_chunks(const glm::ivec2& first, int across) {
  const Cell low(first.x * 16, -max_cell_coordinate, first.y * 16);
  return {low, {low.x + across * 16 - 1, max_cell_coordinate, low.z + across * 16 - 1}};
}

std::string unpacked_chunk(std::string_view data, unsigned scheme) {
  switch (scheme) {
    case 1:
    case 2:
      return unpack_chunk(data, most_chunk_bytes);
    case 3:
      return std::string(data);
    case 4:
      throw ModelError(
          "it is packed with LZ4, which this voxstep lacks; set region-file-compression=deflate, "
          "and start the server once with --recreateRegionFiles");
    default:
      throw ModelError(fmt::format("its compression, number {}, is {}", scheme,
                                   scheme == 127 ? "a custom one" : "not one of the game's"));
  }
}

/// `own_file` is empty if the chunk's place is not known.
std::string chunk_in(std::string_view region, std::size_t sector,
                     const std::filesystem::path& own_file) {
  constexpr unsigned in_own_file = 128;
  Bytes bytes(region);
  if (sector < header_sectors) {
    throw ModelError("it is corrupt: the chunk is said to lie in the file's header");
  }
  bytes.take(sector * sector_bytes);
  Bytes stored = bytes.take(bytes.big_endian(4));
  const unsigned scheme = stored.byte();
  if (scheme < in_own_file) {
    return unpacked_chunk(stored.rest(), scheme);
  }
  if (std::error_code ignored; !std::filesystem::is_regular_file(own_file, ignored)) {
    throw ModelError("it is kept in a .mcc file of its own, which is not beside this one");
  }
  return unpacked_chunk(InputFile(own_file, {}).read_all(most_chunk_bytes), scheme - in_own_file);
}

glm::ivec2 place_in(const NbtMembers& tags) {
  const glm::ivec2 place{tags["xPos"].signed_integer(), tags["zPos"].signed_integer()};
  if (glm::clamp(place, -furthest_chunk, furthest_chunk) != place) {
    throw ModelError("it lies outside the game's world");
  }
  return place;
}

NbtMembers chunk_members(const Nbt& compound) {
  return {compound,
          {"DataVersion", "Level", "xPos", "zPos", "sections", "Sections", "Entities", "Data",
           "UpgradeData"}};
}

/// Whether the game has noted blocks in it that it has yet to join, since it came from 1.12.
bool awaits_joins(const NbtMembers& tags) {
  if (!tags.has("UpgradeData")) {
    return false;
  }
  const NbtMembers notes(tags["UpgradeData"], {"Indices", "Sides"});
  bool awaits = notes.has("Sides") && notes["Sides"].integer() != 0;
  if (notes.has("Indices")) {
    notes["Indices"].each_member([&](const Nbt&) { awaits = true; });
  }
  return awaits;
}

std::optional<Nbt> member_if_any(const NbtMembers& tags, std::string_view name) {
  return tags.has(name) ? std::optional(tags[name]) : std::nullopt;
}

}  // namespace

bool looks_like_region(std::string_view bytes) {
  if (bytes.size() < header_sectors * sector_bytes) {
    return false;
  }
  bool has_chunk = false;
  for (Bytes table(bytes.substr(0, sector_bytes)); !table.empty();) {
    const std::size_t sector = table.big_endian(3);
    const bool is_used = table.byte() != 0;
    if (is_used != (sector >= header_sectors) || sector > max_model_bytes / sector_bytes) {
      return false;
    }
    has_chunk = has_chunk || is_used;
  }
  return has_chunk;
}

std::optional<CellRange> cells_of_region(const std::filesystem::path& file) {
  const std::string name = lower_case(path_text(file.filename()));
  const std::vector<std::string_view> parts = split_at(name, ".");
  if (parts.size() != 4 || parts[0] != "r" || parts[3] != "mca") {
    return std::nullopt;
  }
  glm::ivec2 first(0);
  for (const int axis : {0, 1}) {
    const auto index = parse_number(parts[static_cast<std::size_t>(axis) + 1]);
    if (!index || !(std::abs(*index) * chunks_across <= furthest_chunk)) {
      return std::nullopt;
    }
    first[axis] = static_cast<int>(*index) * chunks_across;
  }
  return cells_of_chunks(first, chunks_across);
}

void RegionReader::read_region(std::string_view bytes, const std::filesystem::path& path) {
  const std::optional<CellRange> region = cells_of_region(path);
  Bytes table = Bytes(bytes).take(header_sectors * sector_bytes);
  for (int slot = 0; slot < chunks_in_region; ++slot) {
    const std::size_t sector = table.big_endian(4) >> 8U;
    const glm::ivec2 place =
        glm::ivec2(slot % chunks_across, slot / chunks_across) +
        (region ? glm::ivec2(region->min.x, region->min.z) / 16 : glm::ivec2(0));
    if (sector != 0 && region) {
      chunks_seen_ = hull(chunks_seen_, cells_of_chunks(place, 1));
    }
    if (sector == 0 || (region && !wants(cells_of_chunks(place, 1)))) {
      continue;
    }
    try {
      const std::filesystem::path own_file =
          region ? path.parent_path() / fmt::format("c.{}.{}.mcc", place.x, place.y) : "";
      const std::string nbt = chunk_in(bytes, sector, own_file);
      unpacked_bytes_ += nbt.size();
      if (unpacked_bytes_ > most_unpacked_bytes) {
        throw ModelError(fmt::format(
            "the chunks so far unpack to over the limit of {} MiB; take fewer with a crop",
            most_unpacked_bytes >> 20U));
      }
      read_chunk(nbt, region ? std::optional(place) : std::nullopt);
    } catch (const ModelError& error) {
      throw ModelError(fmt::format("in its chunk {}, {}: {}", place.x, place.y, error.what()));
    }
  }
}

void RegionReader::read_chunk(std::string_view nbt, std::optional<glm::ivec2> place) {
  const NbtMembers top = chunk_members(Nbt::root(nbt));
  const NbtMembers tags = top.has("Level") ? chunk_members(top["Level"]) : top;
  if (!tags.has("xPos") && (tags.has("Entities") || tags.has("Sections") || tags.has("Data"))) {
    throw ModelError(
        R"(it holds entities or points of interest; the blocks are in the folder "region")");
  }
  const std::int64_t version = top.has("DataVersion") ? top["DataVersion"].integer() : 0;
  if (era_of(version) == Era::before_1_13) {
    throw ModelError(
        "it is from before Minecraft 1.13; open the world in a later version, and choose Optimize "
        "World");
  }
  model_.version = std::max(model_.version, static_cast<int>(version));
  const CellRange column = cells_of_chunks(place ? *place : place_in(tags), 1);
  chunks_seen_ = hull(chunks_seen_, column);
  const auto sections = member_if_any(tags, tags.has("sections") ? "sections" : "Sections");
  if (!sections) {
    return;
  }
  constexpr int first_with_whole_indices = 2529;
  const bool straddles = version < first_with_whole_indices;
  const Era era = awaits_joins(tags) ? Era::half_upgraded : Era::since_1_13;
  std::bitset<256> is_read;
  sections->each_item([&](const Nbt& item) {
    const NbtMembers section(item, {"Y", "block_states", "Palette", "BlockStates"});
    if (!section.has("block_states") && !section.has("Palette")) {
      return;  // It has only light.
    }
    const std::int64_t y = section["Y"].signed_integer();
    if (y < -128 || y > 127 || is_read[static_cast<std::size_t>(y + 128)]) {
      throw ModelError(fmt::format("its section {} is out of range, or is there twice", y));
    }
    is_read.set(static_cast<std::size_t>(y + 128));
    const Cell corner(column.min.x, y * 16, column.min.z);
    if (!wants({corner, corner + 15})) {
      return;
    }
    if (section.has("Palette")) {
      read_section(section["Palette"], member_if_any(section, "BlockStates"), corner, straddles,
                   era);
    } else {
      const NbtMembers states(section["block_states"], {"palette", "data"});
      read_section(states["palette"], member_if_any(states, "data"), corner, straddles, era);
    }
  });
}

void RegionReader::read_section(const Nbt& states, const std::optional<Nbt>& data,
                                const Cell& corner, bool straddles, Era era) {
  const std::vector<std::size_t> entries = read_state_list(states, era, palette_);
  if (entries.size() == 1 && model_.palette[entries.front()].block == air_block) {
    return;
  }
  std::optional<PackedIndices> indices;
  if (entries.size() != 1) {
    if (!data) {
      throw ModelError("one of its sections has a palette and no block data");
    }
    indices.emplace(*data, 16 * 16 * 16, entries.size(), 4, straddles);
  }
  const CellRange wanted = crop_.value_or(all_cells);
  ModelBrush brush(model_);
  for_each_stored_cell(Cell(16), [&](const Cell& cell) {
    const std::size_t entry = entries[indices ? indices->next() : 0];
    if (contains(wanted, corner + cell)) {
      brush.put(corner + cell, entry);
    }
  });
}

Model RegionReader::finish() && {
  if (model_.cells.chunk_count() == 0) {
    const auto& [low, high] = chunks_seen_;
    throw ModelError(crop_ && !is_empty(chunks_seen_)
                         ? fmt::format("the crop holds no blocks; the chunks lie within x {} to {} "
                                       "and z {} to {}",
                                       low.x, high.x, low.z, high.z)
                         : std::string(crop_ ? "the crop" : "it") + " holds no blocks");
  }
  join_old_blocks(model_, palette_);
  set_box(model_, crop_.value_or(model_.cells.bounds()));
  return std::move(model_);
}

}  // namespace voxstep
