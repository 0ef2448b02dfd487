#include "core/rig.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "voxstep/collision/probe.hpp"

namespace voxstep::test {

std::vector<Setup> all_setups() {
  std::vector<Setup> setups;
  for (const Cell origin :
       {Cell(0), Cell(30, 32, -30), Cell(-16, -64, 1023), Cell(30'000, 255, -30'000),
        Cell(-30'000'000, 30'000'000, 30'000'000)}) {
    for (const double rate : {10, 20, 60, 144, 240}) {
      for (int turns = 0; turns < 8; ++turns) {
        setups.push_back({turns % 4, turns >= 4, origin, rate});
      }
    }
  }
  return setups;
}

std::string describe(const Setup& setup) {
  std::ostringstream text;
  text << setup.quarter_turns << " turns" << (setup.mirrored ? ", mirrored" : "") << ", at "
       << setup.origin << ", " << setup.tick_rate << " Hz";
  return text.str();
}

Rig::Rig(std::string_view preset, const Setup& setup) : setup_(setup) {
  const auto found = std::ranges::find(presets(), preset, &Preset::name);
  if (found == presets().end()) {
    throw std::invalid_argument("no such preset");
  }
  physics = found->physics;
  start.mode = start.base_mode = found->mode;
  if (found->floor_y) {
    settings.floor_y = *found->floor_y + setup.origin.y;
  }
}

Vec3 Rig::to_world(Vec3 direction) const {
  direction.x *= setup_.mirrored ? -1 : 1;
  for (int turn = 0; turn < setup_.quarter_turns; ++turn) {
    direction = {direction.z, direction.y, -direction.x};
  }
  return direction;
}

Vec3 Rig::to_plain(Vec3 direction) const {
  return {glm::dot(direction, to_world({1, 0, 0})), direction.y,
          glm::dot(direction, to_world({0, 0, 1}))};
}

void Rig::fill(const Cell& from, const Cell& to, const std::string& block) {
  const std::array stairs{"stairs_north", "stairs_west", "stairs_south", "stairs_east"};
  const std::string name =
      block == stairs[0] ? stairs.at(static_cast<std::size_t>(setup_.quarter_turns)) : block;
  const Cell a = cell_in_world(from);
  const Cell b = cell_in_world(to);
  fills_.push_back({{glm::min(a, b), glm::max(a, b)}, settings.types.find(name).value()});
}

void Rig::spawn(const Vec3& position, double yaw, double pitch) {
  World world(settings);
  for (const Fill& fill : fills_) {
    world.fill(fill);
  }
  look(yaw, pitch);
  start.position = point_in_world(position);
  start.yaw = input_.yaw;
  start.pitch = pitch;
  const Rules rules = make_rules(physics, setup_.tick_rate);
  if (!fits(world, rules.body, start.position)) {
    throw std::invalid_argument("the spawn is inside a solid");
  }
  simulation_.emplace(std::move(world), rules, start);
  bounds_ = {position, position};
}

void Rig::look(double yaw, double pitch) {
  input_.yaw = (setup_.mirrored ? -yaw : yaw) + 90 * setup_.quarter_turns;
  input_.pitch = pitch;
}

void Rig::tick(Actions held, const Commands* commands) {
  input_.held = held;
  input_.commands = commands;
  simulation_->step(input_, *this);
  bounds_ = {glm::min(bounds_.min, position()), glm::max(bounds_.max, position())};
}

void Rig::run(Ticks ticks, Actions held) {
  for (Ticks done = 0; done < ticks; ++done) {
    tick(held);
  }
}

void Rig::run_for(double seconds, Actions held) {
  run(whole_ticks(seconds * setup_.tick_rate), held);
}

Vec3 Rig::position() const { return to_plain(player().position - Vec3(setup_.origin)); }

std::vector<Event> Rig::events(EventType type) const {
  std::vector<Event> chosen;
  std::ranges::copy_if(events_, std::back_inserter(chosen),
                       [&](const Event& event) { return event.type == type; });
  return chosen;
}

}  // namespace voxstep::test
