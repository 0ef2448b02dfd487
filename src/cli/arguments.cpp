#include "cli/arguments.hpp"

#include <cstdio>

#include "voxstep/json/overrides.hpp"
#include "voxstep/output/output_file.hpp"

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
  const JsonValue value = parse_argument(*text, place);
  Diagnostics diagnostics;
  diagnostics.attempt([&] { read(Node(value, diagnostics)); });
  diagnostics.throw_if_any();
}

Ticks read_tick(const std::optional<std::string>& text, const Scenario& scenario, Ticks usual) {
  Ticks tick = usual;
  read_option("--tick", text, [&](const Node& node) {
    tick = node.integer({0, static_cast<double>(scenario.script.ticks())});
  });
  return tick;
}

void print(std::string_view text) { write_text("-", text); }

void print_diagnostic(std::string_view text) {
  // If standard error fails, there is nowhere left to say so.
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace voxstep::cli
