#pragma once

#include <cstddef>
#include <initializer_list>
#include <vector>

namespace voxstep {

/// A set of the enumerators of a named enum, as bits.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) {
      add(member);
    }
  }

  static constexpr EnumSet from_bits(unsigned bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }

  static constexpr EnumSet all() { return from_bits((1U << enum_names(Enum{}).size()) - 1); }

  constexpr void add(Enum member) { bits_ |= bit(member); }
  constexpr void add_all(const EnumSet& others) { bits_ |= others.bits_; }
  constexpr void remove(Enum member) { bits_ &= ~bit(member); }
  constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr EnumSet within(const EnumSet& others) const { return from_bits(bits_ & others.bits_); }
  constexpr EnumSet without(const EnumSet& others) const {
    return from_bits(bits_ & ~others.bits_);
  }
  constexpr unsigned bits() const { return bits_; }
  /// 1, -1, or 0 if both or neither are in the set.
  constexpr double balance(Enum positive, Enum negative) const {
    return (has(positive) ? 1 : 0) - (has(negative) ? 1 : 0);
  }

  std::vector<Enum> members() const {
    std::vector<Enum> found;
    for (std::size_t index = 0; index < enum_names(Enum{}).size(); ++index) {
      if (has(static_cast<Enum>(index))) {
        found.push_back(static_cast<Enum>(index));
      }
    }
    return found;
  }

  friend bool operator==(const EnumSet&, const EnumSet&) = default;

 private:
  static constexpr unsigned bit(Enum member) { return 1U << static_cast<unsigned>(member); }

  unsigned bits_ = 0;
};

}  // namespace voxstep
