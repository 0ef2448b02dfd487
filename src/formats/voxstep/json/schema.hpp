#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "voxstep/json/report.hpp"
#include "voxstep/math/interval.hpp"

// The building blocks of a JSON Schema, draft 7.

namespace voxstep {

Json typed(std::string_view type);
Json described(Json schema, std::string_view meaning);
/// A reference to one of the document's definitions.
Json defined_as(std::string_view name);
Json number_in(const Interval& range);
Json whole_in(const Interval& range);
Json word_in(std::span<const std::string_view> words);
Json any_of(std::initializer_list<Json> choices);
Json items_of(const Json& item);
Json tuple_of(const Json& item, int size);
Json one_or_more(const Json& item);
/// An object whose keys are the user's own.
Json map_of(const Json& value);
Json flag_schema();

}  // namespace voxstep
