#include "voxstep/replay/replay.hpp"

#include <set>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/run/reports.hpp"
#include "voxstep/sim/player_view.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/world/appearance.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {

namespace embedded {

// The files in page/, which the build turns into these.
extern const std::string_view controls_js;
extern const std::string_view page_css;
extern const std::string_view page_html;
extern const std::string_view scene_js;

}  // namespace embedded

namespace {

/// Enough to read and to draw, at a third of the size.
double six_decimals(double number) {
  return std::abs(number) < 1e9 ? std::round(number * 1e6) / 1e6 + 0.0 : number;
}

Json short_json(const Vec3& vector) {
  return Json::array({six_decimals(vector.x), six_decimals(vector.y), six_decimals(vector.z)});
}

/// Gathers what page/scene.js calls a Replay.
class ReplayRecorder final : public Recorder {
 public:
  explicit ReplayRecorder(const TickWindow& window) : window_(window) {}

  void on_input(const Input& input) override { input_ = input; }

  void on_event(const Event& event) override {
    if (contains(window_, event.tick) && event.type != EventType::chunk_enter &&
        event.type != EventType::chunk_leave) {
      std::string text(spec_of(event.type).name);
      for (const FieldSpec& field : spec_of(event.type).fields) {
        const Datum value = field_of(event, field.name);
        text += fmt::format(" {}={}", field.name,
                            std::holds_alternative<double>(value) ? rounded(std::get<double>(value))
                                                                  : describe(value));
      }
      events_.push_back({{"tick", event.tick}, {"text", text}});
    }
  }

  void on_fill(const Fill& fill) override {
    if (first_world_ && tick_ < window_.last) {
      edits_.push_back({{"tick", tick_ + 1}, {"fill", fill_json(fill)}});
    }
  }

  void on_tick(Observation& now) override {
    tick_ = now.tick();
    if (tick_ == window_.first) {
      first_world_ = now.world();
    }
    if (!contains(window_, tick_)) {
      return;
    }
    const Player& player = now.player();
    const std::optional<RayHit> target =
        std::isfinite(glm::length(player.position)) ? now.target() : std::nullopt;
    const Ray ray = view_ray(player, now.simulation().rules());
    rows_ += one_line({short_json(player.position),
                       short_json(player.velocity),
                       six_decimals(player.yaw),
                       six_decimals(player.pitch),
                       short_json(ray.origin),
                       short_json(target ? target->point : ray.origin + ray.direction * ray.length),
                       target ? json_of(target->cell) : Json(),
                       input_.held.bits(),
                       {input_.forward, input_.strafe},
                       footing_of(player),
                       name_of(player.mode),
                       six_decimals(player.health)}) +
             ",\n";
    visited_.insert(Chunk::containing(
        now.world().cell_at(glm::mix(player.position, Vec3(0), glm::isnan(player.position)))));
  }

  /// All but the rows, which are too many to hold as values.
  Json finish() {
    std::set<Cell, CellOrder> near;
    for (const Cell& index : visited_) {
      for_each_cell({index - 1, index + 1}, [&](const Cell& neighbour) {
        if (first_world_->find_chunk(neighbour) != nullptr) {
          near.insert(neighbour);
        }
      });
    }
    Json fills = Json::array();
    for (const Cell& index : near) {
      for (const Fill& fill : fills_of(*first_world_, shifted(Chunk::whole, index * Chunk::size))) {
        fills.push_back(fill_json(fill));
      }
    }
    Json types = Json::array();
    for (const BlockId block : used_) {
      types.push_back(type_json(first_world_->types()[block]));
    }
    return {{"types", types}, {"fills", fills}, {"edits", edits_}, {"events", events_}};
  }

  std::string_view rows() const { return std::string_view(rows_).substr(0, rows_.size() - 2); }

 private:
  static std::string_view footing_of(const Player& player) {
    if (player.in_water || player.climbing) {
      return player.in_water ? "in water" : "climbing";
    }
    return player.on_ground ? "on the ground" : "in the air";
  }

  static Json type_json(const BlockType& type) {
    const double opacity = type.kind == BlockKind::prop ? 0.4 : shown_opacity(type);
    return {{"name", type.name},
            {"color", json_of(rgb_of(type.color) * 255.0)},
            {"opacity", opacity},
            {"boxes", json_list(type.boxes)},
            {"hides", opacity == 1 && is_whole_cube(type)}};
  }

  Json fill_json(const Fill& fill) {
    const auto [entry, is_new] = type_numbers_.try_emplace(fill.block, used_.size());
    if (is_new) {
      used_.push_back(fill.block);
    }
    const auto& [low, high] = fill.cells;
    return Json::array({low.x, low.y, low.z, high.x, high.y, high.z, entry->second});
  }

  TickWindow window_;
  Input input_;
  Ticks tick_ = 0;
  std::optional<World> first_world_;
  std::set<Cell, CellOrder> visited_;
  std::vector<BlockId> used_{air_block};
  std::map<BlockId, std::size_t> type_numbers_{{air_block, 0}};
  std::string rows_;
  Json edits_ = Json::array();
  Json events_ = Json::array();
};

/// In JSON a `<` can only be in a string, where this escape means the same and ends no script.
std::string safe_in_script(std::string_view json) {
  std::string safe;
  for (const char letter : json) {
    safe += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return safe;
}

}  // namespace

ReplayPage replay_page(const Scenario& scenario, const Engine& engine,
                       const std::vector<Failure>& failures, TickWindow window) {
  const Ticks last = scenario.script.ticks();
  window.last = std::min(window.last, last);
  Json failed = Json::array();
  std::optional<Ticks> first_failure;
  for (const Failure& failure : failures) {
    const Ticks tick = std::min(failure.mismatch.tick.value_or(last), last);
    first_failure = std::min(first_failure.value_or(tick), tick);
    failed.push_back({{"tick", tick},
                      {"text", fmt::format("{}expected {}; got {}",
                                           failure.name.empty() ? "" : failure.name + ": ",
                                           failure.mismatch.expected, failure.mismatch.actual)}});
  }
  const Ticks opening = std::clamp(first_failure.value_or(0), window.first, window.last);
  window.first = std::max(window.first,
                          std::min(opening - max_replay_ticks / 2, window.last - max_replay_ticks));
  window.last = std::min(window.last, window.first + max_replay_ticks);

  ReplayRecorder recorder(window);
  run_scenario(scenario, recorder, engine);
  const Body body = make_rules(scenario.physics, scenario.tick_rate).body;
  Json data{{"version", output_version},
            {"preset", scenario.preset},
            {"tickRate", scenario.tick_rate},
            {"firstTick", window.first},
            {"runTicks", last},
            {"opensOn", opening},
            {"cellSize", scenario.world.cell_size()},
            {"floor", json_or_null(scenario.world.floor_y())},
            {"width", body.width()},
            {"height", body.height()},
            {"actions", words_of<Action>},
            {"failures", failed}};
  data.update(recorder.finish());
  const std::string json =
      fmt::format("{{\"rows\":[{}],\n{}", recorder.rows(), one_line(data).substr(1));
  return {fmt::format(fmt::runtime(embedded::page_html), fmt::arg("title", xml_text(scenario.name)),
                      fmt::arg("style", embedded::page_css), fmt::arg("data", safe_in_script(json)),
                      fmt::arg("scene", embedded::scene_js),
                      fmt::arg("controls", embedded::controls_js)),
          window};
}

}  // namespace voxstep
