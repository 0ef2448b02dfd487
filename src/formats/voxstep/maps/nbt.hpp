#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <string_view>

#include "voxstep/maps/bytes.hpp"

namespace voxstep {

/// A tag of Minecraft's NBT format, read in place: what is not asked for takes no memory. All of
/// these throw ModelError.
class Nbt {
 public:
  /// The compound that a file holds. The data must outlive it.
  static Nbt root(std::string_view data);

  std::string_view name() const { return name_; }
  void each_member(const std::function<void(const Nbt&)>& visit) const;
  /// Of a list. Its items go by its name.
  void each_item(const std::function<void(const Nbt&)>& visit) const;
  /// A byte or a short is read without a sign, as Sponge means its sizes to be.
  std::int64_t integer() const;
  /// A byte or a short is read with its sign.
  std::int64_t signed_integer() const;
  std::string_view text() const;
  Bytes byte_array() const;
  Bytes long_array() const;
  bool is_compound() const;

 private:
  Nbt(std::uint8_t type, std::string_view name, const Bytes& payload)
      : type_(type), name_(name), payload_(payload) {}

  void expect(bool holds, std::string_view kind) const;

  std::uint8_t type_;
  std::string_view name_;
  Bytes payload_;
};

/// A compound's members, found in one pass over it.
class NbtMembers {
 public:
  NbtMembers(const Nbt& compound, std::initializer_list<std::string_view> wanted);

  bool has(std::string_view name) const { return found_.contains(name); }
  const Nbt& operator[](std::string_view name) const;

 private:
  std::map<std::string_view, Nbt> found_;
};

}  // namespace voxstep
