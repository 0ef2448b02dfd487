
#include "voxstep/scenario/parts.hpp"

#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "voxstep/scenario/limits.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep::detail {

Schema described(Schema schema, std::string_view meaning) {
  // Beside a reference, other keywords are ignored.
  if (schema.contains("$ref")) {
    schema = {{"allOf", Schema::array({schema})}};
  }
  schema["description"] = meaning;
  return schema;
}

Schema typed(std::string_view type) { return {{"type", type}}; }

Schema defined_as(std::string_view name) {
  return {{"$ref", "#/definitions/" + std::string(name)}};
}

Schema number_in(const Interval& range) {
  Schema schema = typed("number");
  for (const auto& [key, end] : {std::pair("minimum", range.min), {"maximum", range.max}}) {
    if (std::isfinite(end)) {
      schema[key] = end == std::floor(end) ? Schema(static_cast<std::int64_t>(end)) : Schema(end);
    }
  }
  return schema;
}

Schema whole_in(const Interval& range) {
  Schema schema = number_in(range);
  schema["type"] = "integer";
  return schema;
}

Schema word_in(std::span<const std::string_view> words) {
  return {{"enum", std::vector(words.begin(), words.end())}};
}

Schema any_of(std::vector<Schema> choices) { return {{"anyOf", std::move(choices)}}; }

Schema items_of(const Schema& item) { return {{"type", "array"}, {"items", item}}; }

Schema tuple_of(const Schema& item, int size) {
  Schema schema = items_of(item);
  schema["minItems"] = schema["maxItems"] = size;
  return schema;
}

Schema one_or_more(const Schema& item) { return any_of({item, items_of(item)}); }

Schema object_of(Schema properties, const std::vector<std::string_view>& required) {
  properties["comment"] = {{"description", "Ignored."}};
  Schema schema{
      {"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
  if (!required.empty()) {
    schema["required"] = required;
  }
  return schema;
}

Schema map_of(const Schema& value) { return {{"type", "object"}, {"additionalProperties", value}}; }

Schema flag_schema() { return {{"enum", {true, false, 1, 0}}}; }

Schema cell_schema() { return tuple_of(whole_in(limits::cell), 3); }

Schema block_name_schema() {
  Schema schema = typed("string");
  const BlockTypes built_in;
  for (const BlockType& type : built_in.all()) {
    schema["examples"].push_back(type.name);
  }
  return schema;
}

}  // namespace voxstep::detail
