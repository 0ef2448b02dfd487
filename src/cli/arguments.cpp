#include "cli/arguments.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/overrides.hpp"
#include "voxstep/output/json_reports.hpp"
#include "voxstep/output/output_file.hpp"
#include "voxstep/scenario/action_names.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/trace/selection.hpp"

namespace voxstep::cli {

Option scenario_option(std::string& path) {
  return {"scenario", "FILE", "A scenario, or - for standard input", &path};
}

Option set_option(Overrides& overrides) {
  return {"--set", "PATH=VALUE", "Change a value of the scenario; may be repeated", &overrides};
}

Option json_option(bool& json) { return {"--json", "", "Report as JSON", &json}; }

void read_option(std::string_view name, const std::optional<std::string>& text,
                 const Node::Reader& read) {
  if (!text) {
    return;
  }
  Sources sources;
  const Place place{&sources.add_argument(std::string(name) + " " + *text), 0};
  read_value(parse_argument(*text, place), read);
}

void read_option_as_key(const std::string& key, const std::optional<std::string>& text,
                        const std::function<void(Fields&)>& read) {
  read_option("--" + key, text, [&](const Node& node) {
    JsonValue object{JsonValue::Kind::object, node.value().place};
    add_member(object, json_text(key, object.place), node.value());
    node.in_other_file(object).fields(read);
  });
}

Ticks read_tick(const std::optional<std::string>& text, const Scenario& scenario, Ticks usual) {
  Ticks tick = usual;
  read_option("--tick", text, [&](const Node& node) {
    tick = node.integer({0, static_cast<double>(scenario.script.ticks())});
  });
  return tick;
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
  if (!text) {
    return {usual};
  }
  const auto is_change = [](std::string_view word) {
    return word.starts_with('+') || word.starts_with('-') || word.starts_with("no-");
  };
  const std::vector<std::string_view> words = split_at(*text, ",");
  // Turning is lost only by name: nobody who lists keys means to give up the mouse.
  Allowed allowed{std::ranges::all_of(words, is_change) ? usual : Actions()};
  for (const std::string_view word : words) {
    const bool removes = word.starts_with('-') || word.starts_with("no-");
    const std::string name(word.substr(
        word.starts_with("no-") ? 3 : std::min(word.find_first_not_of("+-"), word.size())));
    if (same_name(name, "turn")) {
      allowed.turning = !removes;
      continue;
    }
    read_option("--allow", same_name(name, "move") ? "W,A,S,D" : name, [&](const Node& list) {
      list.each_word([&](const Node& node) {
        removes ? allowed.actions.remove(read_action(node))
                : allowed.actions.add(read_action(node));
      });
    });
  }
  return allowed;
}

std::uint64_t read_seed(const std::string& text) {
  if (const auto seed = parse_count(text)) {
    return *seed;
  }
  throw InputError(Place{}, "--seed: expected a whole number from 0 up, found " + in_quotes(text));
}

Option artefacts_option(std::optional<std::string>& folder) {
  return {"--artefacts,--artifacts", "DIR", "Write a plot and a replay of each failure here",
          &folder};
}

void report_artefacts(const std::vector<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) {
    print_diagnostic("wrote " + printable(file.string()) + "\n");
  }
}

void check_output(const std::string& path, std::string_view suffix, bool has_another) {
  constexpr std::array formats{".json", ".jsonl", ".csv", ".golden", ".vox",  ".schem", ".xml",
                               ".svg",  ".html",  ".png", ".jpg",    ".jpeg", ".gif",   ".pdf"};
  if (const std::string given = lower_case(std::filesystem::path(path).extension().string());
      given != suffix && std::ranges::count(formats, given) > 0) {
    throw InputError(Place{}, fmt::format("{} is not a name for this output, which is a {} file",
                                          in_quotes(path), suffix));
  }
  if (path == "-" && has_another) {
    throw InputError(Place{}, "two outputs would both go to standard output",
                     "name a file in place of -");
  }
}

void report_file(const std::string& path, bool json) {
  if (path != "-") {
    print(json ? file_json(path) : "wrote " + printable(path) + "\n");
  }
}

Tolerances read_tolerance_options(const std::vector<std::string>& texts) {
  Tolerances tolerances;
  for (const std::string& text : texts) {
    Sources sources;
    const Place place{&sources.add_argument("--tolerance " + text), 0};
    const std::size_t equals = text.find('=');
    JsonValue value = parse_argument(text.substr(equals + 1), place);
    if (equals != std::string::npos) {
      value = {.kind = JsonValue::Kind::object,
               .place = place,
               .items = {value},
               .keys = {json_text(text.substr(0, equals), place)}};
    }
    read_value(value, [&](const Node& node) { tolerances = read_tolerances(node, tolerances); });
  }
  return tolerances;
}

std::vector<RunSource> open_runs(const std::vector<std::string>& paths,
                                 const Overrides& overrides) {
  std::vector<RunSource> runs;
  runs.reserve(paths.size());
  for (const std::string& path : paths) {
    runs.push_back(open_run(path, overrides));
  }
  if (!overrides.empty() && std::ranges::all_of(runs, [](const RunSource& run) {
        return std::holds_alternative<Trace>(run);
      })) {
    throw InputError(Place{}, "--set changes a scenario, and these are all traces");
  }
  number_rows(runs);
  return runs;
}

Option Sharing::jobs_option() {
  return {"--jobs", "J", "Threads to use (default: one for each core)", &jobs_};
}
Option Sharing::shard_option() {
  return {"--shard", "K/N", "Do only part K of N, from 1/N to N/N", &shard_};
}

std::size_t Sharing::jobs() const {
  std::size_t jobs = 0;
  read_option("--jobs", jobs_, [&](const Node& node) {
    jobs = static_cast<std::size_t>(node.integer({1, 1024}));
  });
  return jobs;
}

Shard Sharing::shard() const {
  if (!shard_) {
    return {};
  }
  const std::vector<std::string_view> numbers = split_at(*shard_, "/");
  const Shard shard{parse_count(numbers.front()).value_or(0),
                    parse_count(numbers.back()).value_or(0)};
  if (numbers.size() != 2 || shard.part < 1 || shard.part > shard.parts) {
    throw InputError(Place{},
                     "--shard: expected K/N with K from 1 to N, found " + in_quotes(*shard_),
                     "two machines take --shard 1/2 and --shard 2/2");
  }
  return shard;
}

Option Controlling::command_option() {
  return {"--controller", "CMD",
          "Let your own movement code, started by this command, move the player", &command_};
}
Option Controlling::supports_option() {
  return {"--supports", "LIST", "What it understands beyond cubes: boxes, liquids", &features_};
}
Option Controlling::timeout_option() {
  return {"--timeout", "SECONDS", "How long it may take over an answer (default: 10)", &timeout_};
}

std::unique_ptr<Controller> Controlling::controller() const {
  if (!command_ && (timeout_ || !features_.empty())) {
    throw InputError(Place{},
                     "--supports and --timeout are about a --controller, and there is none");
  }
  if (!command_) {
    return nullptr;
  }
  ControllerSettings settings{*command_, {}};
  for (const std::string& list : features_) {
    read_option("--supports", list, [&](const Node& node) {
      node.each_word(
          [&](const Node& word) { settings.features.add(word.choice<Feature>("feature")); });
    });
  }
  read_option("--timeout", timeout_, [&](const Node& node) {
    settings.timeout = node.number({0.001, 1e6});
  });
  return std::make_unique<Controller>(std::move(settings));
}

void print(std::string_view text) { write_text("-", text); }

void print_diagnostic(std::string_view text) {
  // If standard error fails, there is nowhere left to say so.
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace voxstep::cli
