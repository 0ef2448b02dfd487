#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "voxstep/math/interval.hpp"
#include "voxstep/plot/floor_plan.hpp"

namespace voxstep {

/// Finds places by their column. It sorts them by X, then Z, then height, and they must outlive it.
class PlaceIndex {
 public:
  explicit PlaceIndex(std::vector<PlanPlace>& places);

  /// From the lowest up. `column` has no height.
  std::span<PlanPlace> in_column(const Cell& column) const;
  /// Whether a place there is too close to this height to be on a floor of its own.
  bool has_near(const Cell& column, double height, double body_height) const;

 private:
  std::unordered_map<std::uint64_t, std::span<PlanPlace>> columns_;
};

/// Places that one plan can show, since none is above another.
struct Storey {
  std::vector<PlanPlace> places{};
  Interval heights{};
  double usual_height = 0;  ///< The median.
  bool is_minor = false;    ///< It is made of odds and ends, such as ledges and tree tops.
};

/// As few as keep each floor, slope and flight of stairs in one piece, from the lowest up. Places
/// side by side are on one surface if their heights differ by `highest_step` at most.
std::vector<Storey> storeys_of(std::vector<PlanPlace> places, double highest_step);

}  // namespace voxstep
