#include "voxstep/scenario/preset_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep {
namespace {

std::string range_text(const Interval& range) {
  return fmt::format("{:g} to {:g}", range.min, range.max);
}

Setting setting_of(std::string_view section, const Parameter& parameter) {
  Setting setting{fmt::format("{}.{}", section, parameter.name), Datum(), parameter.unit,
                  range_text(parameter.range), parameter.meaning};
  const Overloaded take_value{
      [&](const double* number) { setting.value = Datum(*number); },
      [&](const Cell* triple) { setting.value = Datum(*triple); },
      [&](const glm::ivec2* pair) { setting.value = *pair; },
      [&](const bool* flag) {
        setting.value = Datum(*flag);
        setting.allowed = "true or false";
      },
      [&]<class Enum>(const Enum* choice) {
        setting.value = Datum(name_of(*choice));
        setting.allowed = list_of(words_of<Enum>);
      },
  };
  std::visit(take_value, parameter.field);
  return setting;
}

std::string value_text(const Setting::Value& value) {
  if (const auto* pair = std::get_if<glm::ivec2>(&value)) {
    return fmt::format("[{}, {}]", pair->x, pair->y);
  }
  const auto& datum = std::get<Datum>(value);
  if (const auto* word = std::get_if<std::string_view>(&datum)) {
    return std::string(*word);
  }
  const auto* number = std::get_if<double>(&datum);
  return number != nullptr ? fmt::format("{:g}", *number) : describe(datum);
}

struct Row {
  Setting setting;
  std::vector<std::string> values;
};

/// The first row is the heading.
std::vector<Row> rows_of(std::span<const Preset> presets) {
  std::vector<Row> rows{{{"parameter", Datum(), "unit", "allowed", "meaning"}, {}}};
  for (const Preset& preset : presets) {
    rows.front().values.emplace_back(preset.name);
    std::size_t index = 0;
    for (const Setting& setting : settings_of(preset)) {
      if (++index == rows.size()) {
        rows.push_back({setting, {}});
      }
      rows[index].values.push_back(value_text(setting.value));
    }
  }
  return rows;
}

}  // namespace

std::vector<Setting> settings_of(Preset preset) {
  std::vector<Setting> settings;
  for (const Parameter& parameter : parameters_of(preset.physics)) {
    settings.push_back(setting_of("physics", parameter));
  }
  for (const Parameter& parameter : parameters_of(preset.camera)) {
    settings.push_back(setting_of("camera", parameter));
  }
  settings.push_back({"player.mode", Datum(name_of(preset.mode)), "", list_of(words_of<Mode>),
                      "The mode at spawn."});
  settings.push_back({"world.floor_y", preset.floor_y ? Datum(*preset.floor_y) : Datum(), "units",
                      range_text(limits::coordinate) + ", or null",
                      "Everything below it is unbreakable solid."});
  return settings;
}

std::string presets_json(std::span<const Preset> presets) {
  const auto value_json = [](const auto& value) { return json_of(value); };
  Json all = Json::object();
  for (const Preset& preset : presets) {
    Json parameters = Json::object();
    for (const Setting& setting : settings_of(preset)) {
      parameters[setting.path] = {{"value", std::visit(value_json, setting.value)},
                                  {"unit", setting.unit},
                                  {"allowed", setting.allowed},
                                  {"meaning", setting.meaning}};
    }
    all[std::string(preset.name)] = {{"description", preset.description},
                                     {"parameters", parameters}};
  }
  return document({{"presets", all}}, 4);
}

std::string presets_text(std::span<const Preset> presets) {
  std::string text;
  for (const Preset& preset : presets) {
    text += fmt::format("{:<10}{}\n", preset.name, preset.description);
  }
  text += '\n';
  for (const auto& [setting, values] : rows_of(presets)) {
    text += fmt::format("{:<28}{:<13} {:<11}{}\n", setting.path, fmt::join(values, ""),
                        setting.unit, setting.meaning);
  }
  return text;
}

std::string presets_markdown(std::span<const Preset> presets) {
  std::string text;
  for (const auto& [setting, values] : rows_of(presets)) {
    const bool heading = text.empty();
    text += fmt::format("| {0}{1}{0} | {2} | {3} | {4} | {5} |\n", heading ? "" : "`", setting.path,
                        fmt::join(values, " | "), setting.unit, setting.allowed, setting.meaning);
    if (heading) {
      text += fmt::format("|{}|\n",
                          fmt::join(std::vector<std::string_view>(values.size() + 4, "---"), "|"));
    }
  }
  return text;
}

}  // namespace voxstep
