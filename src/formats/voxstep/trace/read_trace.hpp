#pragma once

#include "voxstep/trace/lines.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {

/// Reads CSV or JSON Lines, as the text shows it to be. Its rows are not yet numbered.
/// Throws InputError.
Trace read_trace(Lines& lines);

namespace detail {

void read_csv(Lines& lines, Trace& trace);
void read_json_lines(Lines& lines, Trace& trace);
/// The same rows as one JSON list.
void read_json_list(Lines& lines, Trace& trace);

}  // namespace detail

}  // namespace voxstep
