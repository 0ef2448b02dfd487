#include "voxstep/trace/read_trace.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/trace/cells.hpp"

namespace voxstep {
namespace {

bool is_comment(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

void check_trace_version(const Lines& lines, const Line& line) {
  constexpr std::string_view title = "voxstep trace ";
  const std::size_t at = lower_case(line.text).find(title);
  if (at == std::string::npos) {
    return;
  }
  const std::string_view rest = std::string_view(line.text).substr(at + title.size());
  if (parse_count(rest.substr(0, rest.find_first_of(",;\t\""))) > std::uint64_t{trace_version}) {
    lines.fail(line, at, fmt::format("this voxstep reads traces of version {}", trace_version),
               upgrade_help);
  }
}

}  // namespace

Trace read_trace(Lines& lines) {
  constexpr std::size_t most_blank_lines = 1000;
  std::string_view first;
  for (std::size_t ahead = 0; ahead < most_blank_lines && (first.empty() || is_comment(first)) &&
                              lines.peek(ahead) != nullptr;
       ++ahead) {
    check_trace_version(lines, *lines.peek(ahead));
    first = without_blanks(lines.peek(ahead)->text);
  }
  Trace trace(lines.name());
  if (first.starts_with("[{") || first == "[") {
    detail::read_json_list(lines, trace);
  } else if (first.starts_with('{')) {
    detail::read_json_lines(lines, trace);
  } else {
    detail::read_csv(lines, trace);
  }
  if (trace.size() == 0) {
    lines.fail("it has no rows");
  }
  return trace;
}

}  // namespace voxstep
