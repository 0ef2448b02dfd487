#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/json/value.hpp"
#include "voxstep/math/box.hpp"
#include "voxstep/sim/datum.hpp"

namespace voxstep {

/// Of every JSON report. Keys may be added, and none may change its meaning without a new version.
constexpr int output_version = 1;

using Json = nlohmann::ordered_json;

Json json_of(const Datum& datum);

Json json_of(const Box& box);
Json json_of(const Diagnostic& diagnostic);
/// The same value, without its places.
Json plain_json(const JsonValue& value);

/// A template, since GLM would otherwise convert a vector of three to it.
template <class Number>
Json json_of(const glm::vec<2, Number>& pair) {
  return Json::array({pair.x, pair.y});
}

template <class Enum>
Json json_of(const EnumSet<Enum>& set) {
  Json names = Json::array();
  for (const Enum member : set.members()) {
    names.push_back(name_of(member));
  }
  return names;
}

template <class Value>
Json json_or_null(const std::optional<Value>& value) {
  return value ? json_of(*value) : Json();
}

inline Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

template <class Value>
Json json_list(const std::vector<Value>& values) {
  Json list = Json::array();
  for (const Value& value : values) {
    list.push_back(json_of(value));
  }
  return list;
}

/// File names need not be UTF-8, so bad bytes are replaced rather than refused.
std::string one_line(const Json& json);
/// The same with spaces, and with 20 for 20.0. Goldens store this text in the labels of variants.
std::string spaced_line(const Json& value);

/// The version, then a line for each member down to `depth`: easier to read than a line a number.
std::string document(const Json& members, int depth = 2);

/// For a file that people go on to edit: what fits on a line stays on one, and 20.0 is 20.
std::string editable_document(const Json& json);

}  // namespace voxstep
