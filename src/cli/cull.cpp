#include <fmt/format.h>

#include "cli/commands.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::cli {
namespace {

std::string culling_text(Ticks tick, const Camera& camera, std::span<const Cell> kept) {
  std::vector<std::string> chunks;
  constexpr std::size_t most_listed = 120;
  for (const Cell& chunk : kept.first(std::min(kept.size(), most_listed))) {
    chunks.push_back(describe(chunk));
  }
  if (kept.size() > most_listed) {
    chunks.push_back(fmt::format("and {} more (--json lists all)", kept.size() - most_listed));
  }
  const Cell& size = camera.settings.chunk_size;
  return fmt::format("tick {}: {} of {} x {} x {} cells kept\n", tick,
                     counted(std::ssize(kept), "chunk"), size.x, size.y, size.z) +
         report_line("eye", fmt::format("{}, looking along {}, fov {}", rounded(camera.eye),
                                        rounded(camera.axes.forward), rounded(camera.fov))) +
         report_list("visible", chunks);
}

/// Column by column, as OpenGL takes it.
Json matrix_json(const glm::dmat4& matrix) {
  Json numbers = Json::array();
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 4; ++row) {
      numbers.push_back(matrix[column][row] + 0.0);
    }
  }
  return numbers;
}

std::string culling_json(Ticks tick, double alpha, const Camera& camera,
                         std::span<const Cell> kept) {
  Json visible = Json::array();
  for (const Cell& chunk : kept) {
    visible.push_back(json_of(chunk));
  }
  return document({{"tick", tick},
                   {"alpha", alpha},
                   {"chunk_size", json_of(camera.settings.chunk_size)},
                   {"eye", json_of(camera.eye)},
                   {"forward", json_of(camera.axes.forward)},
                   {"fov", camera.fov},
                   {"projection", matrix_json(projection_matrix(camera))},
                   {"view", matrix_json(view_matrix(camera))},
                   {"view_projection", matrix_json(view_projection_matrix(camera))},
                   {"visible", visible}});
}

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
    return {scenario_option(),
            tick_option(tick_, "The tick to look at (default: the last)"),
            {"--alpha", "A", "From 0, the tick before, to 1, this tick (default: 1)",
             Number{form::number(alpha_, {0, 1})}},
            set_option(),
            json_option()};
  }

  Exit run() override {
    const Scenario scenario = settled_with_warning(load_scenario(path_, overrides_));
    Playback playback(scenario);
    playback.skip_to(read_tick(tick_, scenario, scenario.script.ticks()));

    const Camera camera = playback.now().camera(alpha_);
    std::vector<Cell> kept;
    Culler(playback.now().world(), camera).find_kept(kept);
    print(json_ ? culling_json(playback.tick(), alpha_, camera, kept)
                : culling_text(playback.tick(), camera, kept));
    return Exit::held;
  }

 private:
  std::optional<double> tick_;
  double alpha_ = 1;
};

}  // namespace

std::unique_ptr<Command> make_cull_command() { return std::make_unique<CullCommand>(); }

}  // namespace voxstep::cli
