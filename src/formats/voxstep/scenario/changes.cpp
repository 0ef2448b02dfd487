#include "voxstep/scenario/changes.hpp"

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/world_files.hpp"

namespace voxstep {

std::vector<Override> parse_overrides(const Overrides& overrides, Sources& sources) {
  std::vector<Override> changes;
  for (const std::string& assignment : overrides) {
    changes.push_back(parse_override(assignment, sources));
  }
  return changes;
}

void apply_changes(JsonValue& root, std::span<const Override> changes, Sources& sources) {
  for (const Override& change : changes) {
    JsonValue* world =
        same_name(change.path.front(), "world") ? find_member(root, "world") : nullptr;
    if (change.path.size() > 1 && world != nullptr && world->kind == JsonValue::Kind::text) {
      *world = detail::WorldFiles(sources).open(*world);
    }
    JsonValue& holder = apply_override(change, root);
    // An input's length is one setting with two spellings.
    if (same_name(change.path.back(), "ticks")) {
      remove_member(holder, "seconds");
    } else if (same_name(change.path.back(), "seconds")) {
      remove_member(holder, "ticks");
    }
  }
}

}  // namespace voxstep
