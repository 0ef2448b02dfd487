#include "voxstep/scenario/preset_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep {
namespace {

/// One value that a preset sets.
struct Setting {
  std::string path;  ///< As `--set` names it.
  Json value;
  std::string_view unit;
  std::string allowed;
  std::string_view meaning;
  bool is_taken = true;
};

std::string range_text(const Interval& range) {
  return fmt::format("{:g} to {:g}", range.min, range.max);
}

Setting setting_of(std::string_view section, const Parameter& parameter) {
  const Form form = parameter_form(parameter);
  Setting setting{fmt::format("{}.{}", section, parameter.name), form.write(), parameter.unit,
                  range_text(parameter.range), parameter.meaning};
  if (setting.value.is_boolean()) {
    setting.allowed = "true or false";
  } else if (setting.value.is_string()) {
    const Json words = form.schema().at("enum");
    setting.allowed = list_of(words.get<std::vector<std::string_view>>());
  }
  return setting;
}

/// The same paths, in the same order, for every preset.
std::vector<Setting> settings_of(Preset preset) {
  std::vector<Setting> settings;
  for (const Parameter& parameter : parameters_of(preset.physics)) {
    settings.push_back(setting_of("physics", parameter));
    settings.back().is_taken = takes_parameter(preset.physics.motion, parameter.name);
  }
  for (const Parameter& parameter : parameters_of(preset.camera)) {
    settings.push_back(setting_of("camera", parameter));
  }
  settings.push_back(
      {"player.mode", name_of(preset.mode), "", list_of(words_of<Mode>), "The mode at spawn."});
  settings.push_back({"world.floor_y", json_or_null(preset.floor_y), "units",
                      range_text(limits::coordinate) + ", or null",
                      "Everything below it is unbreakable solid."});
  return settings;
}

std::string value_text(const Json& value) {
  if (value.is_string()) {
    return value;
  }
  return value.is_number() ? fmt::format("{:g}", value.get<double>()) : spaced_line(value);
}

struct Row {
  Setting setting;
  std::vector<std::string> values;
};

/// The first row is the heading.
std::vector<Row> rows_of(std::span<const Preset> presets) {
  std::vector<Row> rows{{{"parameter", Json(), "unit", "allowed", "meaning"}, {}}};
  for (const Preset& preset : presets) {
    rows.front().values.emplace_back(preset.name);
    std::size_t index = 0;
    for (const Setting& setting : settings_of(preset)) {
      if (++index == rows.size()) {
        rows.push_back({setting, {}});
      }
      rows[index].values.push_back(setting.is_taken ? value_text(setting.value) : "-");
    }
  }
  return rows;
}

}  // namespace

std::string presets_json(std::span<const Preset> presets) {
  Json all = Json::object();
  for (const Preset& preset : presets) {
    Json parameters = Json::object();
    for (const Setting& setting : settings_of(preset)) {
      if (!setting.is_taken) {
        continue;
      }
      parameters[setting.path] = {{"value", setting.value},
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
