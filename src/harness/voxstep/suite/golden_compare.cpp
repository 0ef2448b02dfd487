#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/suite/golden.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {
namespace {

/// The first place at which the two runs part.
struct Divergence {
  Ticks tick;
  Place place;
  std::string expected;
  std::string actual;
};

bool takes_tolerance(const GoldenLine& line, std::string_view name) {
  DatumKind kind = name == "position" ? DatumKind::vector : DatumKind::word;
  if (const Column* column = line.event.empty() ? column_headed(name) : nullptr) {
    kind = column->field.kind;
  }
  for (const EventSpec& spec : event_specs()) {
    const auto field = std::ranges::find(spec.fields, name, &FieldSpec::name);
    kind = spec.name == line.event && field != spec.fields.end() ? field->kind : kind;
  }
  return kind == DatumKind::number || kind == DatumKind::vector;
}

bool numbers_agree(std::string_view a, std::string_view b, double tolerance) {
  return std::ranges::equal(split_at(a, ","), split_at(b, ","),
                            [&](std::string_view x, std::string_view y) {
                              const auto first = parse_number(x);
                              const auto second = parse_number(y);
                              return first && second && std::abs(*first - *second) <= tolerance;
                            });
}

std::optional<Divergence> compare_fields(const GoldenLine& golden, const GoldenLine& actual,
                                         double tolerance) {
  std::vector<std::string> expected;
  std::vector<std::string> found;
  for (const auto& [name, value] : golden.fields) {
    const auto field = std::ranges::find(actual.fields, name, &GoldenLine::Field::name);
    const std::string_view other = field != actual.fields.end() ? field->value : "nothing";
    if (value != other && name != "hash" &&
        !numbers_agree(value, other, takes_tolerance(golden, name) ? tolerance : 0)) {
      expected.push_back(fmt::format("{} = {}", name, value));
      found.push_back(fmt::format("{} = {}", name, other));
    }
  }
  if (expected.empty()) {
    return std::nullopt;
  }
  const std::string subject = golden.event.empty() ? "" : fmt::format("{} with ", golden.event);
  return Divergence{golden.tick, golden.place,
                    fmt::format("{}{}", subject, fmt::join(expected, ", ")),
                    fmt::format("{}{}", subject, fmt::join(found, ", "))};
}

std::optional<Divergence> compare_states(const GoldenRun& golden, const GoldenRun& actual,
                                         double tolerance) {
  const Ticks shared_end = std::min(golden.end.tick, actual.end.tick);
  const bool same_length = golden.end.tick == actual.end.tick;
  for (std::size_t row = 0; row < std::min(golden.states.size(), actual.states.size()); ++row) {
    const GoldenLine& kept = golden.states[row];
    const GoldenLine& line = actual.states[row];
    if (kept.tick != line.tick) {
      if (!same_length && std::min(kept.tick, line.tick) == shared_end) {
        break;
      }
      return Divergence{std::min(kept.tick, line.tick), kept.place,
                        fmt::format("tick {} next", kept.tick),
                        fmt::format("tick {}; was the golden edited?", line.tick)};
    }
    if (auto divergence = compare_fields(kept, line, tolerance)) {
      return divergence;
    }
    if (golden.form.every > 1 && tolerance == 0 &&
        kept.fields.back().value != line.fields.back().value) {
      return Divergence{kept.tick, kept.place, fmt::format("hash = {}", kept.fields.back().value),
                        fmt::format("hash = {}", line.fields.back().value)};
    }
  }
  if (!same_length) {
    return Divergence{shared_end + 1, golden.end.place,
                      "a run of " + counted(golden.end.tick, "tick"),
                      counted(actual.end.tick, "tick")};
  }
  return compare_fields(golden.end, actual.end, 0);
}

/// Pairs events by their tick and type, in order.
class EventPairing {
 public:
  EventPairing(const GoldenRun& golden, const GoldenRun& actual, double tolerance) {
    std::map<std::pair<Ticks, std::string_view>, std::deque<const GoldenLine*>> unpaired;
    for (const GoldenLine& event : actual.events) {
      unpaired[{event.tick, event.event}].push_back(&event);
    }
    std::set<const GoldenLine*> paired;
    for (const GoldenLine& event : golden.events) {
      std::deque<const GoldenLine*>& candidates = unpaired[{event.tick, event.event}];
      if (candidates.empty()) {
        went_.push_back(&event);
        keep_earliest(Divergence{event.tick, event.place, std::string(event.event),
                                 fmt::format("no {}", event.event)});
      } else {
        keep_earliest(compare_fields(event, *candidates.front(), tolerance));
        paired.insert(candidates.front());
        candidates.pop_front();
      }
    }
    for (const GoldenLine& event : actual.events) {
      if (!paired.contains(&event)) {
        came_.push_back(&event);
        const auto next =
            std::ranges::lower_bound(golden.states, event.tick, {}, &GoldenLine::tick);
        keep_earliest(Divergence{event.tick,
                                 next != golden.states.end() ? next->place : golden.end.place,
                                 fmt::format("no {}", event.event), std::string(event.event)});
      }
    }
  }

  const std::optional<Divergence>& first() const { return first_; }

  std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    for (const auto& [verb, events] : {std::pair("went", &went_), {"came", &came_}}) {
      constexpr std::size_t most_listed = 8;
      std::vector<std::string> names;
      for (const GoldenLine* event :
           std::span(*events).first(std::min(events->size(), most_listed))) {
        names.push_back(fmt::format("{} at tick {}", printable(event->event), event->tick));
      }
      if (events->size() > most_listed) {
        names.push_back(fmt::format("and {} more", events->size() - most_listed));
      }
      if (!names.empty()) {
        notes.push_back(fmt::format("events that {}: {}", verb, fmt::join(names, ", ")));
      }
    }
    return notes;
  }

 private:
  void keep_earliest(std::optional<Divergence> divergence) {
    if (divergence && (!first_ || divergence->tick < first_->tick)) {
      first_ = std::move(divergence);
    }
  }

  std::optional<Divergence> first_;
  std::vector<const GoldenLine*> went_;
  std::vector<const GoldenLine*> came_;
};

}  // namespace

std::optional<Failure> compare_with_golden(const GoldenRun& golden, const GoldenRun& actual,
                                           double tolerance) {
  const EventPairing events(golden, actual, tolerance);
  std::optional<Divergence> first = compare_states(golden, actual, tolerance);
  if (events.first() && (!first || events.first()->tick < first->tick)) {
    first = events.first();
  }
  if (!first) {
    return std::nullopt;
  }
  Mismatch mismatch{
      printable(first->expected) + (tolerance > 0 ? fmt::format(" (within {})", tolerance) : ""),
      printable(first->actual), first->tick, events.notes()};
  if (const Ticks every = golden.form.every; every > 1 && first->tick > 0) {
    mismatch.notes.push_back(fmt::format(
        "this golden keeps one tick in {}, so the change may have begun any time after tick {}",
        every, (first->tick - 1) / every * every));
  }
  return Failure{locate(first->place),
                 fmt::format("the run differs from its golden at tick {}", first->tick),
                 std::move(mismatch)};
}

}  // namespace voxstep
