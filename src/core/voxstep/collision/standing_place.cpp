#include "voxstep/collision/standing_place.hpp"

#include <map>
#include <tuple>

#include "voxstep/collision/footholds.hpp"

namespace voxstep {
namespace {

/// Footholds that are joined to each other.
struct Stretch {
  std::vector<const Foothold*> footholds{};
  Box bounds{};
  double mean_height = 0;
  double worth = 0;       ///< As ground to start on.
  double open_worth = 0;  ///< The part of that which is under the sky.
};

/// Broad ground counts for more than the top of a wall, open ground for more than a cave, and a
/// roof for nothing. A stretch that is mostly roof counts for little, even where it is solid below.
void appraise(Stretch& stretch) {
  const auto count = static_cast<double>(stretch.footholds.size());
  double on_roofs = 0;
  stretch.bounds = {stretch.footholds.front()->feet, stretch.footholds.front()->feet};
  for (const Foothold* foothold : stretch.footholds) {
    stretch.bounds = hull(stretch.bounds, {foothold->feet, foothold->feet});
    stretch.mean_height += foothold->feet.y / count;
    if (!foothold->is_raised) {
      const auto sides = static_cast<double>(foothold->neighbours.size());
      const double worth = (1 + sides * sides) * (foothold->is_open ? 4 : 1);
      stretch.worth += worth;
      stretch.open_worth += foothold->is_open ? worth : 0;
    } else if (foothold->is_open) {
      ++on_roofs;
    }
  }
  const double share = 1 - on_roofs / count;
  stretch.worth *= share * share;
  stretch.open_worth *= share * share;
}

std::vector<Stretch> stretches_of(const std::vector<Foothold>& footholds) {
  std::vector<Stretch> stretches;
  std::vector<bool> is_taken(footholds.size());
  for (std::size_t seed = 0; seed < footholds.size(); ++seed) {
    if (is_taken[seed]) {
      continue;
    }
    is_taken[seed] = true;
    Stretch& stretch = stretches.emplace_back(Stretch{{&footholds[seed]}});
    for (std::size_t next = 0; next < stretch.footholds.size(); ++next) {
      for (const std::size_t neighbour : stretch.footholds[next]->neighbours) {
        if (!is_taken[neighbour]) {
          is_taken[neighbour] = true;
          stretch.footholds.push_back(&footholds[neighbour]);
        }
      }
    }
    appraise(stretch);
  }
  return stretches;
}

/// Nothing but the lower ground around it tells the top of a solid building from a field.
bool lies_at_foot_of(const Stretch& ground, const Stretch& top) {
  constexpr double least_share = 0.02;
  const Box& outer = ground.bounds;
  const Box& inner = top.bounds;
  const int sides_passed =
      static_cast<int>(outer.min.x < inner.min.x) + static_cast<int>(outer.max.x > inner.max.x) +
      static_cast<int>(outer.min.z < inner.min.z) + static_cast<int>(outer.max.z > inner.max.z);
  return ground.mean_height < top.mean_height && sides_passed >= 3 &&
         ground.open_worth >= least_share * top.worth;
}

/// Roomy, and on the commonest level, which a table or a step is not.
const Foothold& best_place_on(const Stretch& stretch, const Vec3& middle) {
  std::map<double, int> levels;
  for (const Foothold* foothold : stretch.footholds) {
    levels[foothold->feet.y] += foothold->is_raised ? 0 : 1;
  }
  const auto rank = [&](const Foothold* place) {
    return std::tuple(place->is_raised, place->neighbours.size() < 4, !place->is_open,
                      -levels[place->feet.y], glm::length(horizontal(place->feet - middle)));
  };
  return **std::ranges::min_element(stretch.footholds, {}, rank);
}

std::optional<Foothold> best_place_near(const Vec3& middle, const World& world, const Body& body) {
  const std::vector<Foothold> footholds = footholds_near(world, body, middle);
  std::vector<Stretch> stretches = stretches_of(footholds);
  if (stretches.empty()) {
    return std::nullopt;
  }
  std::ranges::stable_sort(stretches, {}, [](const Stretch& stretch) {
    return std::pair(-stretch.worth, stretch.mean_height);
  });
  const Stretch* best = stretches.data();
  for (const Stretch& stretch : stretches) {
    best = lies_at_foot_of(stretch, *best) ? &stretch : best;
  }
  return best_place_on(*best, middle * world.cell_size());
}

}  // namespace

std::optional<Vec3> find_standing_place(const World& world, const Body& body) {
  const Vec3 low(world.bounds().min);
  const Vec3 size = Vec3(world.bounds().max) - low + 1.0;
  const Vec3 middle = is_empty(world.bounds()) ? Vec3(0.5) : low + size / 2.0;
  std::optional<Foothold> best = best_place_near(middle, world, body);
  // The middle of a large map may be sea, with only caves beneath it.
  const auto is_poor = [&] { return !best || !best->is_open; };
  for_each_cell({Cell(0), {2, 0, 2}}, [&](const Cell& third) {
    if (is_poor() && world.chunk_count() > most_surveyed_chunks && third != Cell(1, 0, 1)) {
      const auto other = best_place_near(low + size * (Vec3(third) + 0.5) / 3.0, world, body);
      best = !best || (other && other->is_open) ? other : best;
    }
  });
  return best ? std::optional(best->feet) : std::nullopt;
}

}  // namespace voxstep
