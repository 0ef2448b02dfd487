
#include "voxstep/fuzz/trial.hpp"

#include <array>
#include <cstddef>

#include "voxstep/audit/auditor.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/sim/stepper.hpp"

namespace voxstep {
namespace {

enum class CoverageKind : std::uint8_t {
  landings,
  wall_hits,
  corner_hits,
  ceiling_hits,
  step_ups,
  jumps,
  swimming_ticks,
  climbing_ticks,
  fast_moves,
  edits
};

constexpr auto enum_names(CoverageKind /*tag*/) {
  return std::to_array<std::string_view>({"landings", "wall_hits", "corner_hits", "ceiling_hits",
                                          "step_ups", "jumps", "swimming_ticks", "climbing_ticks",
                                          "fast_moves", "edits"});
}

/// Counts feats from the states alone, so that a controller's count as ours do.
class CoverageCounter final : public Listener {
 public:
  CoverageCounter(Auditor& auditor, const Player& start, double cell_size)
      : auditor_(auditor),
        cell_size_(cell_size),
        position_(start.position),
        on_ground_(start.on_ground) {}

  void on_fill(const Fill& /*fill*/) override { count(CoverageKind::edits, true); }

  void on_move(const Player& player, const Input& input) override {
    auditor_.see_move(player, input);
    const Cell& normals = player.contact_normals;
    const Vec3 travel = player.position - position_;
    // A controller that never moves seems to meet a wall at every turn.
    has_walked_ = has_walked_ || horizontal(travel) != Vec3(0);
    const bool is_new_wall =
        (normals.x != 0 && normals.x != normals_.x) || (normals.z != 0 && normals.z != normals_.z);
    const bool meets_wall = is_new_wall && has_walked_;
    count(CoverageKind::landings, player.on_ground && !on_ground_);
    count(CoverageKind::wall_hits, meets_wall);
    count(CoverageKind::corner_hits, meets_wall && normals.x != 0 && normals.z != 0);
    count(CoverageKind::ceiling_hits, normals.y < 0 && normals_.y >= 0);
    count(CoverageKind::step_ups, on_ground_ && player.on_ground && travel.y > 0.1 * cell_size_);
    count(CoverageKind::jumps, on_ground_ && !player.on_ground && travel.y > 0);
    count(CoverageKind::swimming_ticks, player.in_water);
    count(CoverageKind::climbing_ticks, player.climbing);
    count(CoverageKind::fast_moves, largest_magnitude(travel) > cell_size_);
    position_ = player.position;
    normals_ = normals;
    on_ground_ = player.on_ground;
  }

  void report(Coverage& coverage) const {
    for (std::size_t feat = 0; feat < counts_.size(); ++feat) {
      coverage.counts[name_of(static_cast<CoverageKind>(feat))] = counts_[feat];
    }
  }

 private:
  void count(CoverageKind feat, bool happened) {
    counts_[static_cast<std::size_t>(feat)] += happened ? 1U : 0U;
  }

  Auditor& auditor_;
  double cell_size_;
  Vec3 position_;
  Cell normals_{0};
  bool on_ground_;
  bool has_walked_ = false;
  std::array<std::uint64_t, words_of<CoverageKind>.size()> counts_{};
};

}  // namespace

void add_to(Coverage& total, const Coverage& part) {
  total.cases += part.cases;
  total.ticks += part.ticks;
  total.checksum += part.checksum;
  for (const auto& [name, count] : part.counts) {
    total.counts[name] += count;
  }
}

World world_of(const Draft& draft) {
  World world = draft.world;
  for (const Fill& fill : draft.blocks) {
    world.fill(fill);
  }
  return world;
}

Trial run_trial(const Draft& draft, World world, const TrialRules& rules,
                std::optional<std::uint64_t> sample) {
  const Rules physics = make_rules(draft.physics, draft.tick_rate);
  const Script script = script_of(draft.inputs);
  ControllerRun controlled;
  if (rules.controller != nullptr) {
    controlled = rules.controller->play({world, physics, draft.spawn, script},
                                        rules.audit.invariants.has(Invariant::same_twice));
  }
  // A Stepper is what `run` uses, so what it remembers is fuzzed too.
  const Mover own = rules.subject == &voxstep_itself() ? Stepper() : rules.subject->step;
  const Mover move = rules.controller != nullptr ? Puppet(controlled) : own;

  Trial trial;
  Player player = spawn_player(world, physics, draft.spawn);
  Auditor auditor(world, physics, draft.camera, rules.audit,
                  {rules.subject, rules.controller != nullptr, sample});
  CoverageCounter onlooker(auditor, player, world.cell_size());
  for (ScriptCursor cursor(script, draft.spawn.yaw, draft.spawn.pitch);;
       move(player, cursor.next(), physics, world, onlooker)) {
    auditor.see_tick(player);
    if (!sample) {
      trial.states.push_back(player);
    }
    if (auditor.violation() || player.tick == script.ticks()) {
      break;
    }
  }
  trial.violation = auditor.violation() ? auditor.violation() : controlled.second_answer;
  RunHash hash;
  hash.add(player);
  trial.coverage = {1, static_cast<std::uint64_t>(player.tick), {}, hash.value()};
  onlooker.report(trial.coverage);
  return trial;
}

}  // namespace voxstep
