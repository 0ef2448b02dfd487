#pragma once

#include "voxstep/trace/lines.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {

/// Reads CSV or JSON Lines, as the text shows it to be. Its rows are not yet numbered.
/// Throws InputError.
Trace read_trace(Lines& lines);

/// Whether the text starts as a trace does, and not as a scenario. It takes none of the lines.
bool starts_like_a_trace(Lines& lines);

namespace detail {

/// A line of JSON Lines as plain JSON, with no comma at its end. NaN and Infinity, which many
/// languages write and JSON lacks, are put in quotes.
std::string row_as_json(std::string_view line);

void read_csv(Lines& lines, Trace& trace);
void read_json_lines(Lines& lines, Trace& trace);
/// The same rows as one JSON list.
void read_json_list(Lines& lines, Trace& trace);

}  // namespace detail

}  // namespace voxstep
