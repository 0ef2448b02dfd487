#pragma once

#include <string>
#include <string_view>

// Users' text, written so that another program reads it as text and nothing else. Debian's XML
// writers are compiled C++, which MinGW and libc++ cannot link, and they pass control bytes on.

namespace voxstep {

/// For XML or HTML, in an element or in a quoted attribute. What XML cannot hold becomes `?`.
std::string xml_text(std::string_view text);

/// Adds one cell to a CSV row.
void append_csv_text(std::string& row, std::string_view text);

/// The same JSON, with `\u` escapes for what would be unprintable in its strings.
std::string printable_json(std::string_view json);

}  // namespace voxstep
