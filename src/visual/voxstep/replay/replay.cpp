#include "voxstep/replay/replay.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/plot/drawable.hpp"
#include "voxstep/plot/failure_scene.hpp"
#include "voxstep/replay/nearby_blocks.hpp"
#include "voxstep/run/reports.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {

namespace embedded {

// The files in page/, which the build turns into these.
extern const std::string_view address_js;
extern const std::string_view blocks_js;
extern const std::string_view controls_js;
extern const std::string_view data_js;
extern const std::string_view gestures_js;
extern const std::string_view lists_js;
extern const std::string_view marks_js;
extern const std::string_view page_css;
extern const std::string_view page_html;
extern const std::string_view scene_js;
extern const std::string_view view_js;

}  // namespace embedded

namespace {

/// Six decimals are enough to read and to draw, at a third of the size. NaN becomes null, and an
/// infinity the text that JavaScript takes for it.
Json short_json(double number) {
  if (std::isinf(number)) {
    return number > 0 ? "Infinity" : "-Infinity";
  }
  return std::abs(number) < 1e9 ? std::round(number * 1e6) / 1e6 + 0.0 : number;
}

Json short_json(const Vec3& vector) {
  return Json::array({short_json(vector.x), short_json(vector.y), short_json(vector.z)});
}

Json scene_json(const FailureScene& scene) {
  Json marks = Json::array();
  for (const auto& [kind, label, from, to] : scene.marks) {
    marks.push_back({{"kind", name_of(kind)},
                     {"label", label},
                     {"from", short_json(from)},
                     {"to", short_json(to)}});
  }
  return {{"firstTick", scene.before.player.tick}, {"focus", short_json(scene.focus)},
          {"low", short_json(scene.frame.min)},    {"high", short_json(scene.frame.max)},
          {"acrossAxis", scene.across_axis},       {"marks", marks}};
}

/// How many cells the page takes as one, so that a view holds the same whatever their size.
int stride_for(const Body& body, double cell_size) {
  constexpr double usual_height = 1.8;
  return std::max(
      1, floor_to_cell(std::max(body.height(), body.width()) / cell_size / usual_height + 1e-6));
}

/// Gathers what page/data.js calls a Replay.
class ReplayRecorder final : public Recorder {
 public:
  ReplayRecorder(const TickWindow& window, int highest) : window_(window), highest_(highest) {}

  void on_input(const Input& input) override { input_ = input; }

  void on_event(const Event& event) override {
    if (contains(window_, event.tick) && event.type != EventType::chunk_enter &&
        event.type != EventType::chunk_leave) {
      std::string text(spec_of(event.type).name);
      for (const FieldSpec& field : spec_of(event.type).fields) {
        const Datum value = field_of(event, field.name);
        if (std::holds_alternative<std::monostate>(value)) {
          continue;
        }
        text += fmt::format(" {}={}", field.name,
                            std::holds_alternative<double>(value) ? rounded(std::get<double>(value))
                                                                  : describe(value));
      }
      events_.push_back({{"tick", event.tick}, {"text", text}});
    }
  }

  void on_fill(const Fill& fill) override {
    if (first_world_ && tick_ < window_.last && fill.cells.min.y <= highest_) {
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
    const Ray ray = now.ray();
    const RayHit* target = is_drawable(ray.origin) && now.target() ? &*now.target() : nullptr;
    const bool shows_target =
        target != nullptr && (target->is_floor || is_shown(target->cell, target->block));
    rows_ += one_line({short_json(player.position),
                       short_json(player.velocity),
                       short_json(player.yaw),
                       short_json(player.pitch),
                       short_json(ray.origin),
                       short_json(target ? target->point : ray.origin + ray.direction * ray.length),
                       shows_target ? json_of(target->cell) : Json(),
                       input_.held.bits(),
                       {input_.forward, input_.strafe},
                       footing_of(player),
                       name_of(player.mode),
                       short_json(player.health),
                       shows_target && !target->is_floor ? Json(number_of(target->block)) : Json(),
                       short_json(body_of(player, now.simulation().rules()).height())}) +
             ",\n";
    visit(player.position);
    if (target) {
      visit(target->point);
    }
  }

  /// The page will hold the blocks around this point.
  void visit(const Vec3& point) {
    if (is_drawable(point)) {
      visited_.insert(Chunk::containing(first_world_->cell_at(point)));
    }
  }

  /// All but the rows, which are too many to hold as values.
  Json finish(int stride) {
    const NearbyBlocks near = blocks_near(*first_world_, visited_, 13 * stride);
    Json fills = Json::array();
    for (const Fill& fill : near.fills) {
      if (is_shown(fill.cells.min, fill.block)) {
        fills.push_back(fill_json(fill));
      }
    }
    Json types = Json::array();
    for (const BlockId block : used_) {
      types.push_back(type_json(first_world_->types()[block]));
    }
    return {{"stride", stride}, {"reach", near.reach}, {"types", types},
            {"fills", fills},   {"edits", edits_},     {"events", events_}};
  }

  std::string_view rows() const { return std::string_view(rows_).substr(0, rows_.size() - 2); }

 private:
  static Json type_json(const BlockType& type) {
    const double opacity = type.kind == BlockKind::prop ? 0.4 : shown_opacity(type);
    return {{"name", type.name},
            {"color", json_of(rgb_of(type.color) * 255.0)},
            {"opacity", opacity},
            {"boxes", json_list(type.boxes)},
            {"hides", opacity == 1 && is_whole_cube(type)}};
  }

  bool is_shown(const Cell& cell, BlockId block) const {
    return cell.y <= highest_ && is_drawn(first_world_->types()[block]);
  }

  std::size_t number_of(BlockId block) {
    const auto [entry, is_new] = type_numbers_.try_emplace(block, used_.size());
    if (is_new) {
      used_.push_back(block);
    }
    return entry->second;
  }

  Json fill_json(const Fill& fill) {
    const auto& [low, high] = fill.cells;
    return Json::array({low.x, low.y, low.z, high.x, std::min(high.y, highest_), high.z,
                        number_of(is_shown(low, fill.block) ? fill.block : air_block)});
  }

  TickWindow window_;
  int highest_;  ///< Of the cells that the cut leaves.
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

/// Gives the first few failures their scenes, and the page the blocks of those.
void add_scenes(const Scenario& scenario, const Engine& engine, std::span<const Failure> failures,
                const TickWindow& window, ReplayRecorder& recorder, Json& failed) {
  constexpr std::size_t most_scenes = 100;
  const auto scenes = failure_scenes(
      scenario, engine, failures.first(std::min(failures.size(), most_scenes)), window);
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    if (const std::optional<FailureScene>& scene = scenes[index]) {
      failed[index]["scene"] = scene_json(*scene);
      recorder.visit((scene->frame.min + scene->frame.max) / 2.0);
    }
  }
}

/// Each file uses only those before it.
std::string page_script() {
  const std::array files{embedded::data_js,     embedded::blocks_js,  embedded::view_js,
                         embedded::marks_js,    embedded::scene_js,   embedded::lists_js,
                         embedded::gestures_js, embedded::address_js, embedded::controls_js};
  return fmt::format("{}", fmt::join(files, "\n"));
}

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
                       const std::vector<Failure>& failures, TickWindow window,
                       std::optional<double> cut_height) {
  const Ticks last = scenario.script.ticks();
  window.last = std::min(window.last, last);
  Json failed = Json::array();
  std::optional<Ticks> first_failure;
  for (const Failure& failure : failures) {
    const Ticks tick = std::min(failure.mismatch.tick.value_or(last), last);
    first_failure = std::min(first_failure.value_or(tick), tick);
    failed.push_back({{"tick", tick}, {"text", failure_text(failure)}});
  }
  const Ticks opening = std::clamp(first_failure.value_or(0), window.first, window.last);
  window.first = std::max(window.first,
                          std::min(opening - max_replay_ticks / 2, window.last - max_replay_ticks));
  window.last = std::min(window.last, window.first + max_replay_ticks);

  ReplayRecorder recorder(window, highest_shown_cell(cut_height, scenario.world.cell_size()));
  run_scenario(scenario, recorder, engine);
  add_scenes(scenario, engine, failures, window, recorder, failed);
  const Body body = make_rules(scenario.physics, scenario.tick_rate).body;
  Json data{{"version", output_version},
            {"preset", scenario.preset},
            {"playedBy", text_or_null(engine.profile().name)},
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
  data.update(recorder.finish(stride_for(body, scenario.world.cell_size())));
  const std::string json =
      fmt::format("{{\"rows\":[{}],\n{}", recorder.rows(), one_line(data).substr(1));
  return {fmt::format(fmt::runtime(embedded::page_html), fmt::arg("title", xml_text(scenario.name)),
                      fmt::arg("style", embedded::page_css), fmt::arg("data", safe_in_script(json)),
                      fmt::arg("script", page_script())),
          window};
}

}  // namespace voxstep
