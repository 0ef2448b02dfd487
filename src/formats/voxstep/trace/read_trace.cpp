#include "voxstep/trace/read_trace.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/trace/cells.hpp"

namespace voxstep {
namespace {

constexpr std::size_t most_blank_lines = 1000;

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

/// The next line from `ahead` on that is neither blank nor a comment; empty if there is none.
std::string_view next_content(Lines& lines, std::size_t& ahead) {
  while (ahead < most_blank_lines && lines.peek(ahead) != nullptr) {
    const std::string_view line = without_blanks(lines.peek(ahead++)->text);
    if (!line.empty() && !is_comment(line)) {
      return line;
    }
  }
  return {};
}

/// A row may have any key beside its columns, and so a scenario's key alone proves nothing.
bool is_one_line_scenario(const JsonValue& object) {
  const auto has = [&](std::string_view key) { return find_member(object, key) != nullptr; };
  for (std::size_t index = 0; index < object.size(); ++index) {
    if (column_headed(object.key(index).text()) != nullptr) {
      return has("world") && has("player") && !has("tick") && !has("time");
    }
  }
  return has("world") || has("player") || has("inputs") || has("blocks");
}

}  // namespace

bool starts_like_a_trace(Lines& lines) {
  std::size_t ahead = 0;
  const std::string_view first = next_content(lines, ahead);
  if (!first.starts_with('{')) {
    return !first.starts_with("/*");
  }
  // A scenario is one JSON value, so a second that follows it settles the matter.
  const bool has_another = next_content(lines, ahead).starts_with('{');
  try {
    Sources sources;
    const JsonValue object = parse_json(sources.add_text("", detail::row_as_json(first)));
    return has_another || !is_one_line_scenario(object);
  } catch (const InputError&) {
    return has_another && first.ends_with('}');
  }
}

Trace read_trace(Lines& lines) {
  std::string_view first;
  for (std::size_t ahead = 0; ahead < most_blank_lines && (first.empty() || is_comment(first)) &&
                              lines.peek(ahead) != nullptr;
       ++ahead) {
    check_trace_version(lines, *lines.peek(ahead));
    first = without_blanks(lines.peek(ahead)->text);
  }
  Trace trace(lines.name());
  if (first == "[" ||
      (first.starts_with('[') && without_blanks(first.substr(1)).starts_with('{'))) {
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
