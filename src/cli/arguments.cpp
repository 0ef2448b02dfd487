#include "cli/arguments.hpp"

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "voxstep/json/overrides.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/scenario/way_values.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/trace/selection.hpp"

namespace voxstep::cli {

void read_option(std::string_view name, const std::optional<std::string>& text,
                 const Node::Reader& read) {
  if (!text) {
    return;
  }
  Sources sources;
  const Place place{&sources.add_argument(std::string(name) + " " + *text), 0};
  read_value(parse_argument(*text, place), read);
}

void read_number(std::string_view name, std::optional<double> number, const Form& form) {
  if (number) {
    Sources sources;
    const Place place{&sources.add_argument(fmt::format("{} {}", name, *number)), 0};
    read_value({JsonValue::Kind::number, place, *number}, form.read);
  }
}

void read_option_as_key(const std::string& key, const std::optional<std::string>& text,
                        const Keys::Declare& declare) {
  read_option("--" + key, text, [&](const Node& node) {
    JsonValue object{JsonValue::Kind::object, node.value().place};
    add_member(object, json_text(key, object.place), node.value());
    Keys::read(node.in_other_file(object), declare);
  });
}

Option tick_option(std::optional<double>& tick, std::string help) {
  return {"--tick", "N", std::move(help), Number{form::number(tick, any_number)}};
}

Ticks read_tick(std::optional<double> typed, const Scenario& scenario, Ticks usual) {
  read_number("--tick", typed,
              form::whole(usual, {0, static_cast<double>(scenario.script.ticks())}));
  return usual;
}

TickWindow read_tick_range(const std::optional<std::string>& text, const TickWindow& allowed) {
  if (!text) {
    return allowed;
  }
  const std::vector<std::string_view> ends = split_at(*text, ":");
  const auto end = [&](std::string_view typed, Ticks usual) {
    return typed.empty() ? usual
                         : static_cast<Ticks>(parse_count(typed).value_or(~std::uint64_t{0}));
  };
  const TickWindow window{end(ends.front(), allowed.first), end(ends.back(), allowed.last)};
  if (ends.size() > 2 || window.first > window.last || !contains(allowed, window.first) ||
      !contains(allowed, window.last)) {
    throw InputError(
        Place{},
        "--ticks: expected FROM:TO in rising order and within the run, found " + in_quotes(*text),
        allowed.last == all_ticks.last
            ? "for example, --ticks 1:60"
            : fmt::format("the run has ticks {} to {}", allowed.first, allowed.last));
  }
  return window;
}

Option allow_option(std::optional<std::string>& text) {
  return {"--allow", "LIST",
          "The actions to use, as in move,turn,jump; or changes, as in +fly,no-sprint", &text};
}

Allowed read_allowed(const std::optional<std::string>& text, const Actions& usual) {
  Allowed allowed{usual};
  read_option("--allow", text, allowed_form(allowed).read);
  return allowed;
}

std::uint64_t read_seed(const std::string& text) {
  if (const auto seed = parse_count(text)) {
    return *seed;
  }
  throw InputError(Place{}, "--seed: expected a whole number from 0 up, found " + in_quotes(text));
}

Tolerances read_tolerance_options(const std::vector<std::string>& texts) {
  Tolerances tolerances;
  for (const std::string& text : texts) {
    Sources sources;
    const Place place{&sources.add_argument("--tolerance " + text), 0};
    const std::size_t equals = text.find('=');
    JsonValue value = parse_argument(text.substr(equals + 1), place);
    if (equals != std::string::npos) {
      JsonValue object{JsonValue::Kind::object, place};
      add_member(object, json_text(text.substr(0, equals), place), std::move(value));
      value = std::move(object);
    }
    read_value(value, [&](const Node& node) { tolerances = read_tolerances(node, tolerances); });
  }
  return tolerances;
}

Scenario settled_with_warning(Scenario scenario, const Engine& engine) {
  print_warning(scenario.warning);
  scenario = settled(std::move(scenario), engine);
  if (const auto failure = route_failure(scenario)) {
    print_diagnostic(point_at(failure->location, "warning",
                              fmt::format("the run ends at tick {}, where this ran out of time",
                                          scenario.script.ticks())));
  }
  return scenario;
}

std::vector<RunSource> open_runs(const std::vector<Path>& paths, const Overrides& overrides,
                                 const Engine& engine, std::optional<Doors> as_levels) {
  std::vector<RunSource> runs;
  runs.reserve(paths.size());
  for (const Path& path : paths) {
    runs.push_back(open_run(path, overrides, as_levels));
    if (auto* scenario = std::get_if<Scenario>(&runs.back())) {
      *scenario = settled_with_warning(std::move(*scenario), engine);
    }
  }
  if (std::ranges::all_of(
          runs, [](const RunSource& run) { return std::holds_alternative<Trace>(run); })) {
    if (!overrides.empty()) {
      throw InputError(Place{}, "--set changes a scenario, and these are all traces");
    }
    if (const std::string& name = engine.profile().name; !name.empty() && runs.size() > 1) {
      throw InputError(Place{}, "--" + name + " plays a scenario, and these are all traces");
    }
  }
  number_rows(runs);
  return runs;
}

}  // namespace voxstep::cli
