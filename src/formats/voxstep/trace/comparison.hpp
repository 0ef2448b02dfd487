#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "voxstep/observe/columns.hpp"

namespace voxstep {

/// How far measured values may differ. Flags, names and whole numbers are always exact.
class Tolerances {
 public:
  explicit Tolerances(double usual = 0) : usual_(usual) {}

  void set_usual(double tolerance) { usual_ = tolerance; }
  /// A vector column sets its parts.
  void set(const Column& column, double tolerance);
  double of(const Column& column) const;

 private:
  double usual_;
  std::map<const Column*, double> by_column_;
};

/// One tick of two runs, with a value from each for every compared column.
struct RowPair {
  Ticks tick = 0;
  std::vector<std::optional<Datum>> a{};
  std::vector<std::optional<Datum>> b{};
};

struct ColumnError {
  const Column* column = nullptr;
  double tolerance = 0;
  double largest = 0;  ///< 1 for a flag or a name that differs.
  Ticks tick = 0;
};

/// Yaws that differ by whole turns are the same, and names ignore letter case. NaN and the
/// infinities are infinitely far from everything, themselves included.
double error_between(const Column& column, const std::optional<Datum>& a,
                     const std::optional<Datum>& b);

/// Compares two runs tick by tick, in constant memory.
class Comparison {
 public:
  /// The side that stops while the other goes on.
  struct EarlyEnd {
    bool is_a = false;
    Ticks last_tick = 0;
    Ticks other_last_tick = 0;
  };

  Comparison(std::span<const Column* const> compared, const Tolerances& tolerances);

  /// In rising order of ticks.
  void add(const RowPair& pair);
  /// Last of all. `missing` is the first tick that one side lacks.
  void add_early_end(const EarlyEnd& end, Ticks missing);

  const std::vector<ColumnError>& errors() const { return errors_; }
  /// Among measured values, if any differs at all; else among the rest. Null if nothing differs.
  const ColumnError* largest_error() const;
  Ticks ticks_compared() const { return ticks_compared_; }
  Ticks ticks_differing() const { return ticks_differing_; }
  std::optional<Ticks> first_tick() const { return first_tick_; }
  const std::optional<EarlyEnd>& early_end() const { return early_end_; }
  /// The first tick that differs and its neighbours.
  const std::vector<RowPair>& around() const { return around_; }
  /// Null if the values agree on every tick that both sides have.
  const RowPair* first_difference() const;
  bool differs(const RowPair& pair, std::size_t column) const;

 private:
  std::vector<ColumnError> errors_;
  Ticks ticks_compared_ = 0;
  Ticks ticks_differing_ = 0;
  std::optional<Ticks> first_tick_;
  std::optional<EarlyEnd> early_end_;
  std::vector<RowPair> around_;
  std::size_t rows_after_ = 0;
};

/// The tick on which a trace's next row would be due. A run that ends before it has not outlasted
/// a trace that samples every Nth tick.
Ticks next_tick_due(std::span<const Ticks> ticks);

}  // namespace voxstep
