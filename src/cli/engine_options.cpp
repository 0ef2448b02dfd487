#include "cli/engine_options.hpp"

#include "cli/arguments.hpp"
#include "voxstep/json/node.hpp"

namespace voxstep::cli {

std::vector<Option> EngineOptions::added_to(std::vector<Option> options) {
  for (std::size_t row = 0; row < arguments_.size(); ++row) {
    const EngineKind& kind = engine_kinds()[row];
    options.push_back({"--" + std::string(kind.name), std::string(kind.value_name),
                       std::string(kind.help), &arguments_[row]});
  }
  options.push_back(
      {"--supports", "LIST", "What it understands beyond cubes: boxes, liquids", &features_});
  options.push_back({"--timeout", "SECONDS", "How long it may take over an answer (default: 10)",
                     Number{form::number(timeout_, {0.001, 1e6})}});
  return options;
}

const Engine& EngineOptions::engine() {
  const auto is_given = [](const std::optional<std::string>& text) { return text.has_value(); };
  const auto given = std::ranges::find_if(arguments_, is_given);
  if (given == arguments_.end()) {
    if (timeout_ || !features_.empty()) {
      throw InputError(Place{},
                       "--supports and --timeout are about a --controller, and there is none");
    }
    return built_in_engine();
  }
  if (std::any_of(given + 1, arguments_.end(), is_given)) {
    throw InputError(Place{}, "two options each name what moves the player; keep one");
  }
  EngineSettings settings{**given};
  for (const std::string& list : features_) {
    read_option("--supports", list, [&](const Node& node) {
      node.each_word(
          [&](const Node& word) { settings.features.add(word.choice<Feature>("feature")); });
    });
  }
  settings.timeout = timeout_.value_or(settings.timeout);
  engine_ = engine_kinds()[static_cast<std::size_t>(given - arguments_.begin())].make(settings);
  return *engine_;
}

}  // namespace voxstep::cli
