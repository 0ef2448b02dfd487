#include "voxstep/engine/controller_engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/sim/parameters.hpp"

namespace voxstep {
namespace {

/// The parameters that the scenario changes, less those that are sent or that guide the audit.
std::vector<std::string> unsent_parameters(const Scenario& scenario, const Abilities& abilities) {
  std::vector<std::string_view> used{"width", "height", "step_height", "auto_jump",
                                     "auto_jump_velocity"};
  if (abilities.has(Ability::rays)) {
    used.emplace_back("reach");
  }
  Physics given = scenario.physics;
  Physics usual = presets().front().physics;
  const std::vector<Parameter> usual_parameters = parameters_of(usual);
  std::vector<std::string> names;
  for (std::size_t index = 0; const Parameter& parameter : parameters_of(given)) {
    const Parameter::Field& other = usual_parameters[index++].field;
    const auto differs = [&](auto* field) { return *field != *std::get<decltype(field)>(other); };
    if (std::visit(differs, parameter.field) && std::ranges::count(used, parameter.name) == 0 &&
        takes_parameter(given.motion, parameter.name)) {
      names.emplace_back(parameter.name);
    }
  }
  return names;
}

}  // namespace

EngineProfile controller_profile(const EngineSettings& settings) {
  EngineProfile profile = positions_only_profile("controller");
  profile.abilities.add_all(Abilities::from_bits(settings.features.bits()));
  if (settings.features.has(Feature::edits)) {
    profile.actions.add_all({Action::break_block, Action::place_block});
  }
  if (settings.is_digital) {
    profile.abilities.remove(Ability::analog);
  }
  profile.precision = settings.precision;
  return profile;
}

std::vector<std::string> ControllerEngine::left_out(const Scenario& scenario) const {
  std::vector<std::string> notes;
  if (const std::vector<std::string> names = unsent_parameters(scenario, profile().abilities);
      !names.empty()) {
    notes.push_back(
        fmt::format("physics that a controller is not sent: {}", fmt::join(names, ", ")));
  }
  if (scenario.world.may_have(Trait::own_friction)) {
    notes.emplace_back("the friction of blocks, which a controller is not sent");
  }
  if (scenario.spawn.health && profile().abilities.has(Ability::health)) {
    notes.emplace_back("the health at the spawn, which a controller is not sent");
  }
  const auto is_analog = [&](const Input& input) {
    return stick_for(input, profile()) != stick_for(input, {});
  };
  if (std::ranges::any_of(inputs_of(scenario.script, scenario.spawn), is_analog)) {
    notes.emplace_back("analog inputs, which --digital sends as whole key presses");
  }
  return notes;
}

}  // namespace voxstep
