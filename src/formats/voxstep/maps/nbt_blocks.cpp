#include "voxstep/maps/nbt_blocks.hpp"

#include <bit>

#include <fmt/format.h>

#include "voxstep/text/describe.hpp"

namespace voxstep {

std::vector<std::size_t> read_state_list(const Nbt& list, Era era, MinecraftPalette& palette) {
  std::vector<std::size_t> entries;
  list.each_item([&](const Nbt& item) {
    if (entries.size() == max_palette_entries) {
      throw ModelError(fmt::format("its palette is over the limit of {}", max_palette_entries));
    }
    const NbtMembers tags(item, {"Name", "Properties"});
    BlockState state{std::string(tags["Name"].text())};
    if (tags.has("Properties")) {
      tags["Properties"].each_member([&](const Nbt& property) {
        constexpr std::size_t most_properties = 64;
        if (state.properties.size() < most_properties) {
          state.properties.emplace(property.name(), property.text());
        }
      });
    }
    entries.push_back(palette.entry_for(text_of(state), era));
  });
  return entries;
}

PackedIndices::PackedIndices(const Nbt& longs, std::uint64_t count, std::size_t palette_size,
                             unsigned least_bits, bool straddles)
    : bytes_(longs.long_array()),
      palette_size_(palette_size),
      bits_(std::max<unsigned>(least_bits, static_cast<unsigned>(std::bit_width(
                                               std::max<std::size_t>(palette_size, 1) - 1)))),
      straddles_(straddles) {
  const std::uint64_t length = bytes_.rest().size() / 8;
  const std::uint64_t in_each = 64 / bits_;
  const std::uint64_t needed =
      straddles ? (count * bits_ + 63) / 64 : (count + in_each - 1) / in_each;
  // Some writers round a tight array up by a whole long.
  if (length < needed || length > needed + (straddles ? 1 : 0)) {
    bytes_.fail(fmt::format("its block data has {} longs, and {} cells of {} bits need {}", length,
                            count, bits_, needed));
  }
}

void PackedIndices::refuse(std::uint64_t index) const {
  bytes_.fail(fmt::format("its block data has the index {}, and its palette only {} entries", index,
                          palette_size_));
}

Cell read_schematic_size(const NbtMembers& tags) {
  const Cell size{tags["Width"].integer(), tags["Height"].integer(), tags["Length"].integer()};
  if (glm::clamp(size, 0, 65535) != size) {
    throw ModelError("its size is " + describe(size) + ", and a side runs from 0 to 65535");
  }
  return size;
}

void check_cell_count(const Bytes& data, std::size_t cells, const Cell& size) {
  if (const double declared = cell_count({Cell(1), size}); static_cast<double>(cells) != declared) {
    data.fail(fmt::format("its size is {} x {} x {}, and its block data holds {} cells than that",
                          size.x, size.y, size.z,
                          static_cast<double>(cells) < declared ? "fewer" : "more"));
  }
}

}  // namespace voxstep
