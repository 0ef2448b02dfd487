#include "voxstep/sweep/sweep.hpp"

#include <mutex>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/math/rng.hpp"
#include "voxstep/reach/level_judge.hpp"
#include "voxstep/scenario/vacuous.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/numbers.hpp"

namespace voxstep {
namespace {

/// Makes variants, and builds each distinct world among them once.
class Variants {
 public:
  Variants(const ScenarioFile& file, const Matrix& grid) : file_(file), grid_(grid) {}

  Scenario make(const std::vector<std::size_t>& choices) {
    std::vector<Override> changes;
    std::vector<std::size_t> world_choices;
    for (std::size_t axis = 0; axis < choices.size(); ++axis) {
      changes.push_back({grid_.axes()[axis].path, grid_.axes()[axis].values[choices[axis]]});
      if (moves_blocks(changes.back())) {
        world_choices.push_back(choices[axis]);
      }
    }
    if (world_choices.empty()) {
      return file_.with(changes);
    }
    std::optional<BuiltWorld> world = recall(world_choices);
    Scenario scenario = file_.with(changes, world);
    const std::scoped_lock lock(mutex_);
    // Where every run has a world of its own, keeping them all would gain nothing.
    constexpr std::size_t most_chunks_kept = 50'000;
    if (!worlds_.contains(world_choices) && chunks_kept_ < most_chunks_kept) {
      chunks_kept_ += world->world.chunk_count() + 1;
      worlds_.emplace(world_choices, *world);
    }
    return scenario;
  }

 private:
  std::optional<BuiltWorld> recall(const std::vector<std::size_t>& choices) {
    const std::scoped_lock lock(mutex_);
    const auto found = worlds_.find(choices);
    return found != worlds_.end() ? std::optional(found->second) : std::nullopt;
  }

  const ScenarioFile& file_;
  const Matrix& grid_;
  std::mutex mutex_;
  std::map<std::vector<std::size_t>, BuiltWorld> worlds_;
  std::size_t chunks_kept_ = 0;
};

struct AirTimer final : Recorder {
  void on_tick(Observation& now) override {
    const Player& player = now.player();
    ticks += player.tick > 0 && !player.on_ground && !player.in_water && !player.climbing ? 1 : 0;
  }

  Ticks ticks = 0;
};

struct SweepRows {
  std::string csv;
  std::vector<std::pair<Outcome, double>> runs;
  std::optional<InputError> first_error;
  std::set<std::string> left_out;
};

void add_run(const Scenario& scenario, const SweepSettings& settings, SweepRows& rows) {
  AirTimer air;
  RunSummary summary = run_scenario(scenario, air, *settings.engine);
  if (std::ranges::any_of(scenario.expectations, is_about_level)) {
    // The runs of a sweep already keep every thread busy.
    Workers alone(1);
    add_to(summary, judge_level(scenario, *settings.engine, alone));
  }
  const Player& last = summary.last;
  const std::array<double, sweep_measures.size()> numbers{
      last.position.x,
      last.position.y,
      last.position.z,
      last.velocity.x,
      last.velocity.y,
      last.velocity.z,
      last.on_ground ? 1.0 : 0.0,
      last.health,
      static_cast<double>(last.tick),
      summary.odometer.bounds().max.y,
      static_cast<double>(air.ticks) / scenario.tick_rate};
  rows.csv += summary.failures.empty() ? "1," : "0,";
  const bool has_health = settings.engine->profile().abilities.has(Ability::health);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (has_health || sweep_measures[index] != "health") {
      append_number(rows.csv, numbers[index]);
    }
    rows.csv += ',';
  }
  for (std::string& note : settings.engine->left_out(scenario)) {
    rows.left_out.insert(std::move(note));
  }
  rows.csv += hash_text(summary.hash) + ",\n";
  rows.runs.emplace_back(summary.failures.empty() ? Outcome::passed : Outcome::failed,
                         numbers[settings.measure]);
}

void add_row(const Matrix& grid, std::size_t index, const SweepSettings& settings,
             Variants& variants, SweepRows& rows) {
  const std::vector<std::size_t> choices = grid.choices(index);
  for (std::size_t axis = 0; axis < choices.size(); ++axis) {
    const JsonValue& value = grid.axes()[axis].values[choices[axis]];
    if (value.kind == JsonValue::Kind::number) {
      append_number(rows.csv, value.number);
    } else {
      append_csv_text(rows.csv, value_label(value));
    }
    rows.csv += ',';
  }
  try {
    const Scenario scenario = variants.make(choices);
    refuse_vacuous_expectations(scenario);
    add_run(scenario, settings, rows);
  } catch (const InputError& error) {
    rows.csv += "0" + std::string(sweep_measures.size() + 2, ',');
    append_csv_text(rows.csv, error.diagnostics().front().message);
    rows.csv += '\n';
    rows.runs.emplace_back(Outcome::invalid, 0);
    rows.first_error = rows.first_error.value_or(error);
  }
}

/// A wrong path spoils every variant, and should not cost a whole sweep to find.
void require_a_valid_variant(const Matrix& grid, Variants& variants) {
  constexpr std::size_t most_tried = 1000;
  const auto total = static_cast<std::size_t>(grid.size());
  Rng rng(0);
  std::optional<InputError> first;
  for (std::size_t tried = 0; tried < std::min(total, most_tried); ++tried) {
    try {
      variants.make(grid.choices(total <= most_tried ? tried : rng.next() % total));
      return;
    } catch (const InputError& error) {
      first = first.value_or(error);
    }
  }
  throw InputError(first->diagnostics());
}

std::string sweep_header(const Matrix& grid) {
  std::string header;
  for (const Axis& axis : grid.axes()) {
    append_csv_text(header, axis.name);
    header += ',';
  }
  return fmt::format("{}passed,{},hash,error\n", header, fmt::join(sweep_measures, ","));
}

}  // namespace

SweepResult run_sweep(const ScenarioFile& file, const Matrix& grid, const SweepSettings& settings,
                      Workers& workers, const SweepListener& listener) {
  Variants variants(file, grid);
  require_a_valid_variant(grid, variants);
  const auto total = static_cast<std::size_t>(grid.size());
  const std::size_t own = shard_size(settings.shard, total);
  const std::size_t batch = std::clamp<std::size_t>(own / (16 * workers.jobs()), 1, 32);
  SweepResult result{std::vector(total, Outcome::not_run), std::vector(total, 0.0)};
  listener(sweep_header(grid), 0);

  const auto work = [&](std::size_t number) {
    SweepRows rows;
    for (std::size_t run = number * batch; run < std::min(own, (number + 1) * batch); ++run) {
      add_row(grid, shard_item(settings.shard, run), settings, variants, rows);
    }
    return rows;
  };
  std::size_t done = 0;
  workers.in_order((own + batch - 1) / batch, work, [&](const SweepRows& rows) {
    for (const auto& run : rows.runs) {
      const std::size_t index = shard_item(settings.shard, done++);
      std::tie(result.outcomes[index], result.measures[index]) = run;
    }
    result.first_error = result.first_error ? result.first_error : rows.first_error;
    result.left_out.insert(rows.left_out.begin(), rows.left_out.end());
    listener(rows.csv, done);
    return true;
  });
  return result;
}

}  // namespace voxstep
