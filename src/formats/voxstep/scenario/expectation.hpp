#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/io/source.hpp"
#include "voxstep/math/interval.hpp"
#include "voxstep/observe/columns.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/scenario/way_request.hpp"
#include "voxstep/trace/comparison.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {

constexpr Interval any_number{-std::numeric_limits<double>::infinity(),
                              std::numeric_limits<double>::infinity()};
constexpr double default_tolerance = 1e-6;

/// What a Datum should be: none, a flag, a number, a vector, or one of some names.
struct ExpectedValue {
  using Vector = std::array<Interval, 3>;
  using Names = std::vector<std::string>;

  std::variant<std::monostate, bool, Interval, Vector, Names> value;
  double tolerance = default_tolerance;
};

/// Both ends are included.
struct TickWindow {
  Ticks first = 0;
  Ticks last = 0;
  Ticks last_named = 0;  ///< The latest that was written, and not left to the end of the run.
};

constexpr TickWindow all_ticks{0, std::numeric_limits<Ticks>::max()};

inline bool contains(const TickWindow& window, Ticks tick) {
  return tick >= window.first && tick <= window.last;
}

enum class When : std::uint8_t { end, always, eventually };

constexpr auto enum_names(When /*tag*/) {
  return std::to_array<std::string_view>({"end", "always", "eventually"});
}

struct BlockIn {
  Cell cell;
};

struct VerdictOn {
  Cell chunk;
};

struct StateCheck {
  std::variant<const Column*, BlockIn, VerdictOn> subject;
  ExpectedValue wanted;
};

/// Checks that hold together on every tick of a window, or on at least one.
struct StateExpectation {
  TickWindow window;
  bool eventually = false;
  std::vector<StateCheck> checks;
  bool is_at_end = false;  ///< The window is then the run's last tick, whenever that comes.
};

struct FieldCheck {
  std::string_view name;
  ExpectedValue wanted;
};

struct EventPattern {
  EventType type = EventType::jump;
  TickWindow window;
  std::vector<FieldCheck> fields;
};

struct CountExpectation {
  EventPattern pattern;
  Interval count{1, any_number.max};
};

/// Events that come in this order, with any others between.
struct OrderExpectation {
  std::vector<EventPattern> patterns;
};

/// The run follows a recording, and is as long.
struct TraceExpectation {
  std::shared_ptr<const Trace> trace{};
  std::vector<const Column*> columns{};
  TickWindow window;
  Tolerances tolerances;
  bool has_chosen_columns = false;
};

struct InvariantExpectation {
  AuditSettings settings{};
  bool takes_all = false;  ///< Besides those named, the usual ones for the engine in use.
};

enum class LevelQuestion : std::uint8_t { can_reach, cannot_reach, traps };

constexpr auto enum_names(LevelQuestion /*tag*/) {
  return std::to_array<std::string_view>({"can_reach", "cannot_reach", "traps"});
}

/// About the level and not the run: a search decides it, whatever the inputs are.
struct LevelExpectation {
  LevelQuestion question = LevelQuestion::can_reach;
  WayRequest request{};
  Interval traps{0, 0};
};

struct Expectation {
  Place place;
  std::string name;
  std::variant<StateExpectation, CountExpectation, OrderExpectation, TraceExpectation,
               InvariantExpectation, LevelExpectation>
      rule;
};

inline bool is_about_level(const Expectation& expectation) {
  return std::holds_alternative<LevelExpectation>(expectation.rule);
}

inline bool expects_invariants(const std::vector<Expectation>& expectations) {
  return std::ranges::any_of(expectations, [](const Expectation& entry) {
    return std::holds_alternative<InvariantExpectation>(entry.rule);
  });
}

}  // namespace voxstep
