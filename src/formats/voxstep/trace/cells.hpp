#pragma once

#include <optional>
#include <string_view>

#include "voxstep/sim/datum.hpp"

namespace voxstep {

/// Without the spaces, tabs and no-break spaces around it.
std::string_view without_blanks(std::string_view text);

/// How one file writes its numbers, which decides whether 1,250 is more than a thousand.
class NumberStyle {
 public:
  /// Where commas separate the cells, a comma inside one is no evidence of a decimal comma.
  explicit NumberStyle(bool commas_separate_cells = false)
      : commas_separate_cells_(commas_separate_cells) {}

  /// Takes note of a cell that can be read in one way only.
  void learn_from(std::string_view cell);
  /// Throws std::invalid_argument if the file leaves its meaning open.
  std::optional<double> read(std::string_view cell) const;

 private:
  bool commas_separate_cells_;
  bool has_decimal_point_ = false;
  bool has_decimal_comma_ = false;
};

/// Whether a cell stands for no value: `N/A`, `-`, or nothing at all.
bool is_left_out(std::string_view cell);

/// Whether a cell could be the unit or the type of its column: `m/s`, `bool`, `[anything]`.
bool is_unit(std::string_view cell);

/// A cell's value as its column's kind, or nothing if it is left out. Text points into `cell`.
/// Throws std::invalid_argument with the cause.
std::optional<Datum> read_cell(std::string_view cell, const FieldSpec& field,
                               const NumberStyle& style);

}  // namespace voxstep
