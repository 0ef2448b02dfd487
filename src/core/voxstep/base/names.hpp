#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace voxstep {

/// An enumerator's name in files and output. Each named enum has an `enum_names` overload.
template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return enum_names(Enum{})[static_cast<std::size_t>(value)];
}

/// ASCII only, so that no locale changes what a name means.
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    letter = lower_case(letter);
  }
  return lowered;
}

constexpr std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

constexpr bool same_name(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_case(x) == lower_case(y); });
}

}  // namespace voxstep
