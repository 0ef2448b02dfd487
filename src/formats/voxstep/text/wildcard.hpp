#pragma once

#include <cstddef>
#include <string_view>

namespace voxstep {

/// `*` stands for any text and `?` for one byte. fnmatch will not do: Windows lacks it, and
/// brackets must stand for themselves, as in `oak_slab[type=top]`.
inline bool matches_wildcards(std::string_view pattern, std::string_view text) {
  std::size_t star = std::string_view::npos;
  std::size_t resume = 0;
  std::size_t wanted = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (wanted < pattern.size() && pattern[wanted] == '*') {
      star = wanted++;
      resume = at;
    } else if (wanted < pattern.size() && (pattern[wanted] == '?' || pattern[wanted] == text[at])) {
      ++wanted;
      ++at;
    } else if (star != std::string_view::npos) {
      wanted = star + 1;
      at = ++resume;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', wanted) == std::string_view::npos;
}

}  // namespace voxstep
