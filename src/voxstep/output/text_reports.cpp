#include "voxstep/output/text_reports.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/output/json_reports.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string situation(const Player& player) {
  const char* footing = player.on_ground ? "on the ground" : "in the air";
  const std::string mode =
      player.mode == Mode::walk ? "" : fmt::format(" in {} mode", name_of(player.mode));
  return fmt::format("{}{}, health {}", player.in_water ? "in water" : footing, mode,
                     rounded(player.health));
}

std::string score(const RunSummary& summary) {
  const auto total = static_cast<std::int64_t>(summary.expectations);
  if (total == 0) {
    return "nothing is expected";
  }
  return summary.failures.empty() ? counted(total, "expectation") + " held"
                                  : fmt::format("{} of {} FAILED", summary.failures.size(),
                                                counted(total, "expectation"));
}

}  // namespace

std::string report_line(std::string_view label, std::string_view text) {
  return fmt::format("  {:<8}{}\n", label, text);
}

std::string report_list(std::string_view label, const std::vector<std::string>& items) {
  constexpr std::size_t width = 68;
  std::string text;
  std::string line;
  for (const std::string& item : items) {
    if (!line.empty() && line.size() + item.size() + 2 > width) {
      text += report_line(text.empty() ? label : "", line + ",");
      line.clear();
    }
    line += (line.empty() ? "" : ", ") + item;
  }
  return text + report_line(text.empty() ? label : "", items.empty() ? "none" : line);
}

std::string summary_text(const Scenario& scenario, const RunSummary& summary) {
  std::vector<std::string> events;
  for (const auto& [name, count] : summary.events) {
    events.push_back(fmt::format("{} {}", count, name));
  }
  return scenario_title(scenario) + report_line("start", rounded(scenario.spawn.position)) +
         report_line("end", rounded(summary.last.position) + ", " + situation(summary.last)) +
         report_line("path", fmt::format("{} units, y from {} to {}, top speed {}",
                                         rounded(summary.odometer.distance()),
                                         rounded(summary.odometer.bounds().min.y),
                                         rounded(summary.odometer.bounds().max.y),
                                         rounded(summary.odometer.top_speed()))) +
         report_list("events", events) + report_line("hash", hash_text(summary.hash)) +
         report_line("result", score(summary)) +
         (scenario.matrix.axes().empty()
              ? ""
              : report_line("matrix",
                            fmt::format("not run; `voxstep test` runs its {}",
                                        counted(static_cast<std::int64_t>(scenario.matrix.size()),
                                                "variant"))));
}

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

std::string scenario_title(const Scenario& scenario) {
  const Ticks ticks = scenario.script.ticks();
  return fmt::format("{}: {} ({} s at {} Hz), preset {}\n", printable(scenario.name),
                     counted(ticks, "tick"),
                     rounded(static_cast<double>(ticks) / scenario.tick_rate), scenario.tick_rate,
                     scenario.preset);
}

}  // namespace voxstep
