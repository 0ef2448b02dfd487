#include "cli/engine_options.hpp"

#include <fmt/format.h>

#include "cli/arguments.hpp"
#include "voxstep/json/node.hpp"

namespace voxstep::cli {

std::vector<Option> EngineOptions::added_to(std::vector<Option> options) {
  for (std::size_t row = 0; row < arguments_.size(); ++row) {
    const EngineKind& kind = engine_kinds()[row];
    options.push_back({"--" + std::string(kind.name), std::string(kind.value_name),
                       std::string(kind.help), &arguments_[row]});
  }
  options.push_back({"--supports", "LIST",
                     "What a controller understands beyond cubes: boxes, liquids", &features_});
  options.push_back({"--timeout", "SECONDS",
                     "How long a controller may take over an answer (default: 10)",
                     Number{form::number(timeout_, {0.001, 1e6})}});
  return options;
}

const Engine& EngineOptions::engine() {
  const EngineKind* kind = nullptr;
  EngineSettings settings;
  for (std::size_t row = 0; row < arguments_.size(); ++row) {
    const std::optional<std::string>& argument = arguments_[row];
    if (!argument) {
      continue;
    }
    if (kind != nullptr) {
      throw InputError(Place{},
                       fmt::format("--{} and --{} each name what moves the player", kind->name,
                                   engine_kinds()[row].name),
                       "keep one");
    }
    kind = &engine_kinds()[row];
    settings.argument = *argument;
  }
  if ((timeout_ || !features_.empty()) && (kind == nullptr || !kind->speaks_protocol)) {
    throw InputError(Place{},
                     "--supports and --timeout are about a --controller, and there is none");
  }
  if (kind == nullptr) {
    return built_in_engine();
  }
  for (const std::string& list : features_) {
    read_option("--supports", list, [&](const Node& node) {
      node.each_word(
          [&](const Node& word) { settings.features.add(word.choice<Feature>("feature")); });
    });
  }
  settings.timeout = timeout_.value_or(settings.timeout);
  engine_ = kind->make(settings);
  return *engine_;
}

}  // namespace voxstep::cli
