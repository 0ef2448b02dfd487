#include "voxstep/io/source.hpp"

#include <algorithm>
#include <string_view>
#include <system_error>

#include <fmt/format.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/io/input_file.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/encoding.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::vector<std::size_t> find_line_starts(std::string_view text) {
  std::vector<std::size_t> starts{0};
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
      starts.push_back(at + 1);
    }
  }
  return starts;
}

constexpr std::size_t bytes_a_count = 1024;

std::vector<std::size_t> find_character_counts(std::string_view text) {
  std::vector<std::size_t> counts{0};
  for (; text.size() >= bytes_a_count; text.remove_prefix(bytes_a_count)) {
    counts.push_back(counts.back() + character_count(text.substr(0, bytes_a_count)));
  }
  return counts;
}

std::size_t characters_before(const Source& source, std::size_t offset) {
  const std::size_t known = std::min(offset / bytes_a_count, source.character_counts.size() - 1);
  return source.character_counts[known] +
         character_count(
             std::string_view(source.text).substr(0, offset).substr(known * bytes_a_count));
}

}  // namespace

Location locate(const Place& place) {
  if (place.source == nullptr) {
    return {};
  }
  const Source& source = *place.source;
  if (source.is_argument) {
    return {source.name};
  }
  const auto next_line = std::ranges::upper_bound(source.line_starts, place.offset);
  const std::size_t start = *(next_line - 1);
  const std::size_t end = next_line == source.line_starts.end() ? source.text.size() : *next_line;
  std::string_view line = std::string_view(source.text).substr(start, end - start);
  line = line.substr(0, line.find_last_not_of("\r\n") + 1);

  constexpr std::size_t context = 80;
  const std::size_t at = character_start(line, place.offset - start);
  const std::size_t from = character_start(line, at - std::min(at, context));
  const std::size_t to = character_start(line, at + context);
  const std::string before = (from > 0 ? "..." : "") + printable(line.substr(from, at - from));
  return {.file = source.name,
          .line = source.lines_before +
                  static_cast<std::size_t>(next_line - source.line_starts.begin()),
          .column = characters_before(source, start + at) - characters_before(source, start) + 1,
          .excerpt = before + printable(line.substr(at, to - at)) + (to < line.size() ? "..." : ""),
          .caret = character_count(before)};
}

std::filesystem::path file_or_folder_named(const std::string& written, const Place& place) {
  namespace fs = std::filesystem;
  const fs::path& folder = place.source->folder;
  std::error_code ignored;
  std::string name = written;
  if (!fs::exists(folder / path_from(name), ignored)) {
    std::ranges::replace(name, '\\', '/');
  }
  fs::path path = folder / path_from(name);
  if (path == "-" || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored) &&
                      !fs::is_directory(path, ignored))) {
    throw InputError(place, in_quotes(path_text(path)) + " is not a regular file");
  }
  return path;
}

std::filesystem::path path_named(const std::string& written, const Place& place) {
  std::filesystem::path path = file_or_folder_named(written, place);
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw InputError(place, in_quotes(path_text(path)) + " is not a regular file");
  }
  return path;
}

const Source& Sources::add_text(std::string name, std::string text, std::filesystem::path folder) {
  auto line_starts = find_line_starts(text);
  auto character_counts = find_character_counts(text);
  sources_.push_back({std::move(name), std::move(text), std::move(folder), false,
                      std::move(line_starts), 0, std::move(character_counts)});
  return sources_.back();
}

bool Sources::has_read(const std::filesystem::path& path) const {
  std::error_code ignored;
  return (parent_ && parent_->has_read(path)) ||
         std::ranges::any_of(sources_, [&](const Source& source) {
           return std::filesystem::equivalent(path_from(source.name), path, ignored);
         });
}

const Source& Sources::add_argument(std::string argument) {
  sources_.push_back({std::move(argument), "", {}, true, {0}});
  return sources_.back();
}

const Source& Sources::add_file(const std::filesystem::path& path, const Place& named_at) {
  InputFile file(path, named_at);
  const std::string bytes = file.read_all(max_file_bytes);
  if (bytes.size() > max_file_bytes) {
    file.fail(fmt::format("it is over the limit of {} MiB", max_file_bytes >> 20U),
              "write runs of blocks as boxes, and repeated inputs with \"repeat\"");
  }
  auto text = decode_text(bytes);
  if (!text) {
    file.fail("it is not text",
              R"(save JSON as UTF-8; a map goes in "blocks", as { "import": FILE })");
  }
  return add_text(file.name(), std::move(*text), path.parent_path());
}

}  // namespace voxstep
