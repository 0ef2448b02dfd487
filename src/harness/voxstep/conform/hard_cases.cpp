#include "voxstep/conform/hard_cases.hpp"

#include "voxstep/measure/test_ground.hpp"

// Each case asks for no more than the player was measured to do in one place and direction, with
// room to spare, or for what holds in any game.

namespace voxstep::conform {
namespace {

constexpr Actions ahead{Action::forward};
constexpr Actions leaping{Action::forward, Action::jump};

double in_cells(const Fitting& fitting, const Figures::Figure& length) {
  return length.value_or(0) / fitting.testbed.cell();
}

double half_width(const Fitting& fitting) {
  return in_cells(fitting, fitting.testbed.body().width() / 2);
}

bool can_jump(const Fitting& fitting) {
  return in_cells(fitting, fitting.figures.jump_height) > 4 * on_surface;
}

/// Time to walk so many cells from rest, with plenty to spare.
Segment walk_for(const Fitting& fitting, double cells) {
  return fitting.testbed.hold(
      std::min(1 + 1.5 * cells / in_cells(fitting, fitting.figures.walk_speed), 20.0), ahead);
}

/// Ground from z = 0 back, and a player who stands on it, facing the edge, with this much before
/// the front of the body.
Sketch before_edge(const Fitting& fitting, double room, std::vector<Segment> inputs) {
  const int side = 1 + static_cast<int>(half_width(fitting));
  inputs.insert(inputs.begin(), fitting.testbed.hold(0.25));
  return {{stone({-side, -2, 0}, {side, -1, 2 * side + static_cast<int>(room)})},
          {0.5, 0, half_width(fitting) + room},
          std::move(inputs)};
}

/// The same ground goes on from `first` to `last`, ahead, with its top at this height.
void add_ahead(Sketch& sketch, int first, int last, int top) {
  const CellRange ground = sketch.blocks.front().cells;
  sketch.blocks.push_back(stone({ground.min.x, -2, -last}, {ground.max.x, top - 1, -first}));
}

Demand gets_beyond(std::string name, double distance, double top) {
  return {std::move(name),
          When::eventually,
          {{-open_end, top - on_surface, -open_end}, {open_end, open_end, -distance}}};
}

std::vector<FixedCase> doorway(const Fitting& fitting) {
  const int width =
      fitting.testbed.cells_for(fitting.testbed.body().width() + 2 * fitting.testbed.touch());
  const int height =
      fitting.testbed.cells_for(fitting.testbed.body().height() + 2 * fitting.testbed.touch());
  Sketch sketch = before_edge(fitting, 0.5, {walk_for(fitting, 3 + width)});
  sketch.blocks = {stone({-2, -1, -6 - width}, {width + 1, -1, 2 + width}),
                   stone({-2, 0, -2}, {width + 1, height, -1}),
                   {{{0, 0, -2}, {width - 1, height - 1, -1}}, air_block}};
  sketch.feet.x = width / 2.0;
  return {{sketch, {gets_beyond("gets through the doorway", 2, 0)}}};
}

std::vector<FixedCase> ledge(const Fitting& fitting, int height, const Actions& held) {
  if (height < 1) {
    return {};
  }
  const Segment push = fitting.testbed.hold(2 * fitting.figures.air_time.value_or(0) + 1.5, held);
  Sketch sketch = before_edge(fitting, on_surface, {push});
  add_ahead(sketch, 1, 6, height);
  return {{sketch, {gets_beyond("gets onto the ledge", 0, height)}}};
}

std::vector<FixedCase> step(const Fitting& fitting) {
  const auto measured =
      static_cast<int>(std::round(in_cells(fitting, fitting.figures.ledge_without_jump)));
  const std::vector<FixedCase> cases = ledge(fitting, std::max(measured, 1), ahead);
  // It was measured from one side, which may be just the one that fails.
  const auto works_from = [&](int quarter_turns) {
    return play_fixed(fitting.testbed, cases.front(), quarter_turns, Cell(32)).unmet.empty();
  };
  return measured > 0 || std::ranges::any_of(std::array{0, 1, 3}, works_from)
             ? cases
             : std::vector<FixedCase>();
}

std::vector<FixedCase> jump_up(const Fitting& fitting) {
  const double height = std::min(in_cells(fitting, fitting.figures.highest_ledge),
                                 in_cells(fitting, fitting.figures.jump_height) - on_surface);
  return ledge(fitting, static_cast<int>(height + 1e-6), leaping);
}

std::vector<FixedCase> gap(const Fitting& fitting) {
  if (!fitting.figures.longest_gap || in_cells(fitting, fitting.figures.walk_speed) > 100) {
    return {};
  }
  const Testbed& testbed = fitting.testbed;
  const Segment run = testbed.hold(1, ahead);
  const Segment leap = testbed.hold(*fitting.figures.air_time, leaping);
  const Segment settle = testbed.hold(0.25);
  const TestGround ground(testbed, Fineness::whole_cells);
  const double run_up = in_cells(fitting, ground.on_open_ground({settle, run}).back().z);
  const double flight =
      in_cells(fitting, ground.on_open_ground({settle, run, leap}).back().z) - run_up;
  // It jumps at a walk, as its front comes to the edge, and the gap is a third of the best.
  const double easy = std::min(in_cells(fitting, fitting.figures.longest_gap) / 3, flight - 1);
  if (!(easy >= 1 && run_up > 0)) {
    return {};
  }
  const int length = static_cast<int>(easy);
  Sketch sketch =
      before_edge(fitting, std::round(100 * run_up) / 100, {run, leap, testbed.hold(0.5, ahead)});
  add_ahead(sketch, length + 1, length + 8, 0);
  return {{sketch, {gets_beyond("gets across the gap", length, 0)}}};
}

std::vector<FixedCase> prompt_jump(const Fitting& fitting) {
  std::vector<FixedCase> cases;
  // On neighbouring ticks, since a ground flag may flicker.
  for (Ticks wait = 1; wait <= 3 && can_jump(fitting); ++wait) {
    const Segment press{.ticks = 1, .held = {Action::jump}};
    cases.push_back(
        {before_edge(fitting, 1, {{.ticks = wait}, press, fitting.testbed.hold(0.3)}),
         {{"leaves the ground", When::eventually, slab_of(axis_y, on_surface, open_end)}}});
  }
  return cases;
}

std::vector<FixedCase> brink(const Fitting& fitting) {
  if (half_width(fitting) < 3 * on_surface) {
    return {};
  }
  FixedCase fixed{
      before_edge(fitting, -1.5 * half_width(fitting),
                  {fitting.testbed.hold(0.25), fitting.testbed.hold(0.3, {Action::jump})}),
      {{"stays up, with its heels on the edge", When::always,
        slab_of(axis_y, -on_surface, open_end)}}};
  if (can_jump(fitting)) {
    fixed.demands.push_back(
        {"jumps from there", When::eventually, slab_of(axis_y, on_surface, open_end)});
  }
  return {fixed};
}

std::vector<FixedCase> drop_off(const Fitting& fitting) {
  const Demand falls{"falls", When::eventually, slab_of(axis_y, -open_end, -1.5)};
  const Sketch walking_off = before_edge(
      fitting, 0, {walk_for(fitting, 2 * half_width(fitting)), fitting.testbed.hold(0.5)});
  const int width =
      fitting.testbed.cells_for(fitting.testbed.body().width() + 4 * fitting.testbed.touch());
  const Sketch shaft{{stone({-1, -4, -1}, {width, -1, width}),
                      {{{0, -3, 0}, {width - 1, -1, width - 1}}, air_block}},
                     {width / 2.0, 0, width / 2.0},
                     {fitting.testbed.hold(1.5)}};
  return {{walking_off, {falls}}, {shaft, {falls}}};
}

std::vector<FixedCase> air_jump(const Fitting& fitting) {
  if (!can_jump(fitting)) {
    return {};
  }
  const Segment jump = fitting.testbed.hold(0.25, {Action::jump});
  // Past any coyote time, and past the moment in which a game with a skin settles.
  const Sketch sketch = before_edge(fitting, 0, {walk_for(fitting, 2 * half_width(fitting)), jump});
  return {{sketch,
           {{"goes on falling", When::always, slab_of(axis_y, -open_end, 0), true,
             script_of(sketch.inputs).ticks() - jump.ticks}}}};
}

std::vector<FixedCase> high_wall(const Fitting& fitting) {
  if (!fitting.figures.jump_height) {
    return {};
  }
  const double highest = 1.25 * in_cells(fitting, fitting.figures.jump_height) + 0.25;
  const int top =
      static_cast<int>(highest + in_cells(fitting, fitting.figures.ledge_without_jump)) + 4;
  std::vector<FixedCase> cases;
  for (const bool is_corner : {false, true}) {
    Sketch sketch = before_edge(fitting, on_surface, {});
    for (int taps = 0; taps < 8; ++taps) {
      sketch.inputs.push_back(fitting.testbed.hold(0.2, leaping));
      sketch.inputs.push_back(fitting.testbed.hold(0.1, ahead));
    }
    add_ahead(sketch, 1, 2, top);
    if (const CellRange ground = sketch.blocks.front().cells; is_corner) {
      sketch.blocks.push_back(
          stone({ground.min.x - 1, -2, -2}, {ground.min.x - 1, top - 1, ground.max.z}));
      std::ranges::for_each(sketch.inputs, [](Segment& input) { input.look_yaw = 45; });
    }
    cases.push_back(
        {sketch,
         {{"gets no higher than a jump", When::always, slab_of(axis_y, -open_end, highest)}}});
  }
  return cases;
}

std::vector<FixedCase> low_ceiling(const Fitting& fitting) {
  const Testbed& testbed = fitting.testbed;
  const int ceiling = testbed.cells_for(testbed.body().height() + 2 * testbed.touch());
  const double share = (ceiling - in_cells(fitting, testbed.body().height())) /
                       in_cells(fitting, fitting.figures.jump_height);
  if (!can_jump(fitting) || share > 0.5) {
    return {};
  }
  // From the arc of a free jump: the time up to the ceiling, and then down from rest.
  const double half = *fitting.figures.air_time / 2;
  const Segment up = testbed.hold(half * (1 - std::sqrt(1 - share)), {Action::jump});
  Segment down = testbed.hold(half * (std::sqrt(share) + 0.25));
  down.ticks += 2;
  Sketch sketch = before_edge(fitting, 1, {up, down});
  const CellRange ground = sketch.blocks.front().cells;
  sketch.blocks.push_back(
      stone({ground.min.x, ceiling, 0}, {ground.max.x, ceiling + 1, ground.max.z}));
  return {{sketch,
           {{"drops back from the ceiling at once", When::end,
             slab_of(axis_y, -open_end, on_surface)}}}};
}

constexpr std::string_view no_jump = "the player has no jump, or no limit to it";

constexpr auto all_hard_cases = std::to_array<HardCase>({
    {"passes_doorway", "It walks through a doorway that just fits.",
     "The body is taken for wider or taller than it is, or the cells that it covers are rounded "
     "outward.",
     doorway, ""},
    {"steps_every_way", "It walks up its step from any side.",
     "The step is tried along one axis or in one direction only, or looks at the wrong cell.", step,
     "the player does not walk up a whole block"},
    {"mounts_ledge", "It jumps onto its highest ledge from any side.",
     "Touching the wall may cancel the rise, or the push toward the wall may be lost for good.",
     jump_up, "the player's jump clears no whole block, or has no limit"},
    {"crosses_gap", "It jumps an easy gap in any direction.",
     "The ground is lost before the edge, or the jump or the landing depends on the direction.",
     gap, "the player's jump is too short, or has no limit"},
    {"jumps_when_asked", "A press of jump on the ground is never lost.",
     "The ground flag flickers at rest: it is true only on ticks when a downward move is stopped.",
     prompt_jump, no_jump},
    {"stands_on_edge", "It stands and jumps with only its heels on a block.",
     "The ground is looked for under the body's centre, and not under the whole of its feet.",
     brink, "the body has no width"},
    {"falls_off_edge", "It falls off an edge, and down a shaft that just fits.",
     "The ground flag is not cleared, or gravity is skipped while it is set, or a wall is taken "
     "for ground.",
     drop_off, ""},
    {"no_jump_in_air", "It cannot jump long after it has walked off an edge.",
     "The ground flag is cleared only by a jump. If the game has a double jump, mark this as "
     "known.",
     air_jump, no_jump},
    {"no_wall_climb", "It cannot jump its way up a wall.",
     "Any contact sets the ground flag, or the step works in mid-air. If the game has a wall jump, "
     "mark this as known.",
     high_wall, no_jump},
    {"leaves_ceiling", "It drops back at once from a ceiling.",
     "The upward velocity is kept when the head is stopped, or a ceiling sets the ground flag.",
     low_ceiling, "the player's jump is too low, or has no limit"},
});

}  // namespace

std::span<const HardCase> hard_cases() { return all_hard_cases; }

}  // namespace voxstep::conform
