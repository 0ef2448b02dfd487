#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/scenario/info_reports.hpp"

namespace voxstep::cli {
namespace {

class InfoCommand final : public Command {
 public:
  Help help() const override {
    return {"info",
            "Describe a scenario, a world file or a map without running it",
            {"voxstep info level.json", "voxstep info island.world.json --json"}};
  }

  std::vector<Option> options() override {
    return {{"file", "FILE", "Any of those, or - for JSON on standard input", &path_},
            map_.crop_option(),
            set_option(),
            json_option()};
  }

  Exit run() override {
    if (is_model_file(path_)) {
      if (!overrides_.empty()) {
        throw InputError(Place{}, "--set changes JSON, and this file is a map");
      }
      const Model model = load_model(path_, {}, map_.crop());
      return report({world_of(model), nullptr, &model});
    }
    const auto file = open_scenario_or_world(path_, map_.with_crop(path_, overrides_));
    const auto* opened = std::get_if<ScenarioFile>(&file);
    return opened != nullptr ? report({opened->scenario().world, &opened->scenario()})
                             : report({std::get<World>(file)});
  }

 private:
  Exit report(const InfoSubject& file) const {
    print(json_ ? info_json(file) : info_text(file));
    return Exit::held;
  }

  MapOptions map_;
};

}  // namespace

std::unique_ptr<Command> make_info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace voxstep::cli
