#include "voxstep/suite/repeat.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep {
namespace {

/// A path in a matrix is relative to its scenario, and one in `--set` to the current folder.
void rebase_paths(std::string_view key, JsonValue& value) {
  constexpr std::array path_keys{"world", "extends", "import", "trace"};
  if (value.kind == JsonValue::Kind::text && std::ranges::count(path_keys, lower_case(key)) > 0) {
    value.content = path_text(value.place.source->folder / path_from(value.text()));
  }
  for (std::size_t index = 0; index < value.size(); ++index) {
    rebase_paths(value.kind == JsonValue::Kind::object ? value.key(index).text() : "",
                 value.item(index));
  }
}

}  // namespace

std::string repeat_command(const std::filesystem::path& path, const Overrides& overrides,
                           const Variant& variant) {
  std::string command = "voxstep run " + shell_path(path);
  for (const std::string& assignment : overrides) {
    command += " --set " + shell_word(assignment);
  }
  for (Override change : variant.changes) {
    rebase_paths(change.path.back(), change.value);
    command += " --set " + shell_word(fmt::format("{}={}", fmt::join(change.path, "."),
                                                  argument_text(change.value)));
  }
  return command;
}

}  // namespace voxstep
