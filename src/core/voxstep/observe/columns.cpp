#include "voxstep/observe/columns.hpp"

#include "voxstep/base/names.hpp"

namespace voxstep {
namespace {

template <auto Member>
Datum state(Observation& now) {
  return now.player().*Member;
}

template <Vec3 Player::*Member, int Axis>
Datum component(Observation& now) {
  return (now.player().*Member)[Axis];
}

template <auto Member>
Datum of_target(Observation& now) {
  return now.target() ? Datum((*now.target()).*Member) : Datum();
}

template <int Axis>
Datum target_coordinate(Observation& now) {
  return now.target() ? Datum(std::int64_t{now.target()->cell[Axis]}) : Datum();
}

Datum time(Observation& now) { return now.simulation().time(); }
Datum fov(Observation& now) { return now.fov(); }
Datum speed(Observation& now) { return glm::length(horizontal(now.player().velocity)); }
Datum eye_y(Observation& now) { return now.eye_y(); }
Datum mode(Observation& now) { return name_of(now.player().mode); }
Datum chunks_kept(Observation& now) { return static_cast<std::int64_t>(now.kept_chunks().size()); }

Datum pose(Observation& now) { return name_of(now.player().pose); }

template <int Axis>
Datum game_velocity(Observation& now) {
  return now.player().minecraft.velocity[Axis];
}

Datum target_block(Observation& now) {
  return now.target() ? Datum(std::string_view(now.world().types()[now.target()->block].name))
                      : Datum();
}

Datum crack_stage(Observation& now) {
  const int stage = now.player().digging.stage;
  return stage != Digging::no_cracks ? Datum(std::int64_t{stage}) : Datum();
}

constexpr auto flag = DatumKind::flag;
constexpr auto integer = DatumKind::integer;
constexpr auto vector = DatumKind::vector;

constexpr FieldSpec sometimes(std::string_view name, DatumKind kind) {
  return {name, kind, {}, true};
}

// clang-format off
constexpr auto all_columns = std::to_array<Column>({
  {never_negative("tick", integer), "Inputs applied so far; 0 is the spawn.", state<&Player::tick>},
  {never_negative("time"), "The tick over the tick rate, in seconds.", time},
  {{"x"}, "The centre of the feet, toward the east.", component<&Player::position, axis_x>},
  {{"y"}, "The height of the feet.", component<&Player::position, axis_y>},
  {{"z"}, "The centre of the feet, toward the south.", component<&Player::position, axis_z>},
  {{"vx"}, "The X velocity that the move ended with.", component<&Player::velocity, axis_x>},
  {{"vy"}, "The same on Y.", component<&Player::velocity, axis_y>},
  {{"vz"}, "The same on Z.", component<&Player::velocity, axis_z>},
  {{"yaw"}, "Degrees left of north; it is not wrapped.", state<&Player::yaw>},
  {{"pitch"}, "Degrees above the horizon.", state<&Player::pitch>},
  {{"on_ground", flag}, "Whether the move ended on the ground.", state<&Player::on_ground>},
  {{"in_water", flag}, "Whether the move was made swimming.", state<&Player::in_water>},
  {{"health"}, "From 0 to `max_health`.", state<&Player::health>},
  {{"fov"}, "The vertical field of view, in degrees.", fov},
  {never_negative("speed"), "The length of the horizontal velocity.", speed},
  {{"sprinting", flag}, "Whether a sprint is on.", state<&Player::sprinting>},
  {{"eye_y"}, "The height of the eye, with the step offset.", eye_y},
  {{"mode", DatumKind::word, words_of<Mode>}, "`walk`, `jetpack`, `hover` or `fly`.", mode, Extra::mode},
  {sometimes("target_x", integer), "The targeted cell's X, if there is one.", target_coordinate<axis_x>, Extra::target},
  {sometimes("target_y", integer), "Its Y.", target_coordinate<axis_y>, Extra::target},
  {sometimes("target_z", integer), "Its Z.", target_coordinate<axis_z>, Extra::target},
  {sometimes("target_block", DatumKind::block_name), "Its block type.", target_block, Extra::target},
  {sometimes("crack_stage", integer), "From 0 to 9, while a block is being broken.", crack_stage, Extra::target},
  {never_negative("chunks_kept", integer), "How many chunks culling keeps.", chunks_kept, Extra::chunks},
  {{"pose", DatumKind::word, words_of<Pose>}, "`standing`, `crouching` or `prone`.", pose, Extra::minecraft},
  {{"game_dx"}, "Minecraft's own X velocity after the tick, in blocks a tick; 0 under another motion.", game_velocity<axis_x>, Extra::minecraft},
  {{"game_dy"}, "The same on Y.", game_velocity<axis_y>, Extra::minecraft},
  {{"game_dz"}, "The same on Z.", game_velocity<axis_z>, Extra::minecraft},
  {{"position", vector}, "`x`, `y` and `z`.", state<&Player::position>},
  {{"velocity", vector}, "`vx`, `vy` and `vz`.", state<&Player::velocity>},
  {sometimes("target", DatumKind::cell), "The targeted cell, if there is one.", of_target<&RayHit::cell>},
  {sometimes("target_normal", DatumKind::cell), "The normal of its targeted face.", of_target<&RayHit::normal>},
});
// clang-format on

}  // namespace

std::span<const Column> columns() { return all_columns; }

const Column& column_named(std::string_view name) {
  const auto found =
      std::ranges::find(all_columns, name, [](const Column& column) { return column.field.name; });
  return all_columns.at(static_cast<std::size_t>(found - all_columns.begin()));
}

std::vector<const Column*> parts_of(const Column& column) {
  if (!is_vector(column.field.kind)) {
    return {&column};
  }
  for (const auto& [whole, first_part] :
       {std::pair("position", "x"), {"velocity", "vx"}, {"target", "target_x"}}) {
    if (column.field.name == whole) {
      const Column* first = &column_named(first_part);
      return {first, first + 1, first + 2};
    }
  }
  return {};
}

std::vector<const Column*> trajectory_columns(const Extras& extras) {
  std::vector<const Column*> chosen;
  for (const Column& column : all_columns) {
    if (!is_vector(column.field.kind) && (!column.extra || extras.has(*column.extra))) {
      chosen.push_back(&column);
    }
  }
  return chosen;
}

}  // namespace voxstep
