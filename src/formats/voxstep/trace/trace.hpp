#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxstep/observe/columns.hpp"

namespace voxstep {

/// The version that a trace may declare in a title line, `voxstep trace 1`.
constexpr int trace_version = 1;

/// A run as someone recorded it: some of the trajectory's columns, on some ticks.
class Trace {
 public:
  explicit Trace(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }
  /// In the order of `columns()`, and only those that hold a value.
  std::vector<const Column*> recorded_columns() const;
  bool has(const Column& column) const { return !values_of(column).empty(); }
  /// Headings that name no column.
  const std::vector<std::string>& ignored() const { return ignored_; }

  std::size_t size() const { return lines_.size(); }
  std::size_t line(std::size_t row) const { return lines_[row]; }
  /// Nothing, if the row leaves it out.
  std::optional<Datum> at(std::size_t row, const Column& column) const;
  /// Whether it gives the column on any of these ticks.
  bool has_value(const Column& column, Ticks first, Ticks last) const;
  /// The ticks of the rows that give any of these columns. A row that only tells the time counts
  /// only if nothing else is asked for.
  std::vector<Ticks> ticks_with_values(std::span<const Column* const> wanted) const;
  /// What its own ticks and times imply, if it has both.
  std::optional<double> tick_rate() const;

  /// Gives each row its tick, from `tick`, or else from `time` and the rate, or else by counting
  /// from 0, and sorts the rows. Throws InputError.
  void number_rows(std::optional<double> tick_rate);
  const std::vector<Ticks>& ticks() const { return ticks_; }

  void add_row(std::size_t line) { lines_.push_back(line); }
  /// In the last row.
  void set(const Column& column, const Datum& value);
  void ignore(std::string_view heading);

 private:
  const std::vector<double>& values_of(const Column& column) const {
    return values_[index_of(column)];
  }
  Ticks tick_of(std::size_t row, std::optional<double> tick_rate) const;
  void sort_rows();
  [[noreturn]] void fail(std::size_t row, std::string_view message, std::string help) const;

  std::string name_;
  /// Eight bytes a value: a word is an index into `words_`, and two NaNs stand for no value.
  std::vector<std::vector<double>> values_{columns().size()};
  std::vector<std::string> words_;
  std::unordered_map<std::string, double> word_indices_;
  std::vector<std::size_t> lines_;
  std::vector<Ticks> ticks_;
  std::vector<std::string> ignored_;
};

// headings.cpp
/// The column that a heading names, whatever its letter case, spacing or unit: `Pos X (m)` is `x`.
/// Null if there is none.
const Column* column_headed(std::string_view heading);

}  // namespace voxstep
