#include <fmt/format.h>

#include "cli/commands.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/sim/player_view.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

Vec3 read_direction(const Node& node) {
  const Vec3 direction = node.vector(any_number);
  if (direction == Vec3(0)) {
    node.fail("a direction cannot be zero");
  }
  return unit_vector(direction);
}

std::string ray_text(const Ray& ray, const std::optional<RayHit>& hit, const BlockTypes& types) {
  if (!hit) {
    return fmt::format("no hit within {} of {} along {}\n", ray.length, rounded(ray.origin),
                       rounded(ray.direction));
  }
  const std::string block = hit->is_floor ? "the endless floor" : printable(types[hit->block].name);
  return fmt::format("hit {} at distance {}\n", block, rounded(hit->distance)) +
         report_line("cell", describe(hit->cell)) +
         report_line("normal", hit->normal == Cell(0) ? "none: the ray starts inside"
                                                      : describe(hit->normal)) +
         report_line("point", rounded(hit->point));
}

std::string ray_json(const std::optional<RayHit>& hit, const BlockTypes& types) {
  if (!hit) {
    return "null\n";
  }
  return document({{"cell", json_of(hit->cell)},
                   {"normal", json_of(hit->normal)},
                   {"distance", json_of(hit->distance)},
                   {"point", json_of(hit->point)},
                   {"block", types[hit->block].name}});
}

class RaycastCommand final : public Command {
 public:
  Help help() const override {
    return {"raycast",
            "Cast a ray through a scenario's world, and show what it hits",
            {"voxstep raycast level.json --from 0.5,10,0.5 --dir 0,-1,0 --max 100",
             "voxstep raycast level.json --tick 30 --json"}};
  }

  std::vector<Option> options() override {
    return {scenario_option(),
            {"--from", "X,Y,Z", "Where the ray starts (default: the player's eye)", &from_},
            {"--dir", "X,Y,Z", "Its direction, of any length (default: the player's view)",
             &direction_},
            {"--max", "D", "Its length (default: physics.reach)",
             Number{form::number(length_, any_number)}},
            tick_option(tick_, "Use the world and the player of this tick (default: 0)"),
            set_option(),
            json_option()};
  }

  Exit run() override {
    const Scenario scenario = settled_with_warning(load_scenario(path_, overrides_));
    Playback playback(scenario);
    playback.skip_to(read_tick(tick_, scenario, 0));
    const World& world = playback.now().world();

    Ray ray = view_ray(playback.now().player(), scenario.physics);
    read_option("--from", from_, form::vector(ray.origin, limits::coordinate).read);
    read_option("--dir", direction_,
                [&](const Node& node) { ray.direction = read_direction(node); });
    read_number("--max", length_, form::number(ray.length, {0, max_ray_cells * world.cell_size()}));
    const auto hit = cast_ray(world, ray);
    print(json_ ? ray_json(hit, world.types()) : ray_text(ray, hit, world.types()));
    return Exit::held;
  }

 private:
  std::optional<std::string> from_;
  std::optional<std::string> direction_;
  std::optional<double> length_;
  std::optional<double> tick_;
};

}  // namespace

std::unique_ptr<Command> make_raycast_command() { return std::make_unique<RaycastCommand>(); }

}  // namespace voxstep::cli
