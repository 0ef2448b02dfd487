#include "voxstep/sim/event.hpp"

#include "voxstep/sim/physics.hpp"

namespace voxstep {
namespace {

std::vector<EventSpec> declare_events() {
  using Type = EventType;
  const FieldSpec speed = never_negative("speed");
  const FieldSpec amount = never_negative("amount");
  const FieldSpec health = never_negative("health");
  const FieldSpec stage{"stage", DatumKind::integer, {}, false, {0, 9}};
  const FieldSpec cell{"cell", DatumKind::cell};
  const FieldSpec chunk{"chunk", DatumKind::cell};
  const FieldSpec block{"block", DatumKind::block_name};
  const FieldSpec reason{"reason", DatumKind::word, words_of<Refusal>};
  // clang-format off
  return {
    {Type::jump, "jump", {{"coyote", DatumKind::flag}},
     "A jump began; `coyote` says that the player had already left the ground."},
    {Type::auto_jump, "auto_jump", {cell},
     "An auto-jump began, toward the ledge in `cell`."},
    {Type::land, "land", {speed, never_negative("fall_distance")},
     "The player reached the ground at this downward speed, this far below the fall's top."},
    {Type::wall_hit, "wall_hit", {{"normal", DatumKind::cell}, speed},
     "A wall began to block the player, who moved into it at this speed."},
    {Type::ceiling_hit, "ceiling_hit", {speed},
     "A ceiling began to block the player, who rose at this speed."},
    {Type::step_up, "step_up", {never_negative("rise")},
     "The player stepped onto a higher top."},
    {Type::water_enter, "water_enter", {},
     "The player began to swim."},
    {Type::water_exit, "water_exit", {},
     "The player stopped swimming."},
    {Type::climb_out, "climb_out", {},
     "A swimmer began to climb a bank."},
    {Type::climb_start, "climb_start", {},
     "The player took hold of a climbable block."},
    {Type::climb_stop, "climb_stop", {},
     "The player let go of it."},
    {Type::mode_change, "mode_change",
     {{"from", DatumKind::word, words_of<Mode>}, {"to", DatumKind::word, words_of<Mode>}},
     "Hover or fly was toggled."},
    {Type::sprint_start, "sprint_start", {},
     "A sprint began."},
    {Type::sprint_stop, "sprint_stop", {},
     "A sprint ended."},
    {Type::crack, "crack", {cell, stage},
     "The block being broken reached a new stage, from 0 to 9."},
    {Type::break_block, "break", {cell, block},
     "A block was broken."},
    {Type::break_cancelled, "break_cancelled", {cell},
     "The cracks were lost: break was let go, or the target changed."},
    {Type::break_refused, "break_refused", {cell, block, reason},
     "Break was held on a block that is `unbreakable` or `protected`; logged once a target."},
    {Type::place_block, "place", {cell, block},
     "A block was placed."},
    {Type::place_refused, "place_refused", {cell, block, reason},
     "Placing failed: `protected`, `occupied`, `overlaps_player` or `outside_world`."},
    {Type::edit, "edit", {{"from", DatumKind::cell}, {"to", DatumKind::cell}, block},
     "A scripted edit wrote this range, less any cells refused."},
    {Type::edit_refused, "edit_refused", {cell, block, reason},
     "One cell of a scripted edit was left as it was: `overlaps_player`."},
    {Type::damage, "damage", {amount, health, {"cause", DatumKind::word, words_of<DamageCause>}},
     "Damage by `fall` or `script`; `amount` is before clamping, `health` after."},
    {Type::heal, "heal", {amount, health},
     "Scripted healing; `amount` is before clamping, `health` after."},
    {Type::death, "death", {},
     "Health fell to 0. The run goes on."},
    {Type::chunk_enter, "chunk_enter", {chunk},
     "Culling began to keep a chunk. Only while `chunks` is recorded."},
    {Type::chunk_leave, "chunk_leave", {chunk},
     "Culling stopped keeping a chunk. Only while `chunks` is recorded."},
    {Type::pose_change, "pose_change", {{"pose", DatumKind::word, words_of<Pose>}},
     "The `minecraft` player is now `standing`, `crouching` or `prone`."},
    {Type::left_out, "left_out", {{"mechanic", DatumKind::word, words_of<Mechanic>}},
     "The `minecraft` player began to touch something that the game has and the preset lacks."},
  };
  // clang-format on
}

}  // namespace

std::span<const EventSpec> event_specs() {
  static const std::vector<EventSpec> specs = declare_events();
  return specs;
}

Datum field_of(const Event& event, std::string_view name) {
  const std::vector<FieldSpec>& fields = spec_of(event.type).fields;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (fields[index].name == name) {
      return event.values[index];
    }
  }
  return name == "position" ? Datum(event.position) : Datum();
}

}  // namespace voxstep
