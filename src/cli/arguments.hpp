#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "voxstep/diff/run_source.hpp"
#include "voxstep/json/keys.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep::cli {

/// Reads an option's value by the rules, and with the messages, of a value in a file.
void read_option(std::string_view name, const std::optional<std::string>& text,
                 const Node::Reader& read);

/// The same for a number, if one was given.
void read_number(std::string_view name, std::optional<double> number, const Form& form);

/// The same for `--KEY`, as the one member of an object.
void read_option_as_key(const std::string& key, const std::optional<std::string>& text,
                        const Keys::Declare& declare);

Option tick_option(std::optional<double>& tick, std::string help);
/// `--tick`, within the scenario's run.
Ticks read_tick(std::optional<double> typed, const Scenario& scenario, Ticks usual);

/// `--ticks FROM:TO`, within `allowed`, whose ends stand for any that are left out.
TickWindow read_tick_range(const std::optional<std::string>& text, const TickWindow& allowed);
Option allow_option(std::optional<std::string>& text);
Allowed read_allowed(const std::optional<std::string>& text, const Actions& usual);

/// Not a Number, since a double cannot hold every seed.
std::uint64_t read_seed(const std::string& text);

/// Each is `T` or `COLUMN=T`.
Tolerances read_tolerance_options(const std::vector<std::string>& texts);

/// Settles a route for a command that does not judge it, and warns if it ran out of time.
Scenario settled_with_warning(Scenario scenario, const Engine& engine = built_in_engine());

/// Scenarios, traces and run folders, ready to step through. `as_levels` is as for `open_run`.
std::vector<RunSource> open_runs(const std::vector<Path>& paths, const Overrides& overrides,
                                 const Engine& engine, std::optional<Doors> as_levels = {});

}  // namespace voxstep::cli
