#include "voxstep/diff/run_source.hpp"

#include <system_error>

#include "voxstep/json/parse.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/scenario/open_level.hpp"
#include "voxstep/trace/lines.hpp"
#include "voxstep/trace/read_trace.hpp"

namespace voxstep {

RunSource open_run(const std::filesystem::path& path, const Overrides& overrides,
                   std::optional<Doors> as_level) {
  if (as_level && is_model_file(path)) {
    return open_level(path, overrides, *as_level).scenario();
  }
  std::error_code ignored;
  Lines lines(std::filesystem::is_directory(path, ignored) ? path / "trajectory.csv" : path);
  if (starts_like_a_trace(lines)) {
    return read_trace(lines);
  }
  // Not opened again, since a pipe can be read only once.
  const auto sources = std::make_shared<Sources>();
  JsonValue file = parse_json(sources->add_text(lines.name(), lines.rest(), path.parent_path()));
  return as_level ? open_level(std::move(file), overrides, *as_level, sources).scenario()
                  : ScenarioFile(std::move(file), overrides, sources).scenario();
}

void number_rows(std::span<RunSource> runs) {
  std::optional<double> rate;
  for (const RunSource& run : runs) {
    const auto* scenario = std::get_if<Scenario>(&run);
    if (scenario != nullptr || !rate) {
      rate = scenario != nullptr ? scenario->tick_rate : std::get<Trace>(run).tick_rate();
    }
  }
  for (RunSource& run : runs) {
    if (auto* trace = std::get_if<Trace>(&run)) {
      trace->number_rows(rate);
    }
  }
}

RunCursor::RunCursor(const RunSource& run, const Engine& engine)
    : trace_(std::get_if<Trace>(&run)) {
  if (trace_ == nullptr) {
    playback_.emplace(std::get<Scenario>(run), engine);
  }
}

void RunCursor::advance() {
  finished_ = playback_ ? playback_->finished() : row_ + 1 == trace_->size();
  if (finished_) {
    return;
  }
  if (playback_) {
    playback_->skip_to(tick() + 1);
  } else {
    ++row_;
  }
}

}  // namespace voxstep
