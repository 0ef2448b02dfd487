#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "voxstep/math/vector.hpp"

namespace voxstep {

/// The value of an event's field or a trajectory's column; std::monostate is "none". Text points
/// into the world's block types or at a constant.
using Datum =
    std::variant<std::monostate, bool, std::int64_t, double, std::string_view, Cell, Vec3>;

enum class DatumKind : std::uint8_t { flag, number, vector, word, block_name };

/// Declares a named Datum, so that files can be checked before a run and documented.
struct FieldSpec {
  std::string_view name;
  DatumKind kind = DatumKind::number;
  std::span<const std::string_view> words{};  ///< What a `word` may be.
};

/// An enum's names, with an address for FieldSpec::words to keep.
template <class Enum>
constexpr auto words_of = enum_names(Enum{});

}  // namespace voxstep
