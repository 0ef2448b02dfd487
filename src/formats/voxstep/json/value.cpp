#include "voxstep/json/value.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

const std::string& JsonValue::text() const {
  static const std::string none;
  const auto* own = std::get_if<std::string>(&content);
  return own != nullptr ? *own : none;
}

std::span<const JsonValue> JsonValue::children() const {
  const auto* own = std::get_if<Children>(&content);
  return own != nullptr ? std::span(*own) : std::span<const JsonValue>();
}

std::optional<std::size_t> member_index(const JsonValue& object, std::string_view key) {
  const std::size_t members = object.kind == JsonValue::Kind::object ? object.size() : 0;
  for (std::size_t index = 0; index < members; ++index) {
    if (same_name(object.key(index).text(), key)) {
      return index;
    }
  }
  return std::nullopt;
}

const JsonValue* find_member(const JsonValue& object, std::string_view key) {
  const auto index = member_index(object, key);
  return index ? &object.item(*index) : nullptr;
}

JsonValue* find_member(JsonValue& object, std::string_view key) {
  const auto index = member_index(object, key);
  return index ? &object.item(*index) : nullptr;
}

JsonValue& add_member(JsonValue& object, JsonValue key, JsonValue value) {
  object.children_to_change().push_back(std::move(key));
  return object.children_to_change().emplace_back(std::move(value));
}

void remove_member(JsonValue& object, std::string_view key) {
  if (const auto index = member_index(object, key)) {
    JsonValue::Children& children = object.children_to_change();
    const auto member = children.begin() + static_cast<std::ptrdiff_t>(2 * *index);
    children.erase(member, member + 2);
  }
}

std::string describe_kind(const JsonValue& value) {
  switch (value.kind) {
    case JsonValue::Kind::flag:
      return describe(value.number != 0);
    case JsonValue::Kind::number:
      return describe(value.number);
    case JsonValue::Kind::text:
      return "the text " + in_quotes(value.text());
    case JsonValue::Kind::list:
      return "a list of " + std::to_string(value.size());
    case JsonValue::Kind::object:
      return "an object";
    case JsonValue::Kind::null:
      break;
  }
  return "null";
}

}  // namespace voxstep
