#include "voxstep/fuzz/failure.hpp"

#include <tuple>

#include <fmt/format.h>

namespace voxstep {

std::string mover_of(const EngineProfile& profile, const Physics& physics) {
  return profile.name.empty() ? std::string(name_of(physics.collider)) : profile.name;
}

std::string kind_of(const Violation& violation, const std::string& mover) {
  constexpr std::array endings{"-undecided", "-shallow", ""};
  return fmt::format("{}-{}{}{}{}{}{}", name_of(violation.invariant), mover,
                     violation.surface.empty() ? "" : "-", violation.surface,
                     violation.exception.empty() ? "" : "-", violation.exception,
                     endings[static_cast<std::size_t>(violation.severity)]);
}

std::uint64_t cases_of(const FuzzFailure& failure) {
  std::uint64_t total = 0;
  for (const auto& [kind, count] : failure.kinds) {
    total += count;
  }
  return total;
}

Status status_of(const FuzzFailure& failure) {
  if (failure.violation.severity == Severity::undecided) {
    return Status::undecided;
  }
  return failure.known_failure.empty() ? Status::failed : Status::known;
}

std::string message_of(const FuzzFailure& failure) {
  return fmt::format("{} tick {}, {}",
                     failure.violation.invariant == Invariant::answers ? "by" : "at",
                     failure.violation.tick, failure.violation.what);
}

bool share_a_cause(const FuzzFailure& a, const FuzzFailure& b) {
  const auto cause_of = [](const FuzzFailure& failure) {
    return std::tie(failure.violation.invariant, failure.violation.severity, failure.mover,
                    failure.condition.cause);
  };
  return kind_of(a) == kind_of(b) || (cause_of(a) == cause_of(b) && !a.condition.cause.empty() &&
                                      a.violation.invariant != Invariant::answers);
}

bool is_worse(const FuzzFailure& a, const FuzzFailure& b) {
  // In rising order of harm to a game; the rest come before these.
  constexpr std::array harmful{Invariant::never_inside, Invariant::in_bounds,
                               Invariant::never_through, Invariant::finite, Invariant::answers};
  const auto rank = [&](const FuzzFailure& failure) {
    const auto found = std::ranges::find(harmful, failure.violation.invariant);
    return std::tuple(status_of(failure), failure.violation.severity,
                      found == harmful.end() ? -1 : found - harmful.begin(),
                      failure.violation.depth.value_or(0));
  };
  return rank(a) > rank(b);
}

}  // namespace voxstep
