#include <cstddef>
#include <memory>
#include <optional>

#include <fmt/format.h>

#include "voxstep/audit/auditor.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/judge/watch.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {
namespace {

class InvariantWatch final : public Watch {
 public:
  InvariantWatch(const InvariantExpectation& rule, const AuditedRun& run)
      : auditor_(run, settings_for(rule, run.engine.profile())) {}

  TickWindow window() const override { return all_ticks; }
  void see_move(const Player& player, const Input& input) override {
    auditor_.see_move(player, input);
  }
  void see_tick(Observation& /*now*/) override { auditor_.see_tick(); }
  void see_end(Observation& /*now*/) override { auditor_.see_end(); }

  std::optional<Mismatch> verdict(const EventLog& /*log*/, Ticks /*last_tick*/) const override {
    const std::optional<Violation> violation = auditor_.verdict();
    if (!violation) {
      return std::nullopt;
    }
    const InvariantSpec& spec = spec_of(violation->invariant);
    return Mismatch{fmt::format("{}. {}", name_of(spec.invariant), spec.meaning),
                    fmt::format("at tick {}, {}", violation->tick, violation->what),
                    violation->tick,
                    {},
                    spec.invariant,
                    violation->severity == Severity::undecided,
                    violation->length,
                    violation->landmarks};
  }

  bool checked_anything() const override { return !auditor_.checked().empty(); }
  std::vector<std::string> not_checked() const override { return auditor_.not_checked(); }

 private:
  Auditor auditor_;
};

}  // namespace

std::unique_ptr<Watch> make_watch(const InvariantExpectation& rule, const AuditedRun& run) {
  return std::make_unique<InvariantWatch>(rule, run);
}

}  // namespace voxstep
