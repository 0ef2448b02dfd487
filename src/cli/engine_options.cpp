#include "cli/engine_options.hpp"

#include <utility>

#include "cli/arguments.hpp"
#include "voxstep/json/node.hpp"

namespace voxstep::cli {

std::vector<Option> EngineOptions::added_to(std::vector<Option> options) {
  options.push_back({"--controller", "CMD",
                     "Let your own movement code, started by this command, move the player",
                     &command_});
  options.push_back(
      {"--supports", "LIST", "What it understands beyond cubes: boxes, liquids", &features_});
  options.push_back(
      {"--timeout", "SECONDS", "How long it may take over an answer (default: 10)", &timeout_});
  return options;
}

std::unique_ptr<Controller> EngineOptions::controller() const {
  if (!command_ && (timeout_ || !features_.empty())) {
    throw InputError(Place{},
                     "--supports and --timeout are about a --controller, and there is none");
  }
  if (!command_) {
    return nullptr;
  }
  ControllerSettings settings{*command_, {}};
  for (const std::string& list : features_) {
    read_option("--supports", list, [&](const Node& node) {
      node.each_word(
          [&](const Node& word) { settings.features.add(word.choice<Feature>("feature")); });
    });
  }
  read_option("--timeout", timeout_, [&](const Node& node) {
    settings.timeout = node.number({0.001, 1e6});
  });
  return std::make_unique<Controller>(std::move(settings));
}

}  // namespace voxstep::cli
