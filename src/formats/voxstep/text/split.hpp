#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace voxstep {

/// The parts between any of the separators, empty ones included.
inline std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

/// The parts between runs of spaces and tabs.
inline std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words = split_at(text, " \t");
  std::erase(words, "");
  return words;
}

}  // namespace voxstep
