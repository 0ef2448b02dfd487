#include <fmt/format.h>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/behaviour/behaviours.hpp"
#include "voxstep/behaviour/probes.hpp"
#include "voxstep/behaviour/surroundings.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::behaviour {
namespace {

/// Games let a sneaking player walk down a step.
double deepest_step(const Testbed& testbed) {
  return std::max(testbed.physics().step_height, 1.25 * testbed.cell()) + testbed.touch();
}

/// Whether a lower top, a liquid or a ladder near this way down could excuse it.
bool has_way_down(const PlayedRun& run, const Vec3& from, const Vec3& to) {
  const Testbed& testbed = run.testbed;
  const Body body = testbed.body();
  const Box swept = grown(hull(body.box_at(from), body.box_at(to)), Vec3(testbed.cell() / 2));
  if (largest_magnitude(to - from) > 64 * testbed.cell()) {
    return true;
  }
  bool is_found = false;
  audit::for_each_block(
      run.world, cells_touching(run.world, swept), [&](const Cell& at, const BlockType& type) {
        is_found = is_found || type.climbable || type.kind == BlockKind::liquid;
        // The top of a cube that lies under another is no place to stand.
        const bool is_covered = is_whole_cube(type) && run.world.is_solid(at + Cell(0, 1, 0));
        for (const Box& part : type.boxes) {
          const double drop = from.y - run.world.place_box(at, part).max.y;
          is_found = is_found || (!is_covered && drop > testbed.touch() &&
                                  drop < deepest_step(testbed) + testbed.touch());
        }
      });
  return is_found;
}

/// How many of the four corners around the body, a little way out, have no ground.
int corners_over_air(const PlayedRun& run, const Vec3& feet) {
  const double out = run.testbed.body().width() / 2 + run.testbed.cell() / 4;
  int count = 0;
  for (const Vec3& side : {Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, 1), Vec3(-1, 0, -1)}) {
    const Vec3 corner = feet + side * out - Vec3(0, run.testbed.touch(), 0);
    count += run.world.is_solid(run.world.cell_at(corner)) ||
                     corner.y < run.world.floor_y().value_or(corner.y)
                 ? 0
                 : 1;
  }
  return count;
}

std::string_view sort_of_edge(const PlayedRun& run, const Vec3& feet) {
  const Testbed& testbed = run.testbed;
  const Body wider(Collider::swept, testbed.body().width() + testbed.cell() / 2,
                   testbed.body().height() / 2);
  constexpr std::array sorts{"edge", "inside_corner", "edge", "outside_corner", "edge"};
  return fits(run.world, wider, feet + Vec3(0, testbed.touch(), 0))
             ? sorts[static_cast<std::size_t>(corners_over_air(run, feet))]
             : "wall";
}

bool has_guard(const PlayedRun& run) {
  // A guard that fails at this rate may work at a finer one.
  const double finest = run.tick_rates.empty() ? 0 : std::ranges::max(run.tick_rates);
  return guards_edges(run.testbed) ||
         (finest > run.testbed.tick_rate() && guards_edges(run.testbed.at_rate(finest)));
}

}  // namespace

Finding check_edges(const PlayedRun& run) {
  const Testbed& testbed = run.testbed;
  const Recording& recording = run.recording;
  // A game needs a tick or two to know that the player stands and sneaks.
  const Ticks settling = std::max(Ticks{2}, testbed.hold(0.1).ticks);
  Ticks standing = 0;
  Vec3 stood = recording.path.front();
  bool met_edge = false;
  for (std::size_t tick = 1; tick <= recording.ticks() && testbed.mode() == Mode::walk; ++tick) {
    const Actions& held = recording.held[tick];
    const Vec3& feet = recording.path[tick];
    const bool is_level = std::abs(feet.y - recording.path[tick - 1].y) < testbed.touch() / 16;
    if (!held.has(Action::sneak) || held.has(Action::jump) || held.has(Action::sprint)) {
      standing = 0;
      continue;
    }
    if (is_level && is_supported(testbed, run.world, feet)) {
      ++standing;
      stood = feet;
      met_edge = met_edge || (standing >= settling && feet != recording.path[tick - 1] &&
                              corners_over_air(run, feet) > 0);
    } else if (standing < settling || feet.y > stood.y + testbed.touch()) {
      standing = 0;
    } else if (feet.y < stood.y - deepest_step(testbed)) {
      standing = 0;
      if (has_way_down(run, stood, feet)) {
        continue;
      }
      if (!has_guard(run)) {
        return {};
      }
      return violated(Invariant::sneak_holds_edge, tick, sort_of_edge(run, stood),
                      fmt::format("the player has sneaked off the ground at {}, and fallen {}",
                                  rounded(stood), rounded(stood.y - feet.y)));
    }
  }
  return {met_edge && has_guard(run)};
}

}  // namespace voxstep::behaviour
