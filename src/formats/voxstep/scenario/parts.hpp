#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "voxstep/math/interval.hpp"

// The words that the schema is written in. It is slow to compile: include it in no other header.

namespace voxstep::detail {

using Schema = nlohmann::ordered_json;

Schema described(Schema schema, std::string_view meaning);
Schema typed(std::string_view type);
Schema defined_as(std::string_view name);
Schema number_in(const Interval& range);
Schema whole_in(const Interval& range);
Schema word_in(std::span<const std::string_view> words);
Schema any_of(std::vector<Schema> choices);
Schema items_of(const Schema& item);
Schema tuple_of(const Schema& item, int size);
Schema one_or_more(const Schema& item);
/// With these keys and `comment`, and no others.
Schema object_of(Schema properties, const std::vector<std::string_view>& required = {});
/// With keys of the user's own.
Schema map_of(const Schema& value);
Schema flag_schema();
Schema cell_schema();
Schema block_name_schema();

// world_schema.cpp
Schema world_schema();
Schema blocks_schema();

// expectation_schema.cpp
Schema expectation_schema();

}  // namespace voxstep::detail
