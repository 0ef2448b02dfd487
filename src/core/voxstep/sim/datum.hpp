#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <variant>

#include "voxstep/math/interval.hpp"
#include "voxstep/math/vector.hpp"

namespace voxstep {

/// The value of an event's field or a trajectory's column; std::monostate is "none". Text points
/// into the world's block types or at a constant.
using Datum =
    std::variant<std::monostate, bool, std::int64_t, double, std::string_view, Cell, Vec3>;

/// Integers and cells are whole numbers, which no tolerance applies to.
enum class DatumKind : std::uint8_t { flag, number, integer, vector, cell, word, block_name };

constexpr bool is_vector(DatumKind kind) {
  return kind == DatumKind::vector || kind == DatumKind::cell;
}

/// Declares a named Datum, so that files can be checked before a run and documented.
struct FieldSpec {
  std::string_view name;
  DatumKind kind = DatumKind::number;
  std::span<const std::string_view> words{};  ///< What a `word` may be.
  bool may_be_none = false;
  /// What a number, or each of a vector's, can be by its very meaning.
  Interval range{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
};

/// A length, a count or the like.
constexpr FieldSpec never_negative(std::string_view name, DatumKind kind = DatumKind::number) {
  return {name, kind, {}, false, {0, std::numeric_limits<double>::infinity()}};
}

/// An enum's names, with an address for FieldSpec::words to keep.
template <class Enum>
constexpr auto words_of = enum_names(Enum{});

}  // namespace voxstep
