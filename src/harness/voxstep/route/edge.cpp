#include <algorithm>

#include "voxstep/route/step.hpp"

namespace voxstep {
namespace {

/// Ends when a jump works now and would not a tick later, with a drop deeper than a step ahead.
class EdgeStep final : public RouteStep {
 public:
  explicit EdgeStep(const RouteRun& run)
      : run_(run),
        rules_(run.audited.simulation.rules()),
        ground_y_(run.audited.simulation.player().position.y) {}

  bool ends_before(Segment& input) override {
    const Rehearsal now(run_.audited.simulation, run_.placement);
    if (now.player().on_ground) {
      ground_y_ = now.player().position.y;
      may_jump_ = true;
    }
    if (!may_jump_) {
      return false;
    }
    Rehearsal next = now;
    next.play(input);
    if (next.player().on_ground) {
      return is_held_back(now, input);
    }
    may_jump_ = can_jump(next, input);
    return !may_jump_ && can_jump(now, input) && falls(next, input);
  }

  Mismatch unmet() const override { return {"an edge to jump from", "none came"}; }

 private:
  /// Tried, and not read from `coyote_time`, since a controller does not say how long its own is.
  static bool can_jump(const Rehearsal& from, Segment input) {
    const Player& player = from.player();
    // The key also swims, climbs and thrusts, and none of those is a jump.
    if (player.mode != Mode::walk || player.in_water || player.climbing) {
      return player.on_ground;
    }
    input.held.remove(Action::jump);
    const double without = Rehearsal(from).play(input).y;
    input.held.add(Action::jump);
    return Rehearsal(from).play(input).y > std::max(without, 0.0);
  }

  /// Whether the player goes down by more than a step before it has a footing again.
  bool falls(Rehearsal ahead, const Segment& input) const {
    constexpr double most_seconds = 5;
    const double lowest =
        ground_y_ - std::max(rules_.step_height, rules_.step_down) - contact_margin(ground_y_);
    for (Ticks left = ticks_taken(most_seconds, rules_.tick_rate); left > 0; --left) {
      const Player& player = ahead.player();
      if (player.position.y < lowest || player.on_ground || player.climbing) {
        break;
      }
      ahead.play(input);
    }
    return ahead.player().position.y < lowest;
  }

  /// Whether only sneaking keeps the player from going over, for then it never will.
  bool is_held_back(const Rehearsal& now, const Segment& input) const {
    if (!input.held.has(Action::sneak) || !now.player().on_ground) {
      return false;
    }
    Segment upright = input;
    upright.held.remove(Action::sneak);
    Rehearsal walker = now;
    walker.play(upright);
    // A collider that moves down before it moves on finds the ground gone only a tick later.
    walker.play(input);
    if (walker.player().on_ground || !falls(walker, input)) {
      return false;
    }
    // Sneaking is also slower, so it is given time to get as far.
    Rehearsal sneaking = now;
    for (Ticks left = std::max<Ticks>(ticks_taken(1, rules_.tick_rate), 16);
         left > 0 && sneaking.player().on_ground; --left) {
      sneaking.play(input);
    }
    return sneaking.player().on_ground;
  }

  const RouteRun& run_;
  const Rules& rules_;
  double ground_y_;       ///< Where the feet last stood.
  bool may_jump_ = true;  ///< Once a jump fails in the air, none is tried until the player lands.
};

}  // namespace

std::unique_ptr<RouteStep> make_step(const UntilEdge& /*edge*/, const RouteRun& run) {
  return std::make_unique<EdgeStep>(run);
}

}  // namespace voxstep
