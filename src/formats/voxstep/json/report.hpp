#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "voxstep/io/errors.hpp"
#include "voxstep/math/box.hpp"
#include "voxstep/sim/datum.hpp"

namespace voxstep {

/// Of every JSON report. Keys may be added, and none may change its meaning without a new version.
constexpr int output_version = 1;

using ReportJson = nlohmann::ordered_json;

ReportJson json_of(const Datum& datum);
ReportJson json_of(const Box& box);
ReportJson json_of(const Diagnostic& diagnostic);

template <class Value>
ReportJson json_or_null(const std::optional<Value>& value) {
  return value ? json_of(*value) : ReportJson();
}

template <class Value>
ReportJson json_list(const std::vector<Value>& values) {
  ReportJson list = ReportJson::array();
  for (const Value& value : values) {
    list.push_back(json_of(value));
  }
  return list;
}

/// File names need not be UTF-8, so bad bytes are replaced rather than refused.
std::string one_line(const ReportJson& json);

/// The version, then a line for each member down to `depth`: easier to read than a line a number.
std::string document(const ReportJson& members, int depth = 2);

}  // namespace voxstep
