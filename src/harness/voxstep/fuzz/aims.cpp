#include "voxstep/fuzz/aims.hpp"

#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/math/placement.hpp"

namespace voxstep {
namespace {

struct AimSpec {
  Aim aim;
  int kinds;
  Sketch (*draw)(const Aiming& aiming);
  std::optional<Invariant> suits{};  ///< The invariant of behaviour that brings it into `fuzz`.
  void (*tune)(Physics& physics, Rng& rng) = nullptr;
};

constexpr void guard_edges(Physics& physics, Rng& /*rng*/) { physics.sneak_guard = true; }

constexpr auto aim_specs = std::to_array<AimSpec>({
    {Aim::anything, 1, nullptr},
    {Aim::collisions, 9, sketches::collision},
    {Aim::drops, 1, sketches::drop},
    {Aim::slides, 4, sketches::slide},
    {Aim::views, 3, sketches::view},
    {Aim::diagonals, 10, sketches::diagonal, Invariant::no_diagonal_gain},
    {Aim::turns, 5, sketches::turn, Invariant::same_when_turned},
    {Aim::tick_rates, 9, sketches::timed, Invariant::same_at_any_rate},
    {Aim::edges, 10, sketches::edge, Invariant::sneak_holds_edge, guard_edges},
    {Aim::placing, 8, sketches::placing, Invariant::place_never_buries},
    {Aim::falls, 11, sketches::fall, Invariant::fall_damage_fits},
    {Aim::eyes, 5, sketches::eye, Invariant::eye_in_body},
    {Aim::ladders, 4, sketches::ladder, Invariant::no_climb_through_wall},
    {Aim::near_planes, 4, sketches::close_look, Invariant::near_plane_clear},
    {Aim::grips, 4, sketches::changing_grip, Invariant::no_free_speed, sketches::tune_for_grip},
    {Aim::splashes, 4, sketches::splash, Invariant::liquid_breaks_fall, sketches::tune_for_splash},
    {Aim::descents, 3, sketches::descent, Invariant::follows_step_down, sketches::tune_for_descent},
});

const AimSpec& spec_of(Aim aim) { return *std::ranges::find(aim_specs, aim, &AimSpec::aim); }

BlockId turned_block(BlockId block, int quarter_turns) {
  static const std::array stairs{built_in_block("stairs_north"), built_in_block("stairs_west"),
                                 built_in_block("stairs_south"), built_in_block("stairs_east")};
  const auto found = std::ranges::find(stairs, block);
  return found == stairs.end()
             ? block
             : stairs[static_cast<std::size_t>(found - stairs.begin() + quarter_turns) % 4];
}

}  // namespace

std::vector<Aim> aims_for(const Invariants& invariants) {
  std::vector<Aim> aims;
  for (const Invariant invariant : invariants.members()) {
    if (const auto spec = std::ranges::find(aim_specs, std::optional(invariant), &AimSpec::suits);
        spec != aim_specs.end()) {
      aims.push_back(spec->aim);
    }
  }
  aims.push_back(Aim::anything);
  return aims;
}

int kinds_of(Aim aim) { return spec_of(aim).kinds; }

void tune_for(Aim aim, Physics& physics, Rng& rng) {
  if (const auto tune = spec_of(aim).tune) {
    tune(physics, rng);
  }
}

Sketch draw_sketch(Aim aim, const Aiming& aiming) { return spec_of(aim).draw(aiming); }

Draft placed_sketch(const Sketch& sketch, Draft like, int quarter_turns, const Cell& origin) {
  const double cell = like.world.cell_size();
  const Placement placement(quarter_turns, false, origin, cell);
  like.blocks.clear();
  for (const Fill& fill : sketch.blocks) {
    like.blocks.push_back(
        {placement.placed_cells(fill.cells), turned_block(fill.block, quarter_turns)});
  }
  like.spawn.position = placement.placed_point(sketch.feet * cell);
  like.inputs = sketch.inputs;
  for (Segment& input : like.inputs) {
    input.look_yaw = placement.placed_yaw(input.look_yaw.value_or(0));
    if (input.commands) {
      for (Fill& edit : input.commands->edits) {
        edit.cells = placement.placed_cells(edit.cells);
      }
    }
  }
  return like;
}

Fill sketches::yard(int half) { return stone({-half, -1, -half}, {half, -1, half}); }

double sketches::half_width(const Aiming& aiming) {
  return aiming.like.physics.width / 2 / aiming.like.world.cell_size();
}

Segment sketches::hold(const Aiming& aiming, double seconds, Actions held, double yaw,
                       double pitch) {
  return {.ticks = ticks_taken(seconds, aiming.like.tick_rate),
          .held = held,
          .look_yaw = yaw,
          .look_pitch = pitch};
}

}  // namespace voxstep
