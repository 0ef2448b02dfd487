#include <tuple>

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/threefish.hpp"

namespace voxstep {
namespace {

/// The numbers of one case. Users keep seeds, so a number must never change.
class CaseNumbers {
 public:
  CaseNumbers(std::uint64_t seed, std::uint64_t index) : key_{seed, index, 0, 0} {}

  /// Each label gives a number that is independent of the others.
  std::uint64_t at(std::uint64_t label) const {
    return threefish(key_, {13, 37}, {label, 0, 0, 0})[0];
  }
  std::size_t below(std::size_t count, std::uint64_t label) const {
    return static_cast<std::size_t>(at(label) % count);
  }
  bool percent(std::size_t chance, std::uint64_t label) const {
    return below(100, label) >= 100 - chance;
  }

 private:
  ThreefishBlock key_;
};

double weighted_tick_rate(const CaseNumbers& numbers, std::uint64_t label) {
  constexpr std::size_t total =
      std::apply([](auto... rate) { return (rate.first + ...); }, fuzzed_tick_rates);
  std::size_t row = 0;
  for (std::size_t left = numbers.below(total, label); left >= fuzzed_tick_rates[row].first;) {
    left -= fuzzed_tick_rates[row++].first;
  }
  return fuzzed_tick_rates[row].second;
}

}  // namespace

CaseOutline outline_of(std::uint64_t seed, std::uint64_t index, std::span<const SceneKind> scenes) {
  const CaseNumbers numbers(seed, index);
  return {.preset = numbers.below(tunable_presets().size(), 1),
          .scene = scenes[numbers.below(scenes.size(), 2)],
          .tick_rate = weighted_tick_rate(numbers, 4),
          .cell_size = numbers.below(10, 8) < 7
                           ? 1
                           : fuzzed_cell_sizes[numbers.below(fuzzed_cell_sizes.size(), 24)],
          .odd_body = numbers.percent(25, 16),
          .odd_physics = numbers.percent(30, 32),
          .extreme_speed = numbers.percent(15, 64),
          .details = numbers.at(128)};
}

CaseSource case_source(const CaseSpace& space, std::uint64_t seed) {
  return [&space, seed](std::uint64_t index) {
    return space.make(outline_of(seed, index, space.scenes()), index);
  };
}

}  // namespace voxstep
