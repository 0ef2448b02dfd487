#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/controller_engine.hpp"
#include "voxstep/engine/process_pool.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep {
namespace {

EngineProfile piped_profile(const EngineSettings& settings) {
  EngineProfile profile = controller_profile(settings);
  profile.options = " --controller " + shell_word(settings.argument);
  std::vector<std::string_view> features;
  for (const Feature feature : settings.features.members()) {
    features.push_back(name_of(feature));
  }
  if (!features.empty()) {
    profile.options += fmt::format(" --supports {}", fmt::join(features, ","));
  }
  if (settings.precision != EngineSettings().precision) {
    profile.options += fmt::format(" --precision {}", name_of(settings.precision));
  }
  if (settings.is_digital) {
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

/// A controller in processes of its own, which speak lines of JSON.
class PipedController final : public ControllerEngine {
 public:
  explicit PipedController(const EngineSettings& settings)
      : ControllerEngine(piped_profile(settings)), processes_(settings) {}

  Answer ask(const Request& request, const StopCondition& stop) const override {
    const Abilities& abilities = profile().abilities;
    return processes_.ask(
        {request_line(request, abilities),
         {request.inputs.size(), request.rays.size(), request.boxes.size(), abilities}},
        stop);
  }

 private:
  mutable ProcessPool processes_;
};

std::unique_ptr<Engine> make_controller(const EngineSettings& settings) {
  return std::make_unique<PipedController>(settings);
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
