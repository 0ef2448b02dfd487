#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "voxstep/json/overrides.hpp"

namespace voxstep {

/// A setting, and the values that it takes in turn.
struct Axis {
  std::string name;
  std::vector<std::string> path;
  std::vector<JsonValue> values;
};

/// One choice from each axis.
struct Variant {
  std::string label;  ///< "turns=1 tick_rate=20"; empty if there are no axes.
  std::vector<Override> changes;
};

/// Every combination of its axes' values. With no axes it has one variant, which changes nothing.
class Matrix {
 public:
  /// `turns`, `mirror` and `origin` are short for those keys of `placement`. Throws InputError.
  void add(const std::string& name, const Place& place, std::vector<JsonValue> values);
  /// Leaves an axis with the one value that `change` gives its setting.
  void pin(const Override& change);

  const std::vector<Axis>& axes() const { return axes_; }
  double size() const;
  /// The index of each axis's value. The last axis changes fastest.
  std::vector<std::size_t> choices(std::size_t index) const;
  Variant variant(std::size_t index) const;

 private:
  std::vector<Axis> axes_;
};

}  // namespace voxstep
