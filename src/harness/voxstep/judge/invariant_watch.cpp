#include <cstddef>
#include <memory>
#include <optional>

#include <fmt/format.h>

#include "voxstep/audit/auditor.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/controller/controller.hpp"
#include "voxstep/judge/watch.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {
namespace {

class InvariantWatch final : public Watch {
 public:
  InvariantWatch(const InvariantExpectation& rule, const ControllerRun* controlled)
      : settings_(settings_for(rule, controlled != nullptr)), controlled_(controlled) {}

  TickWindow window() const override { return all_ticks; }

  void see_move(const Player& player, const Input& input) override {
    auditor_->see_move(player, input);
  }

  void see_tick(Observation& now) override {
    const Simulation& simulation = now.simulation();
    if (!auditor_) {
      camera_ = now.camera().settings;
      auditor_.emplace(simulation.world(), simulation.rules(), camera_, settings_,
                       AuditScope{.is_controller = controlled_ != nullptr});
    }
    auditor_->see_tick(simulation.player());
  }

  std::optional<Mismatch> verdict(const EventLog& /*log*/, Ticks /*last_tick*/) const override {
    std::optional<Violation> violation = auditor_->violation();
    if (!violation && controlled_ != nullptr && settings_.invariants.has(Invariant::same_twice)) {
      violation = controlled_->second_answer;
    }
    if (!violation) {
      return std::nullopt;
    }
    const InvariantSpec& spec = invariant_specs()[static_cast<std::size_t>(violation->invariant)];
    return Mismatch{fmt::format("{}. {}", name_of(spec.invariant), spec.meaning),
                    fmt::format("at tick {}, {}", violation->tick, violation->what),
                    violation->tick,
                    {},
                    spec.invariant};
  }

 private:
  AuditSettings settings_;
  const ControllerRun* controlled_;
  CameraSettings camera_;
  std::optional<Auditor> auditor_;
};

}  // namespace

std::unique_ptr<Watch> make_watch(const InvariantExpectation& rule,
                                  const ControllerRun* controlled) {
  return std::make_unique<InvariantWatch>(rule, controlled);
}

}  // namespace voxstep
