#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "voxstep/harness/playback.hpp"
#include "voxstep/output/json_reports.hpp"
#include "voxstep/output/text_reports.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::cli {
namespace {

class CullCommand final : public Command {
 public:
  Help help() const override {
    return {"cull",
            "Show the camera and the chunks that culling keeps at a tick",
            {"voxstep cull level.json --tick 30",
             "voxstep cull level.json --tick 30 --alpha 0.5 --json",
             "voxstep cull level.json --set camera.chunk_size=16,128,16"}};
  }

  std::vector<Option> options() override {
    return {scenario_option(path_),
            {"--tick", "N", "The tick to look at (default: the last)", &tick_},
            {"--alpha", "A", "From 0, the tick before, to 1, this tick (default: 1)", &alpha_},
            set_option(overrides_),
            json_option(json_)};
  }

  Exit run() override {
    double alpha = 1;
    read_option("--alpha", alpha_, [&](const Node& node) { alpha = node.number({0, 1}); });
    const Scenario scenario = load_scenario(path_, overrides_);
    Playback playback(scenario);
    playback.skip_to(read_tick(tick_, scenario, scenario.script.ticks()));

    const Camera camera = playback.now().camera(alpha);
    std::vector<Cell> kept;
    Culler(playback.now().world(), camera).find_kept(kept);
    print(json_ ? culling_json(playback.tick(), alpha, camera, kept)
                : culling_text(playback.tick(), camera, kept));
    return Exit::held;
  }

 private:
  std::string path_;
  std::optional<std::string> tick_;
  std::optional<std::string> alpha_;
  Overrides overrides_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_cull_command() { return std::make_unique<CullCommand>(); }

}  // namespace voxstep::cli
