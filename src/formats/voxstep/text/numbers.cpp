#include "voxstep/text/numbers.hpp"

#include <array>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "voxstep/system/conversion.hpp"

namespace voxstep {
namespace {

template <class Number>
void append_digits(std::string& text, Number number) {
  std::array<char, 32> digits{};
  text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  return to_double(text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0));
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  return parse_whole_text<std::uint64_t>(text);
}

void append_number(std::string& text, double number) { append_digits(text, number + 0.0); }
void append_number(std::string& text, std::int64_t number) { append_digits(text, number); }

}  // namespace voxstep
