#include <set>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/render/snapshots.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

class SnapshotCommand final : public Command {
 public:
  Help help() const override {
    return {"snapshot",
            "Draw a tick to a PNG with OpenGL, and verify the culling against it",
            {"voxstep snapshot level.json --tick 30 --out view.png",
             "voxstep snapshot level.json --view orbit --size 640x360 --out outside.png",
             "voxstep snapshot level.json --every 30 --size 320x180 --out frames/view.png",
             "voxstep snapshot level.json --verify --ticks 0:10"}};
  }

  std::vector<Option> options() override {
    return {
        MapOptions::level_option(path_),
        {"--out", "FILE.png", "The picture; or a folder, for the scenario's own snapshots", &out_},
        tick_option(tick_, "The tick to draw (default: the last)"),
        {"--ticks", "FROM:TO", "A range of ticks to draw or verify", &ticks_},
        {"--every", "N", "Take every Nth tick, into numbered files",
         Number{form::whole(every_, {1, limits::ticks.max})}},
        {"--verify", "", "Fail if the frustum drops a chunk that draws a pixel", &verify_},
        {"--cull-fov", "DEGREES", "Cull with this field of view, to see --verify fail",
         Number{form::number(culling_fov_, {0.01, 179})}},
        {"--view", "NAME", "player, overhead or orbit (default: player, or orbit for a map file)",
         &shot_["view"]},
        {"--alpha", "A", "From 0, the tick before, to 1, this tick (default: 1)", &shot_["alpha"]},
        {"--size", "WxH", "In pixels (default: camera.viewport)", &shot_["size"]},
        {"--yaw", "DEGREES", "The way that the orbit view looks (default: 30)", &shot_["yaw"]},
        {"--pitch", "DEGREES", "Its tilt (default: -35)", &shot_["pitch"]},
        {"--spin", "DEGREES", "How far it turns in a second of the run (default: 0)",
         &shot_["spin"]},
        {"--distance", "D", "Of an outside view from the player (default: fit the world in)",
         &shot_["distance"]},
        {"--colors", "NAME", "Of an outside view: blocks (the default for a map) or culling",
         &shot_["colors"]},
        map_options_.doors_option(),
        map_options_.crop_option(),
        map_options_.cut_option(),
        set_option(),
        json_option()};
  }

  Exit run() override {
    check_usage();

    const Scenario scenario = settled_with_warning(map_options_.open(path_, overrides_).scenario());
    const bool names_picture =
        out_ == "-" || lower_case(path_text(out_.value_or(""))).ends_with(".png");
    const bool takes_own =
        !scenario.snapshots.empty() && !tick_ && !ticks_ && !every_ && !names_picture;
    const std::vector<ShotSeries> series =
        takes_own ? own_series(scenario) : std::vector{asked_series(scenario, names_picture)};

    ProgressLine progress;
    const SnapshotsReport report = take_snapshots(scenario, series, culling_fov_, [&](Ticks tick) {
      progress.show(fmt::format("tick {} of {}", tick, series.back().ticks.last));
    });
    progress.clear();
    print_diagnostic(report.faults);
    (out_ == "-" ? print_diagnostic : print)(json_ ? report.json : report.text);
    return report.faults.empty() ? Exit::held : Exit::failed;
  }

 private:
  void check_usage() const {
    if (!out_ && !verify_) {
      throw InputError(Place{}, "there is nothing to do", "add --out FILE.png, --verify, or both");
    }
    if (tick_ && (ticks_ || every_)) {
      throw InputError(Place{}, "--tick names one tick, and --ticks and --every several");
    }
    check_output(out_.value_or(""), ".png", ticks_ || every_ || json_);
    if (culling_fov_ && !verify_) {
      throw InputError(Place{}, "--cull-fov is about --verify, and there is none");
    }
  }

  /// The options are read as the keys of a scenario's snapshot are, and win over them.
  Shot with_options(Shot shot) const {
    for (auto [key, text] : shot_) {
      if (key == "size" && text) {
        std::ranges::replace_if(
            *text, [](char letter) { return lower_case(letter) == 'x'; }, ',');
      }
      read_option_as_key(key, text, [&](Keys& keys) { shot_keys(keys, shot); });
    }
    shot.verify = shot.verify || verify_;
    if (map_options_.cut_height()) {
      shot.cut_above = map_options_.cut_height();
    }
    return shot;
  }

  std::vector<ShotSeries> own_series(const Scenario& scenario) const {
    std::vector<ShotSeries> series;
    std::set<std::string> names;
    for (const ShotRequest& request : scenario.snapshots) {
      // Where a route ends is not known when its file is read.
      if (request.tick > scenario.script.ticks()) {
        throw InputError(
            Place{}, fmt::format("the snapshot {} is of tick {}, and the run ends at {}",
                                 in_quotes(request.name), request.tick, scenario.script.ticks()));
      }
      if (!names.insert(lower_case(request.name)).second) {
        throw InputError(Place{}, "two snapshots are named " + in_quotes(request.name),
                         R"(give the one at the end a "name")");
      }
      series.push_back({with_options(request.shot), {request.tick, request.tick}});
      if (out_) {
        series.back().file = *out_ / path_from(request.name);
      }
    }
    return series;
  }

  ShotSeries asked_series(const Scenario& scenario, bool names_picture) const {
    const Ticks last = scenario.script.ticks();
    const Ticks tick = read_tick(tick_, scenario, last);
    const bool is_range = ticks_ || every_;
    ShotSeries series{with_options({.view = is_model_file(path_) ? View::orbit : View::player}),
                      is_range ? read_tick_range(ticks_, {0, last}) : TickWindow{tick, tick},
                      every_.value_or(1), out_, is_range};
    for (const std::string key : {"yaw", "pitch", "spin", "distance", "colors"}) {
      if (shot_.at(key) && series.shot.view != View::orbit &&
          ((key != "distance" && key != "colors") || series.shot.view != View::overhead)) {
        throw InputError(
            Place{},
            fmt::format("--{} has no effect on the {} view", key, name_of(series.shot.view)),
            "add --view orbit");
      }
    }

    if (out_ && !names_picture &&
        (is_range || path_text(*out_).ends_with('/') || std::filesystem::is_directory(*out_))) {
      *series.file /= "tick.png";
      series.is_numbered = true;
    }
    return series;
  }

  std::optional<Path> out_;
  std::optional<double> tick_;
  std::optional<std::string> ticks_;
  std::optional<Ticks> every_;
  std::optional<double> culling_fov_;
  std::map<std::string, std::optional<std::string>> shot_;
  bool verify_ = false;
  MapOptions map_options_;
};

}  // namespace

std::unique_ptr<Command> make_snapshot_command() { return std::make_unique<SnapshotCommand>(); }

}  // namespace voxstep::cli
