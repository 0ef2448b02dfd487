#include "voxstep/scenario/world_files.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::detail {
namespace {

namespace fs = std::filesystem;

fs::path resolve(const JsonValue& name) {
  if (name.kind != JsonValue::Kind::text || name.text().empty()) {
    throw InputError(name.place, "expected the path of a world file, found " + describe_kind(name));
  }
  return path_named(name.text(), name.place);
}

}  // namespace

JsonValue WorldFiles::open(const JsonValue& name) {
  const fs::path path = resolve(name);
  std::error_code ignored;
  if (std::ranges::any_of(
          opened_, [&](const fs::path& seen) { return fs::equivalent(seen, path, ignored); })) {
    throw InputError(name.place, "world files form a cycle through " + in_quotes(path_text(path)));
  }
  if (opened_.size() == limits::world_file_depth) {
    throw InputError(name.place,
                     fmt::format("world files extend each other over the limit of {} deep",
                                 limits::world_file_depth));
  }
  opened_.push_back(path);
  JsonValue file = parse_json(sources_.add_file(path, name.place));
  check_version(file);
  // If the file is a scenario, use its `world` key.
  JsonValue* lent = find_member(file, "world");
  if (lent == nullptr) {
    return file;
  }
  return lent->kind == JsonValue::Kind::text ? open(*lent) : std::move(*lent);
}

void check_version(const JsonValue& file) {
  const JsonValue* version = find_member(file, "version");
  if (version == nullptr) {
    return;
  }
  const bool is_number = version->kind == JsonValue::Kind::number;
  if (!is_number || version->number != scenario_version) {
    const bool newer = is_number && version->number > scenario_version;
    throw InputError(version->place,
                     fmt::format("version: this voxstep reads version {}, not {}", scenario_version,
                                 describe_kind(*version)),
                     newer ? upgrade_help : "");
  }
}

bool is_world_file(const JsonValue& file) {
  const auto has = [&](std::string_view key) { return find_member(file, key) != nullptr; };
  constexpr std::array world_keys{"blocks",  "block_types", "cell_size",
                                  "extends", "floor_y",     "protected"};
  return !has("world") && !has("player") && !has("inputs") &&
         (lower_case(file.place.source->name).ends_with(".world.json") ||
          std::ranges::any_of(world_keys, has));
}

void refuse_trace_or_map(const fs::path& path, const Sources& sources) {
  if (const std::string suffix = lower_case(path_text(path.extension()));
      sources.has_read(path) && (suffix == ".csv" || suffix == ".jsonl")) {
    throw InputError(Place{},
                     in_quotes(path_text(path)) + " is a trace, and a scenario is needed here");
  }
  if (std::error_code ignored; fs::exists(path, ignored) && is_model_file(path)) {
    throw InputError(Place{},
                     in_quotes(path_text(path)) + " is a map, and a scenario is needed here",
                     R"(in a scenario, a map goes in "blocks", as { "import": FILE })");
  }
}

}  // namespace voxstep::detail
