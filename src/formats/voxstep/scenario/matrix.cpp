#include "voxstep/scenario/matrix.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

bool same_path(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  return std::ranges::equal(a, b, same_name);
}

/// Whether `later` overwrites `earlier`: as its parent, or as `ticks` against `seconds`.
bool undoes(std::vector<std::string> later, std::vector<std::string> earlier) {
  const auto is_length = [](std::string_view key) {
    return same_name(key, "ticks") || same_name(key, "seconds");
  };
  if (is_length(later.back()) && is_length(earlier.back())) {
    later.back() = earlier.back();
  }
  earlier.resize(std::min(earlier.size(), later.size()));
  return same_path(later, earlier);
}

}  // namespace

void Matrix::add(const std::string& name, const Place& place, std::vector<JsonValue> values) {
  Axis axis{std::string(trimmed(name)), parse_path(name, place), std::move(values)};
  const auto starts_with = [&](std::string_view key) { return same_name(axis.path.front(), key); };
  if (starts_with("turns") || starts_with("mirror") || starts_with("origin")) {
    axis.path.insert(axis.path.begin(), "placement");
  }
  if (starts_with("matrix") || starts_with("golden")) {
    throw InputError(place,
                     in_quotes(axis.path.front()) + " belongs to the whole file, and cannot vary");
  }
  if (std::ranges::any_of(axes_,
                          [&](const Axis& other) { return same_path(other.path, axis.path); })) {
    throw InputError(place, in_quotes(name) + " is varied twice", "put all its values in one list");
  }
  for (const Axis& earlier : axes_) {
    if (undoes(axis.path, earlier.path)) {
      throw InputError(place, fmt::format("{} would undo every value of {}", in_quotes(name),
                                          in_quotes(earlier.name)));
    }
  }
  axes_.push_back(std::move(axis));
}

void Matrix::pin(const Override& change) {
  for (Axis& axis : axes_) {
    if (same_path(axis.path, change.path)) {
      axis.values = {change.value};
    }
  }
}

double Matrix::size() const {
  double size = 1;
  for (const Axis& axis : axes_) {
    size *= static_cast<double>(axis.values.size());
  }
  return size;
}

std::vector<std::size_t> Matrix::choices(std::size_t index) const {
  std::vector<std::size_t> chosen(axes_.size());
  for (std::size_t axis = axes_.size(); axis-- > 0;) {
    chosen[axis] = index % axes_[axis].values.size();
    index /= axes_[axis].values.size();
  }
  return chosen;
}

Variant Matrix::variant(std::size_t index) const {
  Variant variant;
  const std::vector<std::size_t> chosen = choices(index);
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    const JsonValue& value = axes_[axis].values[chosen[axis]];
    variant.label +=
        (axis > 0 ? " " : "") + lower_case(axes_[axis].name) + "=" + argument_text(value);
    variant.changes.push_back({axes_[axis].path, value});
  }
  return variant;
}

}  // namespace voxstep
