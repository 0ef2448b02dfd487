#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>

#include "voxstep/math/cell_range.hpp"

namespace voxstep {

/// SplitMix64, for the many small choices of the fuzzer and the solver. The standard library's
/// distributions differ between vendors.
class Rng {
 public:
  explicit Rng(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return bits ^ bits >> 31U;
  }

  /// Both ends are included.
  int between(int low, int high) {
    return low +
           static_cast<int>(
               (next() >> 32U) * static_cast<std::uint64_t>(std::max(high - low, 0) + 1) >> 32U);
  }
  double number(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
  }
  bool percent(int chance) { return between(0, 99) < chance; }
  int sign() { return percent(50) ? 1 : -1; }
  /// Braces fix the order of the draws, which a call's arguments would leave to the compiler.
  Cell cell_in(const CellRange& range) {
    return Cell{between(range.min.x, range.max.x), between(range.min.y, range.max.y),
                between(range.min.z, range.max.z)};
  }

  template <class List>
  auto pick_from(const List& list) {
    return list.begin()[between(0, static_cast<int>(list.size()) - 1)];
  }
  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return pick_from(values);
  }

 private:
  std::uint64_t state_;
};

}  // namespace voxstep
