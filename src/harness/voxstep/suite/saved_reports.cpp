#include "voxstep/suite/saved_reports.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <system_error>

#include "voxstep/io/errors.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

/// Keys that each report has had in every release. They tell it even if a tool has laid it out
/// anew.
constexpr auto report_keys = std::to_array<std::string_view>({
    "version hash final passed",               // run
    "version passed counts results",           // test
    "version valid files",                     // check
    "version same first_tick ticks_compared",  // diff
    "version seed checksum failures",          // fuzz
    "version invariants",                      // fuzz --list
    "version tick_rates passed checks",        // conform
    "version whole_cells columns",             // measure
    "version runs passed ranges",              // sweep
    "version closest ticks_searched",          // solve
    "version reachable traps",                 // reach
    "version driver files meshed",             // snapshot
    "version file",                            // plot, replay
    "version view_projection visible",         // cull
    "version cell normal distance",            // raycast
    "version sums by_type chunks",             // info
    "version presets",                         // presets
    "$schema title definitions",               // schema
});

bool has_keys_of_a_report(const Json& object) {
  const auto has = [&](std::string_view key) { return object.contains(key); };
  const auto matches = [&](std::string_view row) {
    const std::vector<std::string_view> keys = split_words(row);
    // One key beside the version is too little to go by, unless there is no other.
    return std::ranges::all_of(keys, has) && (keys.size() > 2 || object.size() == 2);
  };
  return !has("world") && !has("inputs") && !has("expect") &&
         std::ranges::any_of(report_keys, matches);
}

bool is_text_of_a_report(const std::string& text) {
  // This spares parsing each scenario twice. Only the schema has both of these keys too.
  const auto holds = [&](std::string_view key) { return text.find(key) != std::string::npos; };
  if (holds("\"world\":") && holds("\"player\":") && !holds("\"definitions\":")) {
    return false;
  }
  const bool is_missed_ray = text == "null\n" || text == "null\r\n";
  const auto is_at_top = [](int depth, Json::parse_event_t, Json&) { return depth <= 1; };
  return is_missed_ray ||
         (text.starts_with('{') && has_keys_of_a_report(Json::parse(text, is_at_top, false)));
}

}  // namespace

bool is_saved_report(const std::filesystem::path& path) {
  if (std::error_code ignored; path == "-" || !std::filesystem::is_regular_file(path, ignored)) {
    return false;
  }
  bool is_report = false;
  Diagnostics().attempt([&] {
    Sources sources;
    const std::string& text = sources.add_file(path).text;
    // Under `voxstep test . --json > report.json`, the shell has made the file already.
    is_report = text.empty() ? is_standard_output(path) : is_text_of_a_report(text);
  });
  return is_report;
}

}  // namespace voxstep
