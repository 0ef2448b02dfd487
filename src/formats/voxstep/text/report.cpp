#include "voxstep/text/report.hpp"

#include <cstddef>

#include <fmt/format.h>

namespace voxstep {

std::string report_line(std::string_view label, std::string_view text) {
  return fmt::format("  {:<8}{}\n", label, text);
}

std::string report_list(std::string_view label, const std::vector<std::string>& items) {
  constexpr std::size_t width = 68;
  std::string text;
  std::string line;
  for (const std::string& item : items) {
    if (!line.empty() && line.size() + item.size() + 2 > width) {
      text += report_line(text.empty() ? label : "", line + ",");
      line.clear();
    }
    line += (line.empty() ? "" : ", ") + item;
  }
  return text + report_line(text.empty() ? label : "", items.empty() ? "none" : line);
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace voxstep
