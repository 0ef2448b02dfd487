#include "voxstep/maps/minecraft/block_table.hpp"

#include <charconv>
#include <deque>

#include "voxstep/text/split.hpp"

namespace voxstep {

namespace embedded {
extern const std::string_view block_table_txt;
extern const std::string_view old_block_table_txt;
extern const std::string_view shape_table_txt;
}  // namespace embedded

namespace {

using TableRow = std::vector<std::string_view>;

std::vector<TableRow> rows_in(std::string_view table) {
  std::vector<TableRow> rows;
  for (const std::string_view line : split_at(table, "\r\n")) {
    if (!line.empty() && !line.starts_with('#')) {
      rows.push_back(split_at(line, "|"));
    }
  }
  return rows;
}

template <class Number>
Number table_number(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::vector<std::vector<Box>> read_shape_table() {
  std::vector<std::vector<Box>> shapes;
  for (const TableRow& row : rows_in(embedded::shape_table_txt)) {
    std::vector<Box>& boxes = shapes.emplace_back();
    for (const std::string_view box : split_words(row[1])) {
      const std::vector<std::string_view> sides = split_at(box, ",");
      const auto side = [&](std::size_t at) { return table_number<int>(sides[at]) / 32.0; };
      boxes.push_back({{side(0), side(1), side(2)}, {side(3), side(4), side(5)}});
    }
  }
  return shapes;
}

PropertySpec read_property_spec(std::string_view text) {
  const bool shapes = text.starts_with('!');
  const std::vector<std::string_view> words = split_at(text.substr(shapes ? 1 : 0), "=,");
  PropertySpec spec{.name = words.front(), .shapes = shapes};
  for (std::string_view value : std::span(words).subspan(1)) {
    if (value.starts_with('*')) {
      value.remove_prefix(1);
      spec.usual = spec.values.size();
    }
    spec.values.push_back(value);
  }
  return spec;
}

struct BlockTable {
  std::deque<BlockSpec> specs;
  std::map<std::string_view, const BlockSpec*> by_name;

  BlockTable() {
    for (const TableRow& row : rows_in(embedded::block_table_txt)) {
      BlockSpec& spec = specs.emplace_back();
      for (const std::string_view name : split_words(row[0])) {
        by_name[name] = &spec;
      }
      for (const std::string_view property : split_words(row[1])) {
        spec.properties.push_back(read_property_spec(property));
      }
      for (const std::string_view shape : split_words(row[2])) {
        spec.shapes.push_back(table_number<std::size_t>(shape));
      }
    }
  }
};

std::size_t value_index(const PropertySpec& spec, const BlockState& state) {
  const auto found = std::ranges::find(spec.values, property(state, spec.name));
  return found != spec.values.end() ? static_cast<std::size_t>(found - spec.values.begin())
                                    : spec.usual;
}

}  // namespace

const std::map<std::string_view, const BlockSpec*>& block_specs() {
  static const BlockTable table;
  return table.by_name;
}

const BlockSpec* spec_of(const BlockState& state) {
  const auto found = block_specs().find(short_name(state));
  return state.name.starts_with(minecraft_namespace) && found != block_specs().end() ? found->second
                                                                                     : nullptr;
}

const PropertySpec* find_property(const BlockSpec& spec, std::string_view name) {
  const auto found = std::ranges::find(spec.properties, name, &PropertySpec::name);
  return found != spec.properties.end() ? &*found : nullptr;
}

bool allows(const BlockSpec& spec, std::string_view key, std::string_view value) {
  const PropertySpec* known = find_property(spec, key);
  return known != nullptr && std::ranges::count(known->values, value) > 0;
}

BlockState completed(const BlockSpec& spec, const BlockState& state) {
  BlockState whole{state.name};
  for (const PropertySpec& known : spec.properties) {
    whole.properties.emplace(known.name, known.values[value_index(known, state)]);
  }
  return whole;
}

const std::vector<Box>& collision_boxes(const BlockSpec& spec, const BlockState& state) {
  static const std::vector<std::vector<Box>> shapes = read_shape_table();
  std::size_t index = 0;
  for (const PropertySpec& known : spec.properties) {
    if (known.shapes) {
      index = index * known.values.size() + value_index(known, state);
    }
  }
  return shapes[spec.shapes[index]];
}

std::span<const OldBlock> old_blocks() {
  static const std::vector<OldBlock> all = [] {
    std::vector<OldBlock> blocks;
    for (const TableRow& row : rows_in(embedded::old_block_table_txt)) {
      blocks.push_back({table_number<std::size_t>(row[0]), row[1], row[2], split_words(row[3])});
    }
    return blocks;
  }();
  return all;
}

}  // namespace voxstep
