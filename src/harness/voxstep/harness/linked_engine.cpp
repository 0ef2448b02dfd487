#include "voxstep/harness/linked_engine.hpp"

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

EngineProfile linked_profile(const harness::Options& options) {
  EngineSettings settings{
      .argument = {},
      .precision = options.double_precision ? Precision::float64 : Precision::float32,
      .is_digital = options.digital};
  const harness::Supports& has = options.supports;
  for (const auto& [feature, is_supported] : {std::pair(Feature::boxes, has.boxes),
                                              {Feature::liquids, has.liquids},
                                              {Feature::climbables, has.climbables},
                                              {Feature::rays, has.rays},
                                              {Feature::culling, has.culling},
                                              {Feature::edits, has.edits},
                                              {Feature::health, has.health},
                                              {Feature::eyes, has.eyes}}) {
    settings.features.add_all(is_supported ? Features{feature} : Features());
  }
  EngineProfile profile = controller_profile(settings);
  profile.is_linked = true;
  return profile;
}

/// Holds a state to what the reader of a piped answer would.
void check_state(const harness::State& state, const harness::State& first,
                 const Abilities& abilities) {
  if (abilities.has(Ability::health) && !state.health) {
    throw BadAnswer("gave no health, which it supports");
  }
  if (abilities.has(Ability::eyes) && !state.eye) {
    throw BadAnswer("gave no eye, which it supports");
  }
  if (state.on_ground.has_value() != first.on_ground.has_value()) {
    throw BadAnswer("gave on_ground on some ticks and not on others");
  }
  for (const harness::Edit& edit : state.edits) {
    if (abilities.has(Ability::edits) && !contains(all_cells, vector_of(edit.cell))) {
      throw BadAnswer("edited a cell outside the world");
    }
  }
}

[[noreturn]] void give_no_answer(Breakdown how, const std::string& what) {
  const std::string summary = "the controller " + what;
  throw NoAnswer(how, "", {Place{}, summary}, summary);
}

}  // namespace

LinkedEngine::LinkedEngine(harness::Factory factory, const harness::Options& options)
    : ControllerEngine(linked_profile(options)), factory_(std::move(factory)) {}

Answer LinkedEngine::play(const Request& request) const {
  const std::unique_ptr<harness::Controller> player = factory_(request.scene);
  if (!player) {
    throw BadAnswer("was not made: its factory gave a null pointer");
  }
  Answer answer;
  answer.ticks.reserve(request.inputs.size());
  for (const harness::Keys& keys : request.inputs) {
    answer.ticks.push_back(player->step(keys));
    check_state(answer.ticks.back(), answer.ticks.front(), profile().abilities);
  }
  for (const harness::Ray& ray : request.rays) {
    answer.hits.push_back(player->cast_ray(ray));
    if (const auto& hit = answer.hits.back(); hit && !contains(all_cells, vector_of(hit->cell))) {
      throw BadAnswer("hit a cell outside the world");
    }
  }
  for (const harness::Box& box : request.boxes) {
    answer.kept.push_back(player->keeps(request.view, box));
  }
  return answer;
}

Answer LinkedEngine::ask(const Request& request, const StopCondition& /*stop*/) const {
  try {
    return play(request);
  } catch (const BadAnswer& nonsense) {
    give_no_answer(Breakdown::nonsense, nonsense.what());
  } catch (const std::exception& error) {
    give_no_answer(Breakdown::crash, "threw " + in_quotes(error.what()));
  }
}

}  // namespace voxstep
