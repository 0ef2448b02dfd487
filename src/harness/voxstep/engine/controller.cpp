#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/engine/positions_only.hpp"
#include "voxstep/engine/process_pool.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/text/escape.hpp"

namespace voxstep {
namespace {

EngineProfile controller_profile(const EngineSettings& settings) {
  constexpr std::array abilities{Ability::boxes, Ability::liquids, Ability::climbables};
  EngineProfile profile = positions_only_profile("controller");
  profile.options = " --controller " + shell_word(settings.argument);
  for (const Feature feature : settings.features.members()) {
    profile.abilities.add(abilities[static_cast<std::size_t>(feature)]);
    profile.options += fmt::format(" --supports {}", name_of(feature));
  }
  if (settings.precision != profile.precision) {
    profile.precision = settings.precision;
    profile.options += fmt::format(" --precision {}", name_of(settings.precision));
  }
  if (settings.is_digital) {
    profile.abilities.remove(Ability::analog);
    profile.options += " --digital";
  }
  if (settings.timeout != EngineSettings().timeout) {
    profile.options += fmt::format(" --timeout {}", settings.timeout);
  }
  if (settings.startup_timeout) {
    profile.options += fmt::format(" --startup-timeout {}", *settings.startup_timeout);
  }
  return profile;
}

/// The parameters that the scenario changes, less those that are sent or that guide the audit.
std::vector<std::string> unsent_parameters(const Scenario& scenario) {
  constexpr std::array used{"width", "height", "step_height", "auto_jump", "auto_jump_velocity"};
  Physics given = scenario.physics;
  Physics usual = presets().front().physics;
  const std::vector<Parameter> usual_parameters = parameters_of(usual);
  std::vector<std::string> names;
  for (std::size_t index = 0; const Parameter& parameter : parameters_of(given)) {
    const Parameter::Field& other = usual_parameters[index++].field;
    const auto differs = [&](auto* field) { return *field != *std::get<decltype(field)>(other); };
    if (std::visit(differs, parameter.field) && std::ranges::count(used, parameter.name) == 0) {
      names.emplace_back(parameter.name);
    }
  }
  return names;
}

class Controller final : public Engine {
 public:
  explicit Controller(const EngineSettings& settings)
      : Engine(controller_profile(settings)), processes_(settings) {}

  std::unique_ptr<Character> spawn(const RunSetup& setup) const override;
  std::vector<std::string> left_out(const Scenario& scenario) const override;

  /// The floor is endless and a request is not, so it asks again with more if the player needs it.
  Answer answer_to(Request& request, const StopCondition& stop) const {
    request.floor = hull(request.floor, usual_floor(request));
    for (;;) {
      Answer answer =
          processes_.ask(request_line(request, profile()), std::ssize(request.inputs), stop);
      const auto wider = wider_floor(request, answer);
      if (!wider) {
        return answer;
      }
      request.floor = *wider;
    }
  }

 private:
  mutable ProcessPool processes_;
};

std::vector<std::string> Controller::left_out(const Scenario& scenario) const {
  std::vector<std::string> notes;
  if (const std::vector<std::string> names = unsent_parameters(scenario); !names.empty()) {
    notes.push_back(
        fmt::format("physics that a controller is not sent: {}", fmt::join(names, ", ")));
  }
  if (scenario.world.may_have(Trait::own_friction)) {
    notes.emplace_back("the friction of blocks, which a controller is not sent");
  }
  const auto is_analog = [&](const Input& input) {
    return stick_for(input, profile()) != stick_for(input, {});
  };
  if (std::ranges::any_of(inputs_of(scenario.script, scenario.spawn), is_analog)) {
    notes.emplace_back("analog inputs, which --digital sends as whole key presses");
  }
  return notes;
}

bool same_inputs(const Input& a, const Input& b) {
  return a.held == b.held && a.forward == b.forward && a.strafe == b.strafe && a.yaw == b.yaw &&
         a.pitch == b.pitch && a.commands == b.commands;
}

/// The protocol has no saved state. So this asks for the whole plan at once, and asks again from
/// the spawn whenever the run departs from what was last asked for.
class ControlledCharacter final : public PositionsOnlyCharacter {
 public:
  ControlledCharacter(const Controller& controller, const RunSetup& setup)
      : PositionsOnlyCharacter(controller.profile(), setup.world.cell_size()),
        controller_(controller),
        stop_(setup.stop) {
    ask({setup.world, setup.rules, setup.spawn, inputs_of(setup.plan, setup.spawn)});
  }

  void play(const TickBatch& batch) override {
    ask_unless_known(batch.player, batch.inputs);
    Character::play(batch);
  }

  std::unique_ptr<Character> fork() const override {
    return std::make_unique<ControlledCharacter>(*this);
  }

 private:
  struct Exchange {
    Request request;
    Answer answer;
  };

  void ask(Request request) {
    Answer answer = controller_.answer_to(request, stop_);
    last_ = std::make_shared<Exchange>(Exchange{std::move(request), std::move(answer)});
  }

  void ask_unless_known(const Player& player, std::span<const Input> inputs) {
    const auto asked =
        std::span(last_->request.inputs).subspan(static_cast<std::size_t>(player.tick));
    if (std::ranges::mismatch(inputs, asked, same_inputs).in1 != inputs.end()) {
      Request request = last_->request;
      request.inputs.resize(static_cast<std::size_t>(player.tick));
      request.inputs.insert(request.inputs.end(), inputs.begin(), inputs.end());
      ask(std::move(request));
    }
  }

  Vec3 next_position(const Player& player, const Input& input) override {
    ask_unless_known(player, {&input, 1});
    return last_->answer.positions[static_cast<std::size_t>(player.tick)];
  }

  bool is_teleport(Ticks tick) const override {
    return std::ranges::binary_search(last_->answer.teleports, tick);
  }

  const Controller& controller_;
  StopCondition stop_;
  std::shared_ptr<const Exchange> last_;
};

std::unique_ptr<Character> Controller::spawn(const RunSetup& setup) const {
  return std::make_unique<ControlledCharacter>(*this, setup);
}

std::unique_ptr<Engine> make_controller(const EngineSettings& settings) {
  return std::make_unique<Controller>(settings);
}

}  // namespace

EngineKind controller_kind() {
  return {.name = "controller",
          .value_name = "CMD",
          .help = "Let your own movement code, started by this command, move the player",
          .make = make_controller,
          .speaks_protocol = true};
}

}  // namespace voxstep
