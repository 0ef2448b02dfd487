#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace voxstep::cli {

// The files that commands write.

Option artefacts_option(std::optional<Path>& folder);
void report_artefacts(const std::vector<std::filesystem::path>& files);

/// Refuses a path whose suffix promises another format than `suffix`, which is likely an input
/// named by mistake; and `-` if something else goes to standard output too.
void check_output(const Path& path, std::string_view suffix, bool has_another);
/// Refuses to write over a file that the scenario is read from or checked against.
void check_not_an_input(const std::filesystem::path& output, const Scenario& scenario);
/// Says that the file was written, unless it went to standard output.
void report_file(const Path& path, bool json);

}  // namespace voxstep::cli
