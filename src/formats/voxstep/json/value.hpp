#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/io/source.hpp"

namespace voxstep {

/// A JSON value that knows where it was written, which nlohmann's own values do not. A file may
/// hold twenty million, so the text and the children share their room.
struct JsonValue {
  enum class Kind : std::uint8_t { null, flag, number, text, list, object };
  /// A list's items, or an object's keys and values by turns.
  using Children = std::vector<JsonValue>;

  Kind kind = Kind::null;
  Place place{};
  double number = 0;  ///< A flag is 0 or 1.
  /// A number from the command line has its text too: it may be meant as a name.
  std::variant<Children, std::string> content{};

  /// Empty if it has none.
  const std::string& text() const;
  std::span<const JsonValue> children() const;
  /// Only for a list or an object.
  Children& children_to_change() { return std::get<Children>(content); }

  /// How many items a list has, or members an object.
  std::size_t size() const { return children().size() / (kind == Kind::object ? 2 : 1); }
  /// A list's item, or the value of an object's member.
  const JsonValue& item(std::size_t index) const { return children()[slot_of(index)]; }
  JsonValue& item(std::size_t index) { return children_to_change()[slot_of(index)]; }
  const JsonValue& key(std::size_t index) const { return children()[2 * index]; }

 private:
  std::size_t slot_of(std::size_t item) const { return kind == Kind::object ? 2 * item + 1 : item; }
};

/// Where an object has this key, in any letter case.
std::optional<std::size_t> member_index(const JsonValue& object, std::string_view key);
/// An object's member, by a key in any letter case, or null.
const JsonValue* find_member(const JsonValue& object, std::string_view key);
JsonValue* find_member(JsonValue& object, std::string_view key);

JsonValue& add_member(JsonValue& object, JsonValue key, JsonValue value);
void remove_member(JsonValue& object, std::string_view key);

inline JsonValue json_text(std::string_view text, const Place& place) {
  return {.kind = JsonValue::Kind::text, .place = place, .content = std::string(text)};
}

/// For a message: `a list`, `the text "fast"`.
std::string describe_kind(const JsonValue& value);

}  // namespace voxstep
