
#include "voxstep/controller/controller.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string_view>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

std::optional<Violation> compare_answers(const std::vector<Vec3>& first,
                                         const std::vector<Vec3>& second) {
  for (std::size_t index = 0; index < first.size(); ++index) {
    if (first[index] != second[index] && describe(first[index]) != describe(second[index])) {
      return Violation{Invariant::same_twice, static_cast<Ticks>(index) + 1, "",
                       fmt::format("asked twice, the controller answered {} and then {}",
                                   describe(first[index]), describe(second[index]))};
    }
  }
  return std::nullopt;
}

std::string what_it_wrote(const ChildProcess& process) {
  std::string text;
  for (const std::string_view line : split_at(process.errors(), "\n")) {
    text += line.empty() ? "" : "\n    " + printable(line);
  }
  return text.empty() ? "its standard error was empty" : "its standard error:" + text;
}

}  // namespace

std::string Controller::options() const {
  std::string text = " --controller " + shell_word(settings_.command);
  for (const Feature feature : settings_.features.members()) {
    text += fmt::format(" --supports {}", name_of(feature));
  }
  if (settings_.timeout != ControllerSettings().timeout) {
    text += fmt::format(" --timeout {}", settings_.timeout);
  }
  return text;
}

std::unique_ptr<ChildProcess> Controller::take_process() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) {
    return std::make_unique<ChildProcess>(settings_.command);
  }
  std::unique_ptr<ChildProcess> process = std::move(idle_.back());
  idle_.pop_back();
  return process;
}

ControllerRun Controller::play(const ControllerCase& run, bool twice) {
  const std::string request = request_line(run, settings_.features);
  const Ticks ticks = run.script.ticks();
  std::unique_ptr<ChildProcess> process = take_process();
  const auto ask = [&] {
    return process->ask(request, ChildProcess::Seconds(settings_.timeout),
                        (1U << 22U) + 256 * static_cast<std::size_t>(ticks));
  };
  ControllerRun result;
  try {
    const std::string answer = ask();
    result.positions = parse_answer(answer, ticks);
    if (const std::string again = twice ? ask() : answer; again != answer) {
      result.second_answer = compare_answers(result.positions, parse_answer(again, ticks));
    }
  } catch (const ChildProcess::Fault& fault) {
    process->end(ChildProcess::Seconds(0.05));
    throw ControllerError(
        Place{}, fmt::format("the controller {} {}", in_quotes(settings_.command), fault.what()),
        "it must answer each line on its standard input with one line, flushed, and log only to "
        "standard error\n  " +
            what_it_wrote(*process));
  }
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(process));
  return result;
}

void Puppet::operator()(Player& player, const Input& input, const Rules& rules, World& world,
                        Listener& listener) {
  player.previous_position = player.position;
  player.position = run_.positions.at(static_cast<std::size_t>(player.tick++));
  const Vec3 travel = player.position - player.previous_position;
  player.velocity = player.momentum = travel * rules.tick_rate;
  player.yaw = input.yaw;
  player.pitch = input.pitch;
  player.held = input.held;

  // A controller may keep a skin between itself and a surface.
  const double skin = 0.0501 * world.cell_size();
  const bool is_somewhere = is_finite(player.position);
  const Body narrower(rules.collider, std::max(rules.width - 2 * controller_depth, 0.0), skin);
  player.on_ground = is_somewhere && !fits(world, narrower, player.position - Vec3(0, skin, 0));

  const bool is_under_ceiling =
      is_somewhere && !fits(world, narrower, player.position + Vec3(0, rules.height, 0));
  player.contact_normals.y = is_under_ceiling && travel.y > 0 ? -1 : 0;

  const Orientation axes = orientation(input.yaw, 0);
  const glm::dvec2 stick = stick_of(input);
  const Vec3 wish = axes.forward * stick.y + axes.right * stick.x;
  for (const int axis : {axis_x, axis_z}) {
    const double way = std::abs(wish[axis]) > 0.2 ? glm::sign(wish[axis]) : 0;
    push_[axis] = (push_[axis] * way > 0 ? push_[axis] : 0) + way / rules.tick_rate;
    // Long enough for momentum the other way to have been spent, and sneaking may guard an edge.
    const bool is_stopped = std::abs(push_[axis]) > 0.3 && std::abs(travel[axis]) < 1e-9 &&
                            !input.held.has(Action::sneak);
    player.contact_normals[axis] = is_stopped ? static_cast<int>(-way) : 0;
  }
  listener.on_move(player, input);
}

}  // namespace voxstep
