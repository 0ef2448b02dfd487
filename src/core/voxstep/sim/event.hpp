#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "voxstep/math/duration.hpp"
#include "voxstep/sim/datum.hpp"
#include "voxstep/sim/input.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

/// event.cpp gives each type's name, fields and meaning.
enum class EventType : std::uint8_t {
  jump,
  auto_jump,
  land,
  wall_hit,
  ceiling_hit,
  step_up,
  water_enter,
  water_exit,
  climb_out,
  climb_start,
  climb_stop,
  mode_change,
  sprint_start,
  sprint_stop,
  crack,
  break_block,
  break_cancelled,
  break_refused,
  place_block,
  place_refused,
  edit,
  edit_refused,
  damage,
  heal,
  death,
  chunk_enter,
  chunk_leave,
  pose_change,
  left_out,
};

enum class Refusal : std::uint8_t {
  occupied,
  overlaps_player,
  protected_cell,
  unbreakable,
  outside_world
};
enum class DamageCause : std::uint8_t { fall, script };

constexpr auto enum_names(Refusal /*tag*/) {
  return std::to_array<std::string_view>(
      {"occupied", "overlaps_player", "protected", "unbreakable", "outside_world"});
}
constexpr auto enum_names(DamageCause /*tag*/) {
  return std::to_array<std::string_view>({"fall", "script"});
}

struct EventSpec {
  EventType type;
  std::string_view name;
  std::vector<FieldSpec> fields;
  std::string_view meaning;
};

/// In the order of EventType.
std::span<const EventSpec> event_specs();

inline const EventSpec& spec_of(EventType type) {
  return event_specs()[static_cast<std::size_t>(type)];
}

struct Event {
  Ticks tick = 0;
  EventType type = EventType::jump;
  Vec3 position{0};               ///< The feet, when it happened.
  std::array<Datum, 3> values{};  ///< In the order of its spec's fields.
};

/// The value of the field with this name, `position` included, or none.
Datum field_of(const Event& event, std::string_view name);

struct Input;
struct Player;

/// Hears what a tick does. The default hears nothing.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void on_event(const Event& /*event*/) {}
  /// Called for every change to the world, whoever made it.
  virtual void on_fill(const Fill& /*fill*/) {}
  /// Called after each substep's move, with the world as that move found it.
  virtual void on_move(const Player& /*player*/, const Input& /*input*/) {}
  bool hears_moves() const { return hears_moves_; }

 protected:
  /// Spares each substep the call to `on_move`.
  void ignore_moves() { hears_moves_ = false; }

 private:
  bool hears_moves_ = true;
};

}  // namespace voxstep
