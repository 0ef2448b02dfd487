#include "voxstep/reach/level_judge.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/judge/phrases.hpp"
#include "voxstep/reach/reports.hpp"
#include "voxstep/run/left_out.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

struct FeetRecorder final : Recorder {
  void on_tick(Observation& now) override { path.push_back(now.player().position); }

  std::vector<Vec3> path;
};

std::string place_text(const Goal& goal) {
  return goal.box.min == goal.box.max
             ? rounded(goal.box.min)
             : fmt::format("the box {} to {}", rounded(goal.box.min), rounded(goal.box.max));
}

std::string request_text(const WayRequest& request) {
  const std::int64_t shunned = std::ssize(request.avoid);
  return "to " + place_text(*request.goal) +
         (request.via.empty() ? "" : " via " + counted(std::ssize(request.via), "place")) +
         (shunned == 0 ? "" : ", avoiding " + counted(shunned, "place")) +
         (request.hazards.empty() ? "" : ", clear of hazards");
}

/// Why no level at all would let the feet get there, which makes "no way" worth nothing.
std::string why_hopeless(const Goal& target, const WayRequest& request, const Scenario& scenario) {
  const Box reach = grown(target.box, Vec3(target.radius));
  const auto covers = [&](const Goal& avoided) { return hull(avoided.box, reach) == avoided.box; };
  if (std::ranges::any_of(request.avoid, covers)) {
    return place_text(target) + " is within a place to avoid";
  }
  // A body at the very side of a cell is still half inside it.
  const World& world = scenario.world;
  const Box box = placed_goal({reach, 0}, scenario.placement).box;
  const Vec3 inset = glm::min(Vec3(1e-3, 0, 1e-3) * world.cell_size(), (box.max - box.min) / 2.0);
  const CellRange cells{world.cell_at(box.min + inset), world.cell_at(box.max - inset)};
  constexpr double most_cells = 4096;
  bool is_buried = !may_edit(request.allowed) && cell_count(cells) <= most_cells;
  for_each_cell(is_buried ? cells : CellRange(), [&](const Cell& cell) {
    const BlockType& type = world.types()[world.block_at(cell)];
    is_buried = is_buried && type.kind == BlockKind::solid && is_whole_cube(type);
  });
  return is_buried
             ? place_text(target) + " is inside solid blocks, and a goal is a place for the feet"
             : "";
}

/// Why a search that ran out of places might have missed the target in any level.
std::string why_blind(const Goal& target, const Survey& survey) {
  if (got_nowhere(survey)) {
    return "the player found nowhere to stand at all";
  }
  const Vec3 size = target.box.max - target.box.min + 2 * target.radius;
  const Cell is_thin(glm::lessThan(size, Vec3(survey.resolution / 10)));
  return is_thin.x + is_thin.y + is_thin.z > 1
             ? place_text(target) + R"( is too small to be sure of hitting; give a larger "within")"
             : "";
}

/// Decides one expectation.
class LevelTest {
 public:
  LevelTest(const Scenario& scenario, const LevelExpectation& rule, const Engine& engine,
            Workers& workers)
      : scenario_(scenario), rule_(rule), workers_(workers) {
    evidence_.settings = {.request = rule.request, .engine = &engine};
  }

  std::optional<Mismatch> decide() {
    std::optional<Mismatch> mismatch =
        rule_.question == LevelQuestion::traps ? decide_traps() : decide_way();
    evidence_.holds = !mismatch;
    return mismatch;
  }

  LevelEvidence& evidence() { return evidence_; }
  /// The invariants that the way broke, with an engine that is always audited.
  const std::vector<Failure>& faults() const { return faults_; }
  /// A way that was found rests only on what it touches itself.
  std::vector<std::string> left_out() const {
    return left_out_of_way_ ? left_out_notes(*left_out_of_way_, "the way")
                            : left_out_notes(evidence_.survey.left_out, "the search");
  }

 private:
  /// A search that makes for the goal finds most ways sooner, but only a survey can say no.
  void search_for_way() {
    const Effort& effort = evidence_.settings.engine->profile().effort;
    const bool edits = may_edit(rule_.request.allowed);
    const Ticks budget =
        rule_.request.budget.value_or(edits ? effort.solve_budget : effort.survey_budget);
    SolveSettings settings = evidence_.settings;
    settings.request.budget =
        edits ? budget : std::clamp(budget / 4, Ticks{1}, effort.solve_budget / 8);
    const Solution quick = solve(scenario_, settings, workers_, [](const Solution&) {});
    Survey& survey = evidence_.survey;
    if (quick.inputs || edits) {
      static_cast<Solution&>(survey) = quick;
      survey.end = quick.inputs ? SurveyEnd::at_goal : SurveyEnd::out_of_budget;
      return;
    }
    settings.request.budget = std::max(budget - quick.ticks_spent, Ticks{1});
    survey = survey_level(scenario_, settings, SurveyAim::goal, workers_);
    survey.ticks_spent += quick.ticks_spent;
    survey.closest = std::min(survey.closest, quick.closest, is_nearer);
  }

  RunSummary replay_way() {
    auto [run, path] = trace_way(scenario_, evidence_.settings, *evidence_.survey.inputs);
    evidence_.path = std::move(path);
    faults_ = run.failures;
    left_out_of_way_ = run.left_out;
    return run;
  }

  Mismatch undecided(std::string expected) const {
    const bool edits = may_edit(rule_.request.allowed);
    Mismatch mismatch{.expected = std::move(expected),
                      .actual = edits ? "none found within the budget, and a level that the player "
                                        "can change never runs out of places"
                                      : ending_text(evidence_.survey, scenario_.placement),
                      .is_undecided = true};
    if (evidence_.survey.end == SurveyEnd::out_of_budget && !edits) {
      mismatch.notes.emplace_back(R"(a larger "budget" may decide it)");
    }
    return mismatch;
  }

  std::optional<Mismatch> decide_way() {
    const WayRequest& request = rule_.request;
    const bool wants_way = rule_.question == LevelQuestion::can_reach;
    const std::string expected = (wants_way ? "a way " : "no way ") + request_text(request);
    search_for_way();
    const Survey& survey = evidence_.survey;
    if (survey.inputs) {
      const RunSummary run = replay_way();
      const std::string way =
          fmt::format("{} s long, ending at {}; {}", rounded(run.seconds),
                      rounded(scenario_.placement.written_point(run.last.position)),
                      difficulty_text(jump_windows(scenario_, evidence_.settings, *survey.inputs),
                                      scenario_.placement));
      evidence_.summary = fmt::format("a way {}: {}", request_text(request), way);
      return wants_way ? std::nullopt : std::optional(Mismatch{expected, "there is one, " + way});
    }

    const std::string closest =
        "the closest was " + approach_text(survey.closest, request, scenario_.placement);
    if (survey.end != SurveyEnd::exhausted) {
      Mismatch mismatch = undecided(expected);
      mismatch.notes.insert(mismatch.notes.begin(), closest);
      evidence_.summary = fmt::format("no way {} yet: {}", request_text(request), mismatch.actual);
      return mismatch;
    }
    const std::string ending = ending_text(survey, scenario_.placement);
    evidence_.summary = fmt::format("no way {}: {}", request_text(request), ending);
    const Goal& missed = survey.closest.stage < request.via.size()
                             ? request.via[survey.closest.stage]
                             : *request.goal;
    std::vector<std::string> doubts{why_hopeless(missed, request, scenario_),
                                    why_blind(missed, survey)};
    std::erase(doubts, "");
    if (wants_way) {
      doubts.push_back(ending);
      return Mismatch{.expected = expected, .actual = "none; " + closest, .notes = doubts};
    }
    if (!doubts.empty()) {
      return Mismatch{.expected = expected,
                      .actual = "none, but that shows nothing: " + doubts.front(),
                      .is_undecided = true};
    }
    return std::nullopt;
  }

  std::optional<Mismatch> decide_traps() {
    const std::string expected =
        fmt::format("{} with no way {}back to the spawn",
                    rule_.traps.max == 0 ? "no cell" : phrase(rule_.traps) + " cells",
                    rule_.request.goal ? "to the goal or " : "");
    Survey& survey = evidence_.survey;
    survey = survey_level(scenario_, evidence_.settings, SurveyAim::whole_level, workers_);
    const bool misses_goal = rule_.request.goal && !survey.inputs;
    survey.inputs.reset();
    const std::string ending = ending_text(survey, scenario_.placement);
    if (survey.end != SurveyEnd::exhausted) {
      evidence_.summary = "traps undecided: " + ending;
      return undecided(expected);
    }
    const std::vector<StandingCell> traps = cells_with(survey, &StandingCell::is_trap);
    const std::string found = cells_text(traps, scenario_.placement);
    evidence_.summary = fmt::format("traps: {}; {}", found, ending);
    if (survey.cells.empty()) {
      return Mismatch{.expected = expected,
                      .actual = "the player found nowhere to stand at all",
                      .is_undecided = true};
    }
    if (misses_goal) {
      return Mismatch{.expected = expected,
                      .actual = "no way to the goal at all; the closest was " +
                                approach_text(survey.closest, rule_.request, scenario_.placement),
                      .notes = {ending}};
    }
    const auto count = static_cast<double>(traps.size());
    if (count >= rule_.traps.min && count <= rule_.traps.max) {
      return std::nullopt;
    }
    Mismatch mismatch{.expected = expected, .actual = found, .notes = {ending}};
    if (!traps.empty()) {
      auto [settings, inputs] = way_to(traps.front(), survey, scenario_, evidence_.settings);
      evidence_.settings = std::move(settings);
      survey.inputs = std::move(inputs);
      replay_way();
      if (!rule_.request.goal) {
        mismatch.notes.emplace_back(R"(if the level is meant to lead one way, give its "goal")");
      }
    }
    return mismatch;
  }

  const Scenario& scenario_;
  const LevelExpectation& rule_;
  Workers& workers_;
  LevelEvidence evidence_;
  std::vector<Failure> faults_;
  std::optional<Mechanics> left_out_of_way_;
};

void judge_one(const Scenario& scenario, std::size_t index, const Engine& engine, Workers& workers,
               const EvidenceKeeper& keep, Judgement& judgement) {
  const Expectation& expectation = scenario.expectations[index];
  LevelTest test(scenario, std::get<LevelExpectation>(expectation.rule), engine, workers);
  std::optional<Mismatch> mismatch;
  try {
    mismatch = test.decide();
  } catch (const InputError& error) {
    const Diagnostic& cause = error.diagnostics().front();
    throw InputError(expectation.place, cause.message, cause.help);
  }
  LevelEvidence& evidence = test.evidence();
  evidence.expectation = index;
  ++judgement.checked;
  judgement.searches.push_back(evidence.summary);
  std::ranges::move(test.left_out(), std::back_inserter(judgement.not_checked));
  for (const Failure& fault : test.faults()) {
    const std::string broken = fault.mismatch.expected + "; " + fault.mismatch.actual;
    if (mismatch) {
      mismatch->notes.push_back("the way rests on a fault: expected " + broken);
    } else {
      judgement.not_checked.push_back(
          fmt::format("whether expectation {} holds without a fault that its way has: expected {}",
                      index + 1, broken));
    }
  }
  const std::string kept = keep ? keep(evidence) : "";
  if (mismatch) {
    if (!kept.empty()) {
      mismatch->notes.push_back(kept);
    }
    judgement.failures.push_back({locate(expectation.place), expectation.name, *mismatch});
  }
}

}  // namespace

Judgement judge_level(const Scenario& scenario, const Engine& engine, Workers& workers,
                      const EvidenceKeeper& keep) {
  Judgement judgement;
  // The run says that this is the wrong engine, and nothing else counts then.
  if (wrong_engine(scenario, engine.profile())) {
    return judgement;
  }
  for (std::size_t index = 0; index < scenario.expectations.size(); ++index) {
    if (is_about_level(scenario.expectations[index])) {
      judge_one(scenario, index, engine, workers, keep, judgement);
    }
  }
  return judgement;
}

std::pair<RunSummary, std::vector<Vec3>> trace_way(const Scenario& scenario,
                                                   const SolveSettings& settings,
                                                   const std::vector<Segment>& inputs) {
  Scenario solved = scenario;
  solved.script = script_of(inputs);
  solved.waits.clear();
  solved.played.reset();
  FeetRecorder recorder;
  RunSummary run = confirm_solution(std::move(solved), settings, recorder);
  return {std::move(run), std::move(recorder.path)};
}

}  // namespace voxstep
