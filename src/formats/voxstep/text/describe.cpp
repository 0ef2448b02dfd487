#include "voxstep/text/describe.hpp"

#include <fmt/format.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

std::string describe(const Datum& datum) {
  return std::visit(Overloaded{
                        [](std::monostate) { return std::string("null"); },
                        [](std::string_view text) { return in_quotes(text); },
                        [](double number) { return fmt::format("{}", number + 0.0); },
                        [](const Cell& v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); },
                        [](const Vec3& v) {
                          return fmt::format("[{}, {}, {}]", v.x + 0.0, v.y + 0.0, v.z + 0.0);
                        },
                        [](auto flag_or_count) { return fmt::format("{}", flag_or_count); },
                    },
                    datum);
}

std::string rounded(double number) { return describe(std::round(number * 1000) / 1000); }

std::string rounded(const Vec3& vector) {
  return fmt::format("[{}, {}, {}]", rounded(vector.x), rounded(vector.y), rounded(vector.z));
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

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
