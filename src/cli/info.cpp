#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "cli/arguments.hpp"
#include "voxstep/output/json_reports.hpp"
#include "voxstep/output/text_reports.hpp"

namespace voxstep::cli {
namespace {

class InfoCommand final : public Command {
 public:
  Help help() const override {
    return {"info",
            "Describe a scenario or a world file without running it",
            {"voxstep info level.json", "voxstep info island.world.json --json"}};
  }

  std::vector<Option> options() override {
    return {{"file", "FILE", "A scenario or a world file, or - for standard input", &path_},
            set_option(overrides_),
            json_option(json_)};
  }

  Exit run() override {
    const auto file = open_scenario_or_world(path_, overrides_);
    const auto* opened = std::get_if<ScenarioFile>(&file);
    const Scenario* scenario = opened != nullptr ? &opened->scenario() : nullptr;
    const World& world = scenario != nullptr ? scenario->world : std::get<World>(file);
    print(json_ ? info_json(world, scenario) : info_text(world, scenario));
    return Exit::held;
  }

 private:
  std::string path_;
  Overrides overrides_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace voxstep::cli
