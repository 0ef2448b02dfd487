#include "voxstep/json/value.hpp"

#include <algorithm>

#include "voxstep/base/names.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::ptrdiff_t member_index(const JsonValue& object, std::string_view key) {
  const auto found = std::ranges::find_if(
      object.keys, [&](const JsonValue& candidate) { return same_name(candidate.text, key); });
  return found == object.keys.end() ? -1 : found - object.keys.begin();
}

}  // namespace

const JsonValue* find_member(const JsonValue& object, std::string_view key) {
  const std::ptrdiff_t index = member_index(object, key);
  return index < 0 ? nullptr : object.items.data() + index;
}

JsonValue* find_member(JsonValue& object, std::string_view key) {
  const std::ptrdiff_t index = member_index(object, key);
  return index < 0 ? nullptr : object.items.data() + index;
}

JsonValue& add_member(JsonValue& object, JsonValue key, JsonValue value) {
  object.keys.push_back(std::move(key));
  object.items.push_back(std::move(value));
  return object.items.back();
}

void remove_member(JsonValue& object, std::string_view key) {
  if (const std::ptrdiff_t index = member_index(object, key); index >= 0) {
    object.keys.erase(object.keys.begin() + index);
    object.items.erase(object.items.begin() + index);
  }
}

std::string describe_kind(const JsonValue& value) {
  switch (value.kind) {
    case JsonValue::Kind::flag:
      return describe(value.number != 0);
    case JsonValue::Kind::number:
      return describe(value.number);
    case JsonValue::Kind::text:
      return "the text " + in_quotes(value.text);
    case JsonValue::Kind::list:
      return "a list of " + std::to_string(value.items.size());
    case JsonValue::Kind::object:
      return "an object";
    case JsonValue::Kind::null:
      break;
  }
  return "null";
}

}  // namespace voxstep
