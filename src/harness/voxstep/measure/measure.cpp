#include "voxstep/measure/measure.hpp"

#include "voxstep/behaviour/probes.hpp"
#include "voxstep/measure/test_ground.hpp"

namespace voxstep {
namespace {

constexpr auto all_figures = std::to_array<FigureSpec>({
    {"walk_speed", &Figures::walk_speed, "units a second"},
    {"sprint_speed", &Figures::sprint_speed, "units a second"},
    {"sneak_speed", &Figures::sneak_speed, "units a second"},
    {"stopping_distance", &Figures::stopping_distance, "from a walk, once the key is let go"},
    {"jump_height", &Figures::jump_height, "of the feet, from a standstill"},
    {"air_time", &Figures::air_time, "seconds of that jump"},
    {"coyote_time", &Figures::coyote_time, "seconds past an edge in which a jump still works"},
    {"step_height", &Figures::step_height, "walked up without leaving the ground"},
    {"ledge_without_jump", &Figures::ledge_without_jump, "by a step or an auto-jump"},
    {"highest_ledge", &Figures::highest_ledge, "with a jump"},
    {"longest_gap", &Figures::longest_gap, "on the level, with a sprint and the best-timed jump"},
    {"safe_fall", &Figures::safe_fall, "the longest drop that costs no health"},
});

constexpr Actions walking{Action::forward};
constexpr Actions sprinting{Action::forward, Action::sprint};

/// Games keep a fraction of the last tick's speed, and so near their limits without reaching them.
/// Most are there within the first of these seconds.
constexpr std::array patience{3.0, 24.0};

class Measurer {
 public:
  Measurer(const Testbed& testbed, Fineness fineness)
      : testbed_(testbed), ground_(testbed, fineness), settle_(testbed.hold(0.25)) {}

  Figures measure() {
    require_standing();
    figures_.walk_speed = top_speed(walking);
    figures_.sprint_speed = top_speed(sprinting);
    figures_.sneak_speed = top_speed({Action::forward, Action::sneak});
    figures_.stopping_distance = stopping_distance();
    measure_jump();
    if (figures_.walk_speed.value_or(0) > 0) {
      measure_ledges();
      measure_gap();
    }
    figures_.safe_fall = safe_fall();
    return figures_;
  }

 private:
  double seconds_in(Ticks ticks) const { return static_cast<double>(ticks) / testbed_.tick_rate(); }

  void require_standing() const {
    if (!testbed_.has(Ability::parameters) &&
        !(glm::length(ground_.on_open_ground({testbed_.hold(0.5)}).back()) < testbed_.touch())) {
      throw EngineError(Place{}, "the player does not stay standing on a floor",
                        "`voxstep conform` says what may be wrong with the adapter");
    }
  }

  /// Over the last half second but so many.
  double pace(const TestGround::Path& path, std::size_t windows_ago) const {
    const auto window = static_cast<std::size_t>(testbed_.hold(0.5).ticks);
    if (path.size() <= (windows_ago + 1) * window) {
      return std::numeric_limits<double>::quiet_NaN();
    }
    const std::size_t end = path.size() - 1 - windows_ago * window;
    return glm::length(horizontal(path[end] - path[end - window])) /
           seconds_in(static_cast<Ticks>(window));
  }

  Figures::Figure top_speed(const Actions& held) const {
    double speed = 0;
    for (const double seconds : patience) {
      const TestGround::Path path = ground_.on_open_ground({testbed_.hold(seconds, held)});
      speed = pace(path, 0);
      if (std::abs(speed - pace(path, 1)) <= 1e-4 * speed) {
        break;
      }
    }
    return std::isfinite(speed) ? std::optional(speed) : std::nullopt;
  }

  Figures::Figure stopping_distance() const {
    for (const double seconds : patience) {
      const Segment run = testbed_.hold(seconds, walking);
      const TestGround::Path path = ground_.on_open_ground({run, testbed_.hold(seconds)});
      if (std::ssize(path) > run.ticks && pace(path, 0) <= 1e-4 * figures_.walk_speed.value_or(0)) {
        return glm::length(horizontal(path.back() - path[static_cast<std::size_t>(run.ticks)]));
      }
    }
    return std::nullopt;
  }

  void measure_jump() {
    for (const double seconds : patience) {
      const TestGround::Path path =
          ground_.on_open_ground({settle_, testbed_.hold(seconds, {Action::jump})});
      const auto start = path.begin() + std::min<Ticks>(settle_.ticks, std::ssize(path) - 1);
      const auto is_up = [&](const Vec3& feet) {
        return feet.y > start->y + testbed_.cell() / 1000;
      };
      const auto first = std::find_if(start, path.end(), is_up);
      if (first == path.end()) {
        figures_.jump_height = figures_.air_time = 0;
        return;
      }
      // With the key held, the next jump may begin in the very tick of the landing.
      const auto apex = std::adjacent_find(first, path.end(),
                                           [](const Vec3& a, const Vec3& b) { return b.y < a.y; });
      // A game with a fixed step of its own may stand still in mid-air.
      const auto last = std::adjacent_find(apex, path.end(), [&](const Vec3& a, const Vec3& b) {
        return b.y > a.y || (b.y == a.y && a.y < start->y + testbed_.touch());
      });
      if (last != path.end()) {
        figures_.jump_height = apex->y - start->y;
        figures_.air_time = seconds_in(last - first + 1);
        return;
      }
    }
  }

  void measure_ledges() {
    const Segment approach = testbed_.hold(1.5, walking);
    figures_.ledge_without_jump = ground_.greatest([&](double height) {
      return ground_.mount_ledge(height, {settle_, approach}).has_value();
    });
    figures_.step_height = ground_.greatest([&](double height) {
      return ground_.mount_ledge(height, {settle_, approach}).value_or(testbed_.cell()) <
             testbed_.touch();
    });
    if (figures_.air_time) {
      const Segment jumps =
          testbed_.hold(2 * *figures_.air_time + 1, {Action::forward, Action::jump});
      figures_.highest_ledge = ground_.greatest([&](double height) {
        return height <= figures_.ledge_without_jump.value_or(0) ||
               ground_.mount_ledge(height, {settle_, jumps}).has_value();
      });
    }
  }

  /// A sprint whose last tick ends with the heels just on the edge, so that no ground is wasted.
  struct RunUp {
    Ticks ticks;
    double length;
  };

  RunUp best_run_up() const {
    constexpr double longest = 200;  // Cells.
    const double seconds =
        std::min(2.0, longest * testbed_.cell() / figures_.sprint_speed.value_or(1));
    const Segment sprint = testbed_.hold(seconds, sprinting);
    return {sprint.ticks,
            ground_.on_open_ground({settle_, sprint}).back().z + testbed_.cell() / 2000};
  }

  /// The jump comes after `ticks` of sprinting.
  std::vector<Segment> leap_after(Ticks ticks) const {
    Actions jumping = sprinting;
    jumping.add(Action::jump);
    return {settle_,
            {.ticks = ticks, .held = sprinting},
            testbed_.hold(*figures_.air_time, jumping),
            testbed_.hold(0.5, sprinting)};
  }

  void measure_gap() {
    if (!figures_.air_time || *figures_.air_time == 0) {
      return;
    }
    const RunUp run = best_run_up();
    const auto leaves_the_ground = [&](Ticks ticks) {
      const TestGround::Path path = ground_.off_an_edge(run.length, {}, leap_after(ticks));
      const auto from = std::span(path).subspan(
          std::min(static_cast<std::size_t>(settle_.ticks + ticks), path.size() - 1));
      return highest_y(from) > from.front().y + *figures_.jump_height / 4;
    };
    // Some games need more of the foot on the ground than that.
    const Ticks earliest = std::max(run.ticks - testbed_.hold(0.25).ticks, Ticks{1});
    const Ticks longest_wait = testbed_.hold(1.25).ticks;
    const auto wait = greatest_whole(run.ticks - earliest + 1, longest_wait, [&](Ticks ticks) {
      return leaves_the_ground(earliest + ticks);
    });
    // A player who can jump in mid-air has no such limits.
    if (!wait) {
      return;
    }
    const Ticks latest = earliest + *wait;
    figures_.coyote_time = coyote_time(run, latest);
    const Ticks best = farthest_leap(run, std::min(run.ticks, latest), latest);
    figures_.longest_gap = ground_.greatest(
        [&](double gap) { return ground_.crosses_gap(run.length, gap, leap_after(best)); });
  }

  double coyote_time(const RunUp& run, Ticks latest) const {
    const TestGround::Path path =
        ground_.off_an_edge(run.length, {}, {settle_, {.ticks = latest, .held = sprinting}});
    const auto start = path.begin() + std::min<Ticks>(settle_.ticks, std::ssize(path) - 1);
    const auto in_air = std::count_if(start, path.end(), [&](const Vec3& feet) {
      return feet.y < start->y - 1e-5 * testbed_.cell() && feet.z > run.length;
    });
    return in_air > 0 ? seconds_in(in_air + 1) : 0;
  }

  /// A later jump starts further out, and lower down.
  Ticks farthest_leap(const RunUp& run, Ticks first, Ticks last) const {
    std::pair<double, Ticks> best{0, last};
    for (Ticks ticks = last; ticks >= first; ticks -= 1 + (last - first) / 6) {
      const TestGround::Path path = ground_.off_an_edge(run.length, {}, leap_after(ticks));
      const auto high = std::ranges::find_if(path.rbegin(), path.rend(),
                                             [](const Vec3& feet) { return feet.y >= 0; });
      best = std::max(best, {high->z, ticks});
    }
    return best.second;
  }

  Figures::Figure safe_fall() const {
    if (!testbed_.has(Ability::health) || !behaviour::is_hurt_by_falls(testbed_)) {
      return std::nullopt;
    }
    return TestGround(testbed_, Fineness::thousandths).greatest([&](double height) {
      return behaviour::plain_drop_damage(testbed_, Cell(8), 8 * testbed_.cell() + height,
                                          1 + std::sqrt(height / testbed_.cell())) == 0;
    });
  }

  const Testbed& testbed_;
  TestGround ground_;
  Segment settle_;  ///< A game may need a tick or two to know that the player stands.
  Figures figures_;
};

}  // namespace

std::span<const FigureSpec> figure_specs() { return all_figures; }

Figures measure(const Testbed& testbed, Fineness fineness) {
  return Measurer(testbed, fineness).measure();
}

}  // namespace voxstep
