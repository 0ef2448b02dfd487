#include "voxstep/plot/storeys.hpp"

#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace voxstep {
namespace {

std::uint64_t column_key(const Cell& cell) {
  return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U |
         static_cast<std::uint32_t>(cell.z);
}

/// Only those that hold several places, since no others can clash.
using StackedColumns = std::set<std::uint64_t>;

bool share_a_column(const StackedColumns& a, const StackedColumns& b) {
  const StackedColumns& more = a.size() > b.size() ? a : b;
  return std::ranges::any_of(a.size() > b.size() ? b : a,
                             [&](std::uint64_t column) { return more.contains(column); });
}

struct Surface {
  Storey storey{};
  StackedColumns columns{};
};

void measure_heights(Storey& storey) {
  std::ranges::stable_sort(storey.places, {}, &PlanPlace::height);
  storey.heights = {storey.places.front().height, storey.places.back().height};
  storey.usual_height = storey.places[storey.places.size() / 2].height;
}

/// Joins places into surfaces that nowhere lie over themselves.
class SurfaceFinder {
 public:
  explicit SurfaceFinder(std::vector<PlanPlace>& places)
      : places_(places), index_(places), parents_(places.size()), columns_(places.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    for (std::size_t place = 0; place < places.size(); ++place) {
      if (index_.in_column(places[place].cell).size() > 1) {
        columns_[place].insert(column_key(places[place].cell));
      }
    }
  }

  /// Level patches come first, and then the longest borders between them. So the terraces of a
  /// hill are joined before any stairs, which end up on one of the floors that they link.
  std::vector<Surface> find(double highest_step) {
    for_each_pair(highest_step, [&](std::size_t a, std::size_t b) {
      if (places_[a].cell.y == places_[b].cell.y) {
        join(a, b);
      }
    });
    std::map<std::pair<std::size_t, std::size_t>, int> lengths;
    for_each_pair(highest_step, [&](std::size_t a, std::size_t b) {
      ++lengths[std::minmax({root_of(a), root_of(b)})];
    });
    std::vector<std::pair<std::pair<std::size_t, std::size_t>, int>> borders(lengths.begin(),
                                                                             lengths.end());
    std::ranges::stable_sort(borders, {}, [](const auto& border) { return -border.second; });
    for (const auto& [patches, length] : borders) {
      join(patches.first, patches.second);
    }
    return surfaces();
  }

 private:
  template <class Visit>
  void for_each_pair(double highest_step, Visit visit) const {
    for (std::size_t place = 0; place < places_.size(); ++place) {
      for (const int axis : {axis_x, axis_z}) {
        const double height = places_[place].height;
        const auto column = index_.in_column(places_[place].cell + along(axis, 1));
        for (auto other =
                 std::ranges::lower_bound(column, height - highest_step, {}, &PlanPlace::height);
             other != column.end() && other->height <= height + highest_step; ++other) {
          visit(place, static_cast<std::size_t>(&*other - places_.data()));
        }
      }
    }
  }

  std::size_t root_of(std::size_t place) {
    while (parents_[place] != place) {
      place = parents_[place] = parents_[parents_[place]];
    }
    return place;
  }

  void join(std::size_t a, std::size_t b) {
    a = root_of(a);
    b = root_of(b);
    if (a == b || share_a_column(columns_[a], columns_[b])) {
      return;
    }
    if (columns_[a].size() < columns_[b].size()) {
      std::swap(a, b);
    }
    columns_[a].merge(columns_[b]);
    parents_[b] = a;
  }

  std::vector<Surface> surfaces() {
    std::map<std::size_t, Storey> by_root;
    for (std::size_t place = 0; place < places_.size(); ++place) {
      by_root[root_of(place)].places.push_back(places_[place]);
    }
    std::vector<Surface> found;
    for (auto& [root, storey] : by_root) {
      measure_heights(storey);
      found.push_back({std::move(storey), std::move(columns_[root])});
    }
    return found;
  }

  const std::vector<PlanPlace>& places_;
  PlaceIndex index_;
  std::vector<std::size_t> parents_;
  std::vector<StackedColumns> columns_;  ///< Of each root.
};

/// Packs surfaces into storeys, the largest first. Each storey starts as one surface.
class StoreyPacker {
 public:
  StoreyPacker(std::size_t place_count, double highest_step)
      : place_count_(place_count), highest_step_(highest_step) {}

  /// Returns the part of it that lies over or under the storey which took the rest.
  std::optional<Surface> pack(Surface surface) {
    Surface* home = home_for(surface);
    if (home == nullptr) {
      surface.storey.is_minor = !homes_.empty() && 20 * surface.storey.places.size() < place_count_;
      homes_.push_back(std::move(surface));
      return std::nullopt;
    }
    Surface rest;
    for (const PlanPlace& place : surface.storey.places) {
      const std::uint64_t column = column_key(place.cell);
      Surface& taker = home->columns.contains(column) ? rest : *home;
      taker.storey.places.push_back(place);
      taker.columns.insert(surface.columns.extract(column));
    }
    if (rest.storey.places.empty()) {
      return std::nullopt;
    }
    measure_heights(rest.storey);
    return rest;
  }

  std::vector<Storey> finish() {
    std::vector<Storey> storeys;
    for (Surface& home : homes_) {
      measure_heights(storeys.emplace_back(std::move(home.storey)));
    }
    std::ranges::stable_sort(storeys, {}, &Storey::usual_height);
    return storeys;
  }

 private:
  /// A shore that runs under a cliff for a few cells still belongs with the ground. A ledge under
  /// the first floor does not belong with the third, though there is room for it.
  bool suits(const Surface& home, const Surface& surface) const {
    const double height = surface.storey.usual_height;
    const Interval& heights = home.storey.heights;
    const bool is_near = std::max(heights.min - height, height - heights.max) <= 4 * highest_step_;
    if (!is_near && !home.storey.is_minor && !surface.columns.empty()) {
      return false;
    }
    std::size_t clashes = 0;
    return std::ranges::none_of(surface.columns, [&](std::uint64_t column) {
      return home.columns.contains(column) && 3 * ++clashes > surface.storey.places.size();
    });
  }

  Surface* home_for(const Surface& surface) {
    const auto gap_to = [&](const Surface& home) {
      const double gap = std::abs(home.storey.usual_height - surface.storey.usual_height);
      return gap + (home.storey.is_minor ? 8 * highest_step_ : 0);
    };
    Surface* best = nullptr;
    for (Surface& home : homes_) {
      if ((best == nullptr || gap_to(home) < gap_to(*best)) && suits(home, surface)) {
        best = &home;
      }
    }
    return best;
  }

  std::size_t place_count_;
  double highest_step_;
  std::vector<Surface> homes_;
};

}  // namespace

PlaceIndex::PlaceIndex(std::vector<PlanPlace>& places) {
  std::ranges::stable_sort(places, {}, [](const PlanPlace& place) {
    return std::tuple(place.cell.x, place.cell.z, place.height);
  });
  for (PlanPlace& place : places) {
    std::span<PlanPlace>& column = columns_[column_key(place.cell)];
    column = {column.empty() ? &place : column.data(), column.size() + 1};
  }
}

std::span<PlanPlace> PlaceIndex::in_column(const Cell& column) const {
  const auto found = columns_.find(column_key(column));
  return found != columns_.end() ? found->second : std::span<PlanPlace>();
}

bool PlaceIndex::has_near(const Cell& column, double height, double body_height) const {
  const auto places = in_column(column);
  const auto near = std::ranges::upper_bound(places, height - body_height, {}, &PlanPlace::height);
  return near != places.end() && near->height < height + body_height;
}

std::vector<Storey> storeys_of(std::vector<PlanPlace> places, double highest_step) {
  std::vector<Surface> surfaces = SurfaceFinder(places).find(highest_step);
  std::ranges::stable_sort(surfaces, std::greater(),
                           [](const Surface& surface) { return surface.storey.places.size(); });
  StoreyPacker packer(places.size(), highest_step);
  for (std::size_t next = 0; next < surfaces.size(); ++next) {
    if (auto rest = packer.pack(std::move(surfaces[next]))) {
      surfaces.push_back(std::move(*rest));
    }
  }
  return packer.finish();
}

}  // namespace voxstep
