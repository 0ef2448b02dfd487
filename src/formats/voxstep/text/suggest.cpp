#include "voxstep/text/suggest.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "voxstep/base/names.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// Letters added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_back(b.size() + 1);
  std::vector<std::size_t> one_back(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::swap(two_back, one_back);
    std::swap(one_back, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({one_back[j] + 1, row[j - 1] + 1, one_back[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_back[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string list_of(std::span<const std::string_view> names) {
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) {
      list += index + 1 == names.size() ? " or " : ", ";
    }
    list += printable(names[index]);
  }
  return list;
}

std::optional<std::string_view> likest_name(std::string_view unknown,
                                            std::span<const std::string_view> known) {
  constexpr std::size_t longest_compared = 64;
  const std::string typed = lower_case(unknown.substr(0, longest_compared));
  const std::size_t allowed = (typed.size() + 1) / 3;
  std::size_t least = allowed + 2;
  std::string_view nearest;
  for (const std::string_view name : known) {
    const std::string candidate = lower_case(name.substr(0, longest_compared));
    std::size_t distance = edit_distance(typed, candidate);
    if (distance > allowed) {
      const bool shortened = typed.size() > 2 && candidate.find(typed) != std::string::npos;
      distance = shortened ? allowed + 1 : least;
    }
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest.empty() ? std::nullopt : std::optional(nearest);
}

std::string suggest(std::string_view unknown, std::span<const std::string_view> known) {
  constexpr std::size_t most_listed = 48;
  if (const auto nearest = likest_name(unknown, known)) {
    return "did you mean " + in_quotes(*nearest) + "?";
  }
  return known.size() <= most_listed ? "use " + list_of(known) : "";
}

}  // namespace voxstep
