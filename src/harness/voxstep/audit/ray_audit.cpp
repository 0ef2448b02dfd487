#include <fmt/format.h>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/audit/tolerance.hpp"
#include "voxstep/observe/observation.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {
namespace {

constexpr double no_hit = std::numeric_limits<double>::infinity();

double distance_to(const Box& box, const Ray& ray) {
  double enters = 0;
  double leaves = no_hit;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const double low = box.min[axis] - ray.origin[axis];
    const double high = box.max[axis] - ray.origin[axis];
    if (ray.direction[axis] != 0) {
      enters = std::max(enters, std::min(low / ray.direction[axis], high / ray.direction[axis]));
      leaves = std::min(leaves, std::max(low / ray.direction[axis], high / ray.direction[axis]));
    } else if (low > 0 || high < 0) {
      return no_hit;
    }
  }
  if (enters > leaves) {
    return no_hit;
  }
  return enters;
}

/// How closely an engine's ray is held to the truth.
struct RayRules {
  double slack;
  /// Whether it must treat what is not a whole solid cube as voxstep's own ray does.
  bool knows_shapes;
};

/// A graze may count as a hit or not, so the truth lies between a touch and a real entry.
struct Bracket {
  double touch = no_hit;
  double entry = no_hit;
  double reported_touch = no_hit;  ///< Of the block that the engine named.
  bool is_optional = false;        ///< That block is one that it may hit anywhere in its cell.
};

/// A fence stands out of its own cell, and another engine is sent only its boxes.
bool reaches_into(const Cell& cell, const Cell& at, const BlockType& type) {
  return cell == at || (cell == at + Cell(0, 1, 0) && reaches_above_its_cell(type));
}

CellRange cells_to_try(const World& world, const Ray& ray, const std::optional<RayHit>& hit,
                       const RayRules& rules) {
  const Vec3 end =
      ray.origin + ray.direction * (hit && rules.knows_shapes ? hit->distance : ray.length);
  CellRange cells{floor_to_cell((glm::min(ray.origin, end) - 4 * rules.slack) / world.cell_size()),
                  floor_to_cell((glm::max(ray.origin, end) + 4 * rules.slack) / world.cell_size())};
  cells.min.y -= rules.knows_shapes ? 0 : 1;
  return cells;
}

Bracket try_every_box(const World& world, const Ray& ray, const std::optional<RayHit>& hit,
                      const RayRules& rules) {
  const double slack = rules.slack;
  Bracket bracket;
  const auto test = [&](const Box& box, bool is_reported) {
    const double touch = distance_to(grown(box, Vec3(slack)), ray);
    bracket.touch = std::min(bracket.touch, touch);
    if (touch != no_hit) {
      bracket.entry = std::min(bracket.entry, distance_to(grown(box, Vec3(-slack)), ray));
    }
    bracket.reported_touch = std::min(bracket.reported_touch, is_reported ? touch : no_hit);
  };
  if (const auto floor = world.floor_y()) {
    const Box endless{Vec3(-1e200), {1e200, *floor, 1e200}};
    test(endless, rules.knows_shapes && hit && hit->is_floor);
    if (!rules.knows_shapes && hit && hit->is_floor) {
      test(world.place_box(hit->cell, whole_cell), true);
    }
  }
  const double cell = world.cell_size();
  const CellRange cells = cells_to_try(world, ray, hit, rules);
  const auto is_on_the_way = [&](const Chunk& /*chunk*/, const CellRange& part) {
    return distance_to(grown(world.place_hull(part, whole_cell), Vec3(cell + slack)), ray) !=
           no_hit;
  };
  for_each_block_where(world, cells, is_on_the_way, [&](const Cell& at, const BlockType& type) {
    const bool is_reported = hit && hit->cell == at;
    if (!rules.knows_shapes && (type.kind != BlockKind::solid || !is_whole_cube(type))) {
      if (hit && reaches_into(hit->cell, at, type)) {
        bracket.is_optional = true;
        bracket.reported_touch =
            distance_to(grown(world.place_box(hit->cell, whole_cell), Vec3(slack)), ray);
      }
      return;
    }
    for (const Box& part : type.boxes) {
      if (type.kind != BlockKind::liquid && part.min.y < 1) {
        test({(Vec3(at) + glm::max(part.min, 0.0)) * cell,
              (Vec3(at) + glm::min(part.max, 1.0)) * cell},
             is_reported);
      }
    }
  });
  return bracket;
}

/// The sort of mistake in this answer, or nothing if it is right.
std::string_view mistake_in(const std::optional<RayHit>& hit, const Ray& ray, const Bracket& truth,
                            const RayRules& rules) {
  // Games differ over a ray that starts in a block.
  if (!rules.knows_shapes && truth.touch == 0) {
    return "";
  }
  if (!hit) {
    return truth.entry > ray.length ? "" : "miss";
  }
  const double furthest = std::min(truth.entry, ray.length + rules.slack);
  if (truth.reported_touch == no_hit || truth.reported_touch > furthest) {
    return truth.entry == no_hit && hit->distance > ray.length ? "too_far" : "cell";
  }
  const Vec3 normal(hit->normal);
  const double facing = -glm::dot(normal, ray.direction);
  const bool faces_the_ray =
      normal == Vec3(0) ? hit->distance == 0 : glm::length(normal) == 1 && facing > 0;
  // A distance that was worked out from the face is as doubtful as the ray is flat to that face.
  const double doubt = rules.knows_shapes || facing <= 0 ? 0 : rules.slack / facing;
  const bool is_on_the_face =
      truth.reported_touch <= hit->distance + doubt && hit->distance - doubt <= furthest;
  return truth.is_optional || (faces_the_ray && is_on_the_face) ? "" : "normal";
}

/// Along the axes and the diagonals, where casts go wrong, and around the view.
void add_fan(const World& world, const Player& player, std::vector<Ray>& rays) {
  const Ray view = rays.front();
  const auto add = [&](double yaw, double pitch) {
    rays.push_back({view.origin, orientation(yaw, pitch).forward, view.length});
  };
  for (int turn = 0; turn < 8; ++turn) {
    add(45 * turn, 0);
    add(player.yaw + 45 * turn + 17, clamp_pitch(player.pitch / 2 + 23 * (turn % 4) - 52));
  }
  add(0, 90);
  add(0, -90);
  add(0, -45);
  add(-90, -45);
  // From the middle of a cell these meet edges exactly, so the axes tie.
  const Vec3 middle = (Vec3(world.cell_at(view.origin)) + 0.5) * world.cell_size();
  for (const Vec3& way : {Vec3(1, -1, 0), Vec3(0, -1, -1), Vec3(-1, 0, 1), Vec3(-1, -1, -1)}) {
    rays.push_back({middle, glm::normalize(way), view.length});
  }
}

/// With the eye in a prop, the target must be what the ray would hit if that were gone.
std::optional<Violation> check_target(const Simulation& now, const Ray& ray, const RayHit& hit,
                                      const RayRules& rules) {
  if (hit.normal != Cell(0) || now.world().types()[hit.block].kind != BlockKind::prop) {
    return std::nullopt;
  }
  World cleared = now.world();
  cleared.fill({{hit.cell, hit.cell}, air_block});
  const std::optional<RayHit> target = Observation(now, {}).target();
  if (mistake_in(target, ray, try_every_box(cleared, ray, target, rules), rules).empty()) {
    return std::nullopt;
  }
  return Violation{
      Invariant::ray_agrees, now.player().tick, "target",
      fmt::format("the eye is in the prop in {}, and targets {}, not what lies past it",
                  describe(hit.cell), target ? describe(target->cell) : "nothing")};
}

}  // namespace

std::optional<Violation> check_ray(const Simulation& now, const EngineProfile& profile) {
  const World& world = now.world();
  const Player& player = now.player();
  std::vector<Ray> rays{Observation(now, {}).ray()};
  const Vec3 origin = rays.front().origin;
  if (!is_finite(origin)) {
    return std::nullopt;
  }
  const RayRules rules{std::max(16 * largest_magnitude(rounding_at(origin)),
                                largest_magnitude(usual_depth_at(origin, profile))),
                       profile.abilities.has(Ability::full_state)};
  // A request costs far more than a ray, so another engine is asked about many.
  if (!rules.knows_shapes) {
    add_fan(world, player, rays);
  }
  const std::vector<std::optional<RayHit>> hits = now.character().cast_rays(world, rays);
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const std::optional<RayHit>& hit = hits[index];
    const Bracket truth = try_every_box(world, rays[index], hit, rules);
    const std::string_view mistake = mistake_in(hit, rays[index], truth, rules);
    if (mistake.empty()) {
      continue;
    }
    const std::string found =
        hit ? fmt::format("hit cell {} with normal {}", describe(hit->cell), describe(hit->normal))
            : "hit nothing";
    Violation violation{
        Invariant::ray_agrees, player.tick, rules.knows_shapes ? "" : mistake,
        fmt::format("the ray from {} along {} {}; the nearest box is {}",
                    rounded(rays[index].origin), rounded(rays[index].direction), found,
                    truth.touch > rays[index].length
                        ? "out of its reach of " + rounded(rays[index].length)
                        : "at " + rounded(truth.touch))};
    const auto& [from, way, length] = rays[index];
    violation.landmarks = {
        {"the true ray", from, from + way * std::min(truth.touch, length), true}};
    if (hit) {
      violation.landmarks.push_back(
          box_landmark("reported hit", world.place_box(hit->cell, whole_cell)));
    }
    return violation;
  }
  return rules.knows_shapes && hits.front() ? check_target(now, rays.front(), *hits.front(), rules)
                                            : std::nullopt;
}

}  // namespace voxstep::audit
