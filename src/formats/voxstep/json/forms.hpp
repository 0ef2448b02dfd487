#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/base/names.hpp"
#include "voxstep/json/keys.hpp"
#include "voxstep/json/schema.hpp"
#include "voxstep/sim/datum.hpp"

// The forms of ordinary values.

namespace voxstep::form {

/// The field may be a std::optional.
template <class Field>
Form number(Field& field, const Interval& range) {
  return {[&field, range](const Node& node) { field = node.number(range); },
          [range] { return number_in(range); },
          [&field] { return json_or_null(std::optional(field)); }};
}

template <class Integer>
Form whole(Integer& field, const Interval& range) {
  return {[&field, range](const Node& node) { field = static_cast<Integer>(node.integer(range)); },
          [range] { return whole_in(range); }, [&field] { return Json(field); }};
}

template <class Integer>
Form whole(std::optional<Integer>& field, const Interval& range) {
  return {[&field, range](const Node& node) { field = static_cast<Integer>(node.integer(range)); },
          [range] { return whole_in(range); }};
}

/// `[width, height]`.
template <class Field>
Form size(Field& field, const Interval& range) {
  const auto read = [&field, range](const Node& node) {
    const auto side = [&](std::size_t at) {
      return node.item(at, 2, "[width, height]").integer(range);
    };
    field = glm::ivec2{side(0), side(1)};
  };
  return {read, [range] { return tuple_of(whole_in(range), 2); },
          [&field] { return json_or_null(std::optional(field)); }};
}

inline Form vector(Vec3& field, const Interval& range) {
  return {[&field, range](const Node& node) { field = node.vector(range); },
          [range] { return tuple_of(number_in(range), 3); }, [&field] { return json_of(field); }};
}

inline Form vector(Cell& field, const Interval& range) {
  return {[&field, range](const Node& node) { field = node.integer_vector(range); },
          [range] { return tuple_of(whole_in(range), 3); }, [&field] { return json_of(field); }};
}

inline Form flag(bool& field) {
  return {[&field](const Node& node) { field = node.flag(); }, flag_schema,
          [&field] { return Json(field); }};
}

/// Text that `read` makes something of.
inline Form text(const Node::Reader& read) {
  return {read, [] { return typed("string"); }};
}

inline Form text(std::string& field) {
  return {[&field](const Node& node) { field = node.text(); }, [] { return typed("string"); },
          [&field] { return Json(field); }};
}

inline Form ignored_text() {
  return text([](const Node& node) { node.text(); });
}

/// One of `words`, which begin the enum's names. `noun` says what they are.
template <class Enum>
Form choice(Enum& field, std::string_view noun,
            std::span<const std::string_view> words = words_of<Enum>) {
  return {[=, &field](const Node& node) { field = static_cast<Enum>(node.one_of(words, noun)); },
          [words] { return word_in(words); }, [&field] { return Json(name_of(field)); }};
}

template <class Declare>
Form object(Declare declare) {
  return {[declare](const Node& node) { Keys::read(node, declare); },
          [declare] { return Keys::schema(declare); }, [declare] { return Keys::write(declare); }};
}

/// An object that is written as its differences from `usual`.
template <class Value, class Declare>
Form object(Value& value, const Value& usual, Declare declare) {
  const auto keys_of_value = [&value, declare](Keys& keys) { declare(keys, value); };
  Form form = object(keys_of_value);
  form.write = [=, copy = usual]() mutable {
    return Keys::write(keys_of_value, [&](Keys& keys) { declare(keys, copy); });
  };
  return form;
}

/// `form_of` gives the form of one item. An item that could not be read is left out.
template <class Item, class FormOf>
Form list(std::vector<Item>& items, FormOf form_of) {
  const auto read = [&items, form_of](const Node& list) {
    list.each_item([&](const Node& node) {
      Item item{};
      form_of(item).read(node);
      items.push_back(std::move(item));
    });
  };
  const auto schema = [form_of] {
    Item item{};
    return items_of(form_of(item).schema());
  };
  const auto write = [&items, form_of] {
    Json list = Json::array();
    for (Item& item : items) {
      list.push_back(form_of(item).write());
    }
    return list;
  };
  return {read, schema, write};
}

}  // namespace voxstep::form
