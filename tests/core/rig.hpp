#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/printers.hpp"
#include "voxstep/sim/player_view.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::test {

/// One of the ways to set up the same situation: mirrored in X, then turned, then moved.
struct Setup {
  int quarter_turns = 0;
  bool mirrored = false;
  Cell origin{0};
  double tick_rate = 60;
};

/// Every turn and mirror, at origins near and far, at tick rates from 10 to 240.
std::vector<Setup> all_setups();
std::string describe(const Setup& setup);

/// A player in a world, spoken to in plain coordinates whatever the Setup.
class Rig : private Listener {
 public:
  explicit Rig(std::string_view preset = "standard", const Setup& setup = {});

  // Change these before spawning.
  Physics physics;
  WorldSettings settings;
  Spawn start;

  void fill(const Cell& from, const Cell& to, const std::string& block = "stone");
  void put(const Cell& cell, const std::string& block = "stone") { fill(cell, cell, block); }
  /// Stone with its top at y = 0.
  void add_floor() { fill({-60, -1, -60}, {60, -1, 60}); }
  void spawn(const Vec3& position = {0.5, 0, 0.5}, double yaw = 0, double pitch = 0);

  void tick(Actions held, const Commands* commands = nullptr);
  void run(Ticks ticks, Actions held = {});
  void run_for(double seconds, Actions held = {});
  void look(double yaw, double pitch);

  const Simulation& simulation() const { return *simulation_; }
  const Player& player() const { return simulation_->player(); }
  Vec3 position() const;
  Vec3 velocity() const { return to_plain(player().velocity); }
  /// The box around all the positions so far.
  const Box& bounds() const { return bounds_; }
  std::vector<Event> events(EventType type) const;
  std::size_t count(EventType type) const { return events(type).size(); }

  Vec3 to_world(Vec3 direction) const;
  Vec3 to_plain(Vec3 direction) const;
  Vec3 point_in_world(const Vec3& point) const { return to_world(point) + Vec3(setup_.origin); }
  Cell cell_in_world(const Cell& cell) const {
    return floor_to_cell(point_in_world(Vec3(cell) + 0.5));
  }

 private:
  void on_event(const Event& event) override { events_.push_back(event); }

  Setup setup_;
  std::vector<Fill> fills_;
  std::optional<Simulation> simulation_;
  Input input_;
  Box bounds_;
  std::vector<Event> events_;
};

}  // namespace voxstep::test
