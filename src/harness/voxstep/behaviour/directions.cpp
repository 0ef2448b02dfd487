#include <fmt/format.h>

#include "voxstep/behaviour/behaviours.hpp"
#include "voxstep/behaviour/surroundings.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::behaviour {
namespace {

constexpr double shortest_walk = 0.25;  // Seconds.

/// The opening of a run that starts at rest on open ground, and stays on or over that ground.
struct LevelRun {
  std::span<const Vec3> path;
  std::vector<Segment> inputs;
  Cell start;  ///< The cell over the ground.
  std::size_t ticks;
};

std::optional<LevelRun> level_part_of(const PlayedRun& run) {
  const Testbed& testbed = run.testbed;
  const std::span<const Vec3> path = run.recording.path;
  const Cell start = run.world.cell_at(path.front() + Vec3(0, testbed.touch(), 0));
  const double level = start.y * testbed.cell();
  if (run.spawn.velocity != Vec3(0) || std::abs(path.front().y - level) > testbed.touch() ||
      !is_supported(testbed, run.world, path.front())) {
    return std::nullopt;
  }
  const auto open = path.first(ticks_in_the_open(testbed, run.world, path) + 1);
  const auto end = std::ranges::find_if(open, [&](const Vec3& feet) {
    return feet.y < level - testbed.touch() ||
           (feet.y > level + 2 * testbed.touch() && is_supported(testbed, run.world, feet));
  });
  const auto ticks = static_cast<std::size_t>(end - open.begin()) - 1;
  if (std::cmp_less(ticks, testbed.hold(shortest_walk).ticks)) {
    return std::nullopt;
  }
  return LevelRun{path.first(ticks + 1), first_ticks(run.recording.inputs, ticks), start, ticks};
}

Recording play_on_floor(const PlayedRun& run, const LevelRun& level, const CellRange& around,
                        std::vector<Segment> inputs) {
  Draft draft = run.testbed.scene({{shifted(around, level.start - Cell(0, 1, 0)), stone_block}}, {},
                                  std::move(inputs));
  draft.spawn.position = level.path.front();
  return run.testbed.play(draft);
}

struct TopSpeed {
  double speed = 0;
  std::size_t tick = 0;  ///< The last of the window that it was measured over.
};

TopSpeed top_speed(const Testbed& testbed, std::span<const Vec3> path) {
  const auto window = static_cast<std::size_t>(testbed.hold(shortest_walk).ticks);
  TopSpeed top;
  for (std::size_t tick = window; tick < path.size(); ++tick) {
    const double speed = glm::length(horizontal(path[tick] - path[tick - window])) *
                         testbed.tick_rate() / static_cast<double>(window);
    // The first of nearly equal windows stays, which keeps a failing run short.
    top = speed > top.speed * 1.001 ? TopSpeed{speed, tick} : top;
  }
  return top;
}

constexpr Actions direction_keys{Action::forward, Action::back, Action::left, Action::right};

/// A key that leads north at this yaw.
struct Straight {
  Action key;
  double yaw;
  bool keeps_taps = false;  ///< It is let go whenever forward was, since a double tap may sprint.
};

/// The same gaits, with that one key, and time to reach full speed.
std::vector<Segment> straightened(const Testbed& testbed, std::vector<Segment> inputs,
                                  const Straight& way) {
  for (Segment& input : inputs) {
    const bool is_held = !way.keeps_taps || stick_in(input).y > 0;
    input = {.ticks = input.ticks, .held = input.held.without(direction_keys), .look_yaw = way.yaw};
    input.held.add_all(is_held ? Actions{way.key} : Actions());
  }
  inputs.back().ticks += testbed.hold(2).ticks;
  return inputs;
}

std::vector<Segment> placed(std::vector<Segment> inputs, const Placement& placement,
                            bool is_level) {
  for (Segment& input : inputs) {
    input.look_yaw = placement.placed_yaw(*input.look_yaw);
    input.look_pitch = is_level ? 0 : *input.look_pitch;
    if (placement.mirrored() && input.held.balance(Action::left, Action::right) != 0) {
      input.held =
          Actions::from_bits(input.held.bits() ^ Actions{Action::left, Action::right}.bits());
    }
    input.strafe *= placement.mirrored() ? -1 : 1;
  }
  return inputs;
}

}  // namespace

Finding check_diagonal(const PlayedRun& run) {
  const Testbed& testbed = run.testbed;
  const auto level = level_part_of(run);
  const auto is_diagonal = [](const Segment& input) {
    const glm::dvec2 stick = stick_in(input);
    return stick != glm::dvec2(0) &&
           (stick.x * stick.y != 0 || std::fmod(*input.look_yaw, 90) != 0);
  };
  if (!level || std::ranges::none_of(level->inputs, is_diagonal)) {
    return {};
  }
  const TopSpeed top = top_speed(testbed, level->path);
  const double rounding = 2 * rounding_a_tick(testbed, level->path.front()) * testbed.tick_rate();
  if (top.speed <= 10 * rounding) {
    return {};
  }
  const double seconds = static_cast<double>(level->ticks) / testbed.tick_rate() + 2;
  const int side = testbed.cells_for(testbed.body().width()) + 1;
  const CellRange runway{{-side, 0, -side - testbed.cells_for(top.speed * seconds)},
                         {side, 0, side}};
  const bool sneaks = std::ranges::any_of(
      level->inputs, [](const Segment& it) { return it.held.has(Action::sneak); });
  // Minecraft's own diagonal gains 2%, and far more in a sneak.
  const double allowed =
      1.03 * (sneaks ? traits_of(testbed.physics().motion).sneaking_diagonal_gain : 1);
  double straight = 0;
  for (const Straight& way : {Straight{Action::forward, 0},
                              {Action::right, 90},
                              {Action::back, 180},
                              {Action::forward, 0, true}}) {
    const Recording other =
        play_on_floor(run, *level, runway, straightened(testbed, level->inputs, way));
    straight = std::max(straight, top_speed(testbed, other.path).speed);
    if (top.speed <= allowed * straight + rounding) {
      return {true};
    }
  }
  const bool has_two_keys = std::ranges::any_of(
      level->inputs, [](const Segment& it) { return stick_in(it).x * stick_in(it).y != 0; });
  return violated(Invariant::no_diagonal_gain, top.tick, has_two_keys ? "keys" : "yaw",
                  fmt::format("the player moves at {} a second, and straight ahead at only {}",
                              rounded(top.speed), rounded(straight)));
}

Finding check_turned(const PlayedRun& run) {
  const Testbed& testbed = run.testbed;
  const auto level = level_part_of(run);
  if (!level) {
    return {};
  }
  std::vector<double> walked{0};
  for (std::size_t tick = 1; tick <= level->ticks; ++tick) {
    walked.push_back(walked.back() + glm::distance(level->path[tick - 1], level->path[tick]));
  }
  const Vec3& start = level->path.front();
  const double slack =
      testbed.touch() + 2 * rounding_a_tick(testbed, start) * static_cast<double>(level->ticks);
  if (walked.back() <= 4 * slack) {
    return {};
  }
  struct Twin {
    Placement placement;
    std::string_view sort;
    std::string_view words;
  };
  const int reach = testbed.cells_for(2 * walked.back() + testbed.body().width()) + 1;
  const CellRange floor{{-reach, 0, -reach}, {reach, 0, reach}};
  for (const Twin& twin : {Twin{{1, false, Cell(0)}, "turned", "turned a quarter"},
                           Twin{{2, false, Cell(0)}, "turned", "turned round"},
                           Twin{{0, true, Cell(0)}, "mirrored", "mirrored"},
                           Twin{{}, "pitch", "played with a level gaze"}}) {
    const Recording other = play_on_floor(
        run, *level, floor, placed(level->inputs, twin.placement, twin.sort == "pitch"));
    for (std::size_t tick = 1; tick <= other.ticks(); ++tick) {
      const Vec3 travel = level->path[tick] - start;
      const Vec3 others = twin.placement.written_direction(other.path[tick] - start);
      if (glm::distance(travel, others) > 0.02 * walked[tick] + slack) {
        // The run may have met a block that its path does not show, as when a move is refused
        // whole.
        const Recording bare = play_on_floor(run, *level, floor, level->inputs);
        if (bare.ticks() < tick || glm::distance(bare.path[tick], level->path[tick]) > slack / 16) {
          return {};
        }
        const std::size_t shown =
            std::max(tick, static_cast<std::size_t>(testbed.hold(shortest_walk).ticks));
        return violated(Invariant::same_when_turned, shown, twin.sort,
                        fmt::format("the first {} took the player {}; {}, they give the like of {}",
                                    counted(static_cast<std::int64_t>(tick), "tick"),
                                    rounded(travel), twin.words, rounded(others)));
      }
    }
  }
  return {true};
}

}  // namespace voxstep::behaviour
