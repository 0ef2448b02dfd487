#include "voxstep/trace/comparison.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"

namespace voxstep {
namespace {

constexpr std::size_t context_rows = 2;

bool is_measured(const Column& column) { return column.field.kind == DatumKind::number; }

bool is_not_finite(const std::optional<Datum>& value) {
  const double* number = value ? std::get_if<double>(&*value) : nullptr;
  return number != nullptr && !std::isfinite(*number);
}

}  // namespace

void Tolerances::set(const Column& column, double tolerance) {
  for (const Column* part : parts_of(column)) {
    by_column_[part] = tolerance;
  }
}

double Tolerances::of(const Column& column) const {
  const auto own = by_column_.find(&column);
  if (!is_measured(column)) {
    return 0;
  }
  return own != by_column_.end() ? own->second : usual_;
}

double error_between(const Column& column, const std::optional<Datum>& a,
                     const std::optional<Datum>& b) {
  if (is_not_finite(a) || is_not_finite(b)) {
    return std::numeric_limits<double>::infinity();
  }
  if (!a || !b || *a == *b) {
    return 0;
  }
  const Overloaded measure{
      [&](double x, double y) {
        const double error =
            std::abs(column.field.name == "yaw" ? std::remainder(x - y, 360) : x - y);
        return std::isnan(error) ? std::numeric_limits<double>::infinity() : error;
      },
      [](std::int64_t x, std::int64_t y) { return std::abs(static_cast<double>(x - y)); },
      [](std::string_view x, std::string_view y) { return same_name(x, y) ? 0.0 : 1.0; },
      [](const auto&, const auto&) { return 1.0; },
  };
  return std::visit(measure, *a, *b);
}

Comparison::Comparison(std::span<const Column* const> compared, const Tolerances& tolerances) {
  for (const Column* column : compared) {
    errors_.push_back({column, tolerances.of(*column)});
  }
}

bool Comparison::differs(const RowPair& pair, std::size_t column) const {
  return error_between(*errors_[column].column, pair.a[column], pair.b[column]) >
         errors_[column].tolerance;
}

void Comparison::add(const RowPair& pair) {
  bool compared = false;
  bool differing = false;
  for (std::size_t index = 0; index < errors_.size(); ++index) {
    ColumnError& column = errors_[index];
    const double error = error_between(*column.column, pair.a[index], pair.b[index]);
    const bool is_telling = !is_clock(*column.column) || errors_.size() == 1;
    compared = compared || (is_telling && pair.a[index] && pair.b[index]);
    differing = differing || error > column.tolerance;
    if (error > column.largest) {
      column.largest = error;
      column.tick = pair.tick;
    }
  }
  ticks_compared_ += compared ? 1 : 0;
  ticks_differing_ += differing ? 1 : 0;
  if (first_tick_) {
    if (rows_after_++ < context_rows) {
      around_.push_back(pair);
    }
  } else if (differing || around_.size() < context_rows) {
    first_tick_ = differing ? std::optional(pair.tick) : std::nullopt;
    around_.push_back(pair);
  } else {
    std::rotate(around_.begin(), around_.begin() + 1, around_.end());
    around_.back() = pair;
  }
}

void Comparison::add_early_end(const EarlyEnd& end, Ticks missing) {
  early_end_ = end;
  first_tick_ = first_tick_.value_or(missing);
}

const ColumnError* Comparison::largest_error() const {
  const auto rank = [](const ColumnError& error) {
    return std::pair(error.largest > 0 && is_measured(*error.column), error.largest);
  };
  const auto largest = std::ranges::max_element(errors_, {}, rank);
  return largest != errors_.end() && largest->largest > 0 ? &*largest : nullptr;
}

const RowPair* Comparison::first_difference() const {
  const auto found = std::ranges::find(around_, first_tick_.value_or(-1), &RowPair::tick);
  return found != around_.end() ? &*found : nullptr;
}

Ticks next_tick_due(std::span<const Ticks> ticks) {
  // The smallest step, since a gap of dropped rows says nothing about the end.
  Ticks step = 0;
  for (std::size_t row = 1; row < ticks.size(); ++row) {
    step = std::min(step > 0 ? step : ticks[row] - ticks[row - 1], ticks[row] - ticks[row - 1]);
  }
  return ticks.back() + std::max(step, Ticks{1});
}

}  // namespace voxstep
