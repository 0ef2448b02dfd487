#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::detail {
namespace {

namespace fs = std::filesystem;
using Kind = JsonValue::Kind;

fs::path resolve(const JsonValue& name) {
  const fs::path& folder = name.place.source->folder;
  std::error_code ignored;
  std::string written = name.text;
  if (!fs::exists(folder / written, ignored)) {
    std::ranges::replace(written, '\\', '/');
  }
  const fs::path path = folder / written;
  // A pipe or a terminal would make the run wait.
  if (path == "-" || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))) {
    throw InputError(name.place, in_quotes(path.string()) + " is not a regular file");
  }
  return path;
}

void append(std::vector<JsonValue>& values, std::vector<JsonValue>& more) {
  std::ranges::move(more, std::back_inserter(values));
}

/// Puts `base` under `own`, whose values win. A world's lists are joined, and its block types are
/// merged name by name.
void underlay(JsonValue& own, JsonValue base, bool is_world) {
  std::map<std::string, JsonValue*> own_members;
  for (std::size_t index = 0; index < own.keys.size(); ++index) {
    own_members.emplace(lower_case(own.keys[index].text), &own.items[index]);
  }
  JsonValue inherited{Kind::object};
  for (std::size_t index = 0; index < base.keys.size(); ++index) {
    JsonValue& old = base.items[index];
    // Each is matched once, so a key that `base` repeats comes along, to be refused later.
    const auto match = own_members.extract(lower_case(base.keys[index].text));
    if (match.empty()) {
      add_member(inherited, std::move(base.keys[index]), std::move(old));
    } else if (is_world && match.mapped()->kind == Kind::list && old.kind == Kind::list) {
      append(old.items, match.mapped()->items);
      match.mapped()->items = std::move(old.items);
    } else if (match.mapped()->kind == Kind::object && old.kind == Kind::object) {
      underlay(*match.mapped(), std::move(old), false);
    }
  }
  append(own.keys, inherited.keys);
  append(own.items, inherited.items);
}

void inline_files(JsonValue& world, Sources& sources, std::vector<fs::path>& chain);

JsonValue load_world_file(const JsonValue& name, Sources& sources, std::vector<fs::path>& chain) {
  if (name.kind != Kind::text || name.text.empty()) {
    throw InputError(name.place, "expected the path of a world file, found " + describe_kind(name));
  }
  const fs::path path = resolve(name);
  std::error_code ignored;
  if (std::ranges::any_of(
          chain, [&](const fs::path& seen) { return fs::equivalent(seen, path, ignored); })) {
    throw InputError(name.place, "world files form a cycle through " + in_quotes(path.string()));
  }
  if (chain.size() == limits::world_file_depth) {
    throw InputError(name.place,
                     fmt::format("world files extend each other over the limit of {} deep",
                                 limits::world_file_depth));
  }
  chain.push_back(path);
  JsonValue file = parse_json(sources.add_file(path, name.place));
  if (file.kind != Kind::object) {
    throw InputError(file.place,
                     "expected a world, an object in { }, found " + describe_kind(file));
  }
  check_version(file);
  // A scenario lends its world.
  JsonValue* lent = find_member(file, "world");
  JsonValue world = std::move(lent != nullptr ? *lent : file);
  inline_files(world, sources, chain);
  return world;
}

void inline_files(JsonValue& world, Sources& sources, std::vector<fs::path>& chain) {
  if (world.kind == Kind::text) {
    world = load_world_file(world, sources, chain);
  } else if (const JsonValue* name = find_member(world, "extends")) {
    JsonValue base = load_world_file(*name, sources, chain);
    remove_member(world, "extends");
    underlay(world, std::move(base), true);
  }
}

}  // namespace

void check_version(const JsonValue& file) {
  const JsonValue* version = find_member(file, "version");
  if (version != nullptr &&
      (version->kind != Kind::number || version->number != scenario_version)) {
    const bool newer = version->kind == Kind::number && version->number > scenario_version;
    throw InputError(version->place,
                     fmt::format("version: this voxstep reads version {}, not {}", scenario_version,
                                 describe_kind(*version)),
                     newer ? "the file is for a newer voxstep; upgrade to read it" : "");
  }
}

void inline_world_files(JsonValue& world, Sources& sources) {
  std::vector<fs::path> chain;
  inline_files(world, sources, chain);
}

bool is_world_file(const JsonValue& file) {
  const auto has = [&](std::string_view key) { return find_member(file, key) != nullptr; };
  return !has("world") && !has("player") && !has("inputs") &&
         (has("blocks") || has("extends") || has("floor_y") || has("block_types"));
}

}  // namespace voxstep::detail
