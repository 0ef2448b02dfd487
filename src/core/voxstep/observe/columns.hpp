#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "voxstep/observe/observation.hpp"

namespace voxstep {

/// What a run can record beyond the standard columns.
enum class Extra : std::uint8_t { mode, target, chunks, minecraft };

constexpr auto enum_names(Extra /*tag*/) {
  return std::to_array<std::string_view>({"mode", "target", "chunks", "minecraft"});
}

using Extras = EnumSet<Extra>;

/// Something that can be read at any tick: a trajectory column, or a vector of them.
struct Column {
  FieldSpec field;
  std::string_view meaning;
  Datum (*read)(Observation&);
  std::optional<Extra> extra{};  ///< What must be recorded for the trajectory to have it.
};

/// The trajectory's columns in order, then the vectors, which only expectations name.
std::span<const Column> columns();

/// Throws std::out_of_range if there is none.
const Column& column_named(std::string_view name);
inline std::size_t index_of(const Column& column) {
  return static_cast<std::size_t>(&column - columns().data());
}

/// `tick` and `time` say when a row is, and nothing about the player.
inline bool is_clock(const Column& column) {
  return column.field.name == "tick" || column.field.name == "time";
}

/// The trajectory's columns that make up a vector, if it has them, or else the column itself.
std::vector<const Column*> parts_of(const Column& column);

/// The columns of a trajectory that records `extras`.
std::vector<const Column*> trajectory_columns(const Extras& extras);

}  // namespace voxstep
