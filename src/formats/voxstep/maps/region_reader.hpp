#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "voxstep/maps/minecraft/palette.hpp"
#include "voxstep/maps/nbt.hpp"

namespace voxstep {

/// Whether these bytes begin as a region file does: with a table of where its chunks lie.
bool looks_like_region(std::string_view bytes);

/// The cells of the region that a file's name, such as r.0.-2.mca, stands for.
std::optional<CellRange> cells_of_region(const std::filesystem::path& file);

/// Reads Anvil region files of 1.13 or later into one model. It throws ModelError.
class RegionReader {
 public:
  explicit RegionReader(std::optional<CellRange> crop) : crop_(crop) {}
  RegionReader(const RegionReader&) = delete;
  RegionReader& operator=(const RegionReader&) = delete;

  /// It unpacks only the chunks that the crop needs, if `path` names the region. A very large chunk
  /// is in a file of its own, beside that one.
  void read_region(std::string_view bytes, const std::filesystem::path& path);
  /// `place` is the chunk's X and Z, if they are known.
  void read_chunk(std::string_view nbt, std::optional<glm::ivec2> place);
  Model finish() &&;

 private:
  bool wants(const CellRange& cells) const {
    return !crop_ || !is_empty(intersection(*crop_, cells));
  }
  void read_section(const Nbt& states, const std::optional<Nbt>& data, const Cell& corner,
                    bool straddles, Era era);

  std::optional<CellRange> crop_;
  Model model_{Model::Format::anvil};
  MinecraftPalette palette_{model_};
  std::size_t unpacked_bytes_ = 0;
  CellRange chunks_seen_;  ///< The cells of all that the files hold, for a crop that misses them.
};

}  // namespace voxstep
