#include "voxstep/measure/measure.hpp"

#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::cli {
namespace {

/// One player to measure.
struct Subject {
  std::optional<Path> path{};
  Overrides overrides{};
  std::string label{};
  const Engine* engine = nullptr;
  bool is_one_of_presets = false;
};

bool sets(const Override& change, std::string_view key) {
  return change.path.size() == 1 && same_name(change.path.front(), key);
}

/// A list of tick rates or of presets gives a subject for each.
std::vector<Subject> with_change(const std::vector<Subject>& subjects,
                                 const std::string& assignment) {
  Sources sources;
  const Override change = parse_override(assignment, sources);
  Overrides each;
  if (sets(change, "tick_rate") || sets(change, "preset")) {
    for (const JsonValue& item : change.value.children()) {
      each.push_back(change.path.front() + "=" + argument_text(item));
    }
  }
  std::vector<Subject> changed;
  for (const Subject& subject : subjects) {
    for (const std::string& one : each.empty() ? Overrides{assignment} : each) {
      changed.emplace_back(subject).overrides.push_back(one);
      changed.back().is_one_of_presets |= each.size() > 1 && sets(change, "preset");
    }
  }
  return changed;
}

class MeasureCommand final : public Command {
 public:
  Help help() const override {
    return {"measure",
            "Say what a player can do: its speeds, jump, highest ledge and longest gap",
            {"voxstep measure", "voxstep measure jump.json --versus physics.gravity=25",
             "voxstep measure --set preset=walker --set tick_rate=20,60,144"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {{"scenarios", "FILE", "Take the tuning from these, and not from the preset", &paths_,
          false, true},
         {"--versus", "PATH=VALUE", "Add the first again with this change; may be repeated",
          &versus_},
         parallel_.jobs_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    const std::vector<Subject> subjects = read_subjects();
    std::vector<Measurement> columns;
    Workers(parallel_.jobs())
        .in_order(
            subjects.size(), [&](std::size_t index) { return measurement_of(subjects[index]); },
            [&](const Measurement& column) {
              columns.push_back(column);
              return true;
            });
    print(json_ ? measurements_json(columns) : measurements_text(columns));
    return Exit::held;
  }

 private:
  static Measurement measurement_of(const Subject& subject) {
    const Draft tuning = draft_like(subject.path ? load_scenario(*subject.path, subject.overrides)
                                                 : empty_scenario(subject.overrides));
    const Testbed testbed(*subject.engine, tuning);
    const std::string& engine = subject.engine->profile().name;
    const std::string preset(tuning.preset->name);
    std::string name = engine.empty() ? preset : engine;
    if (subject.path) {
      name = path_text(*subject.path) + (subject.is_one_of_presets ? ", " + preset : "");
    }
    return {subject.label.empty() ? name : subject.label, tuning.tick_rate, finest_for(testbed),
            measure(testbed, finest_for(testbed))};
  }

  std::vector<Subject> read_subjects() {
    const Engine* engine = &engine_options_.engine();
    std::vector<Subject> subjects(std::max(paths_.size(), std::size_t{1}), {.engine = engine});
    for (std::size_t index = 0; index < paths_.size(); ++index) {
      subjects[index].path = paths_[index];
    }
    for (const std::string& assignment : overrides_) {
      subjects = with_change(subjects, assignment);
    }
    for (const std::string& assignment : versus_) {
      for (Subject& other : with_change({subjects.front()}, assignment)) {
        other.label = other.overrides.back();
        // A preset is a tuning of voxstep's own player, and means nothing to another.
        Sources sources;
        other.engine =
            sets(parse_override(assignment, sources), "preset") ? &built_in_engine() : engine;
        subjects.push_back(std::move(other));
      }
    }
    if (subjects.size() > 1 && std::ranges::count(paths_, "-") > 0) {
      throw InputError(Place{}, "standard input can be read only once, and so gives one column");
    }
    return subjects;
  }

  std::vector<Path> paths_;
  std::vector<std::string> versus_;
  EngineOptions engine_options_;
  ParallelOptions parallel_;
};

}  // namespace

std::unique_ptr<Command> make_measure_command() { return std::make_unique<MeasureCommand>(); }

}  // namespace voxstep::cli
