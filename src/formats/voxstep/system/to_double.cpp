#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstdlib>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "voxstep/system/conversion.hpp"

namespace voxstep {

#ifdef _LIBCPP_VERSION

std::optional<double> to_double(std::string_view text) {
  // strtod alone takes white space, a plus sign and hexadecimal.
  if (text.empty() || text.front() <= ' ' || text.front() == '+' ||
      text.find_first_of("xX") != std::string_view::npos) {
    return std::nullopt;
  }
  static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  const std::string whole(text);
  char* end = nullptr;
  errno = 0;
  const double number = strtod_l(whole.c_str(), &end, plain);
  const bool is_out_of_range = errno == ERANGE && (number == 0 || std::isinf(number));
  return end == whole.data() + whole.size() && !is_out_of_range ? std::optional(number)
                                                                : std::nullopt;
}

#else

std::optional<double> to_double(std::string_view text) { return parse_whole_text<double>(text); }

#endif

}  // namespace voxstep
