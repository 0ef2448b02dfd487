#include "cli/engine_options.hpp"

#include <fmt/format.h>

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "voxstep/json/node.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {

std::vector<Option> EngineOptions::added_to(std::vector<Option> options) {
  for (std::size_t row = 0; row < arguments_.size(); ++row) {
    const EngineKind& kind = engine_kinds()[row];
    options.push_back({"--" + std::string(kind.name), std::string(kind.value_name),
                       std::string(kind.help), &arguments_[row]});
  }
  options.push_back(
      {"--supports", "LIST",
       "What a controller has beyond walking among cubes: boxes, liquids, climbables, "
       "rays, culling, edits, health, eyes",
       &features_});
  options.push_back({"--precision", "TYPE",
                     "What a controller keeps positions in: float32 (the default) or double",
                     &precision_});
  options.push_back({"--digital", "",
                     "A controller takes keys only: forward and strafe are -1, 0 or 1",
                     &is_digital_});
  options.push_back({"--timeout", "SECONDS",
                     "How long a controller may take over an answer (default: 10)",
                     Number{form::number(timeout_, {0.001, 1e6})}});
  options.push_back({"--startup-timeout", "SECONDS",
                     "The same for its first answer (default: 8 more than --timeout)",
                     Number{form::number(startup_timeout_, {0.001, 1e6})}});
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
  for (const auto& [name, is_given] : {std::pair("--supports", !features_.empty()),
                                       {"--precision", precision_.has_value()},
                                       {"--digital", is_digital_},
                                       {"--timeout", timeout_.has_value()},
                                       {"--startup-timeout", startup_timeout_.has_value()}}) {
    if (is_given && (kind == nullptr || !kind->speaks_protocol)) {
      throw InputError(Place{}, fmt::format("{} is about a --controller, and there is none", name));
    }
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
  read_option("--precision", precision_, form::choice(settings.precision, "precision").read);
  settings.is_digital = is_digital_;
  settings.timeout = timeout_.value_or(settings.timeout);
  settings.startup_timeout = startup_timeout_;
  settings.log = [name = kind->name](std::string_view line) {
    print_diagnostic(
        fmt::format("{}: {}\n", name, printable(line.substr(0, character_start(line, 200)))));
  };
  engine_ = kind->make(settings);
  return *engine_;
}

}  // namespace voxstep::cli
