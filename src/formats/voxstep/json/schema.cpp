#include "voxstep/json/schema.hpp"

namespace voxstep {

Json typed(std::string_view type) { return {{"type", type}}; }

Json described(Json schema, std::string_view meaning) {
  if (meaning.empty()) {
    return schema;
  }
  // Beside a reference, other keywords are ignored.
  if (schema.contains("$ref")) {
    schema = {{"allOf", Json::array({schema})}};
  }
  schema["description"] = meaning;
  return schema;
}

Json defined_as(std::string_view name) { return {{"$ref", "#/definitions/" + std::string(name)}}; }

Json number_in(const Interval& range) {
  Json schema = typed("number");
  for (const auto& [key, end] : {std::pair("minimum", range.min), {"maximum", range.max}}) {
    if (std::isfinite(end)) {
      schema[key] = end;
    }
  }
  return schema;
}

Json whole_in(const Interval& range) {
  Json schema = number_in(range);
  schema["type"] = "integer";
  return schema;
}

Json word_in(std::span<const std::string_view> words) {
  return {{"enum", std::vector(words.begin(), words.end())}};
}

Json any_of(std::initializer_list<Json> choices) { return {{"anyOf", std::vector(choices)}}; }

Json items_of(const Json& item) { return {{"type", "array"}, {"items", item}}; }

Json tuple_of(const Json& item, int size) {
  Json schema = items_of(item);
  schema["minItems"] = schema["maxItems"] = size;
  return schema;
}

Json one_or_more(const Json& item) { return any_of({item, items_of(item)}); }

Json map_of(const Json& value) { return {{"type", "object"}, {"additionalProperties", value}}; }

Json flag_schema() { return {{"enum", {true, false, 1, 0}}}; }

}  // namespace voxstep
