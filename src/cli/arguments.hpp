#pragma once

#include <string>

#include "cli/command.hpp"
#include "voxstep/json/node.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep::cli {

/// The options that mean the same in every command.
Option scenario_option(std::string& path);
Option set_option(Overrides& overrides);
Option json_option(bool& json);

/// Reads an option's value by the rules, and with the messages, of a value in a file.
void read_option(std::string_view name, const std::optional<std::string>& text,
                 const Node::Reader& read);

/// `--tick`, within the scenario's run.
Ticks read_tick(const std::optional<std::string>& text, const Scenario& scenario, Ticks usual);

void print(std::string_view text);
void print_diagnostic(std::string_view text);

}  // namespace voxstep::cli
