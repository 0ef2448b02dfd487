#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/io/source.hpp"

namespace voxstep {

/// A JSON value that knows where it was written, which nlohmann's own values do not.
struct JsonValue {
  enum class Kind : std::uint8_t { null, flag, number, text, list, object };

  Kind kind = Kind::null;
  Place place{};
  double number = 0;   ///< A flag is 0 or 1.
  std::string text{};  ///< A number from the command line has it too: it may be meant as a name.
  std::vector<JsonValue> items{};  ///< Of a list, or an object's values.
  std::vector<JsonValue> keys{};   ///< Of an object, one for each item.
};

/// An object's member, by a key in any letter case, or null.
const JsonValue* find_member(const JsonValue& object, std::string_view key);
JsonValue* find_member(JsonValue& object, std::string_view key);

JsonValue& add_member(JsonValue& object, JsonValue key, JsonValue value);
void remove_member(JsonValue& object, std::string_view key);

inline JsonValue json_text(std::string_view text, const Place& place) {
  return {.kind = JsonValue::Kind::text, .place = place, .text = std::string(text)};
}

/// For a message: `a list`, `the text "fast"`.
std::string describe_kind(const JsonValue& value);

}  // namespace voxstep
