#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/io/errors.hpp"
#include "voxstep/json/value.hpp"
#include "voxstep/math/interval.hpp"
#include "voxstep/math/vector.hpp"

namespace voxstep {

/// A JsonValue being read, with the path that led to it. A value of the wrong type or range throws
/// InputError; lists and objects keep their children's errors and read on.
class Node {
 public:
  using Reader = std::function<void(const Node&)>;

  Node(const JsonValue& root, Diagnostics& diagnostics) : value_(root), diagnostics_(diagnostics) {}

  /// The root of a file that this value names, with its errors gathered in the same place.
  Node in_other_file(const JsonValue& root) const { return {root, diagnostics_}; }

  const JsonValue& value() const { return value_; }
  bool is(JsonValue::Kind kind) const { return value_.kind == kind; }
  bool is_empty_list() const { return is(JsonValue::Kind::list) && value_.children().empty(); }
  bool has(std::string_view key) const { return find_member(value_, key) != nullptr; }

  [[noreturn]] void fail(std::string_view message, std::string help = {}) const;
  [[noreturn]] void fail_type(std::string_view expected) const;

  bool flag() const;
  double number(const Interval& range) const;
  /// 30.0 is a whole number too.
  std::int64_t integer(const Interval& range) const;
  const std::string& text() const;
  /// Text that names something, less any spaces around it.
  std::string_view name() const;
  Vec3 vector(const Interval& range) const;
  Cell integer_vector(const Interval& range) const;

  /// The index of the name that this text is, in any letter case. `noun` says what they are.
  std::size_t one_of(std::span<const std::string_view> names, std::string_view noun) const;
  template <class Named>
  std::size_t one_of(std::span<const Named> things, std::string_view Named::*name,
                     std::string_view noun) const {
    std::vector<std::string_view> names;
    for (const Named& thing : things) {
      names.push_back(thing.*name);
    }
    return one_of(names, noun);
  }
  template <class Enum>
  Enum choice(std::string_view noun) const {
    return static_cast<Enum>(one_of(enum_names(Enum{}), noun));
  }

  /// An item of a list that must have `size` of them, in a form that `shape` describes.
  Node item(std::size_t index, std::size_t size, std::string_view shape) const;

  void each_item(const Reader& read) const;
  /// For a list of names, where one name alone may do without the brackets.
  void each_word(const Reader& read) const;
  /// For an object whose keys are the user's own.
  void each_member(const std::function<void(const std::string& key, const Node&)>& read) const;

 private:
  friend class Keys;

  Node(const Node& parent, std::size_t index);

  /// As `--set` would name it.
  std::string path() const;
  std::string about(std::string_view message) const;
  [[noreturn]] void fail_duplicate(const JsonValue& key) const;

  const JsonValue& value_;
  Diagnostics& diagnostics_;
  const Node* parent_ = nullptr;
  std::size_t index_ = 0;
};

/// Reads a whole value, and throws all its errors as one InputError.
void read_value(const JsonValue& root, const Node::Reader& read);

}  // namespace voxstep
