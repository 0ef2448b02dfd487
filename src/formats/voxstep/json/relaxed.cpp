#include <algorithm>

#include <fmt/format.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/json/parse.hpp"

namespace voxstep {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// How many bytes at `at` are white space, or stand for it.
std::size_t blank_length(const Source& source, std::size_t at) {
  const std::string_view rest = std::string_view(source.text).substr(at);
  if (rest.starts_with("//")) {
    return std::min(rest.find_first_of("\r\n"), rest.size());
  }
  if (rest.starts_with("/*")) {
    const std::size_t end = rest.find("*/", 2);
    if (end == none) {
      throw InputError({&source, at}, "this comment never ends", "close it with */");
    }
    return end + 2;
  }
  if (rest.starts_with("\xc2\xa0")) {
    return 2;
  }
  return rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r' || rest[0] == '\n' ? 1 : 0;
}

}  // namespace

std::size_t string_end(std::string_view json, std::size_t start) {
  std::size_t at = start + 1;
  while (at < json.size() && json[at] != '"') {
    at += json[at] == '\\' ? 2U : 1U;
  }
  return std::min(at + 1, json.size());
}

std::string to_strict_json(const Source& source) {
  std::string json = source.text;
  // nlohmann takes a NUL for the end, and would drop the rest without a word.
  if (const std::size_t nul = json.find('\0'); nul != none) {
    throw InputError({&source, nul}, "there is a NUL byte here",
                     "the file is damaged, or is not text");
  }
  std::size_t comma = none;  // The last token, if it is a comma that follows a value.
  bool after_value = false;
  std::size_t separators = 0;
  for (std::size_t at = 0; at < json.size();) {
    if (const std::size_t blank = blank_length(source, at); blank > 0) {
      std::fill_n(&json[at], blank, ' ');
      at += blank;
      continue;
    }
    const char token = json[at];
    if ((token == ']' || token == '}') && comma != none) {
      json[comma] = ' ';
    }
    if ((token == ',' || token == ':' || token == '[') && ++separators > max_json_values) {
      throw InputError({&source, at},
                       fmt::format("the file is over the limit of {} values", max_json_values),
                       "write runs of blocks as boxes, and repeated inputs with \"repeat\"");
    }
    comma = token == ',' && after_value ? at : none;
    after_value = token != '[' && token != '{' && token != ',' && token != ':';
    at = token == '"' ? string_end(json, at) : at + 1;
  }
  return json;
}

}  // namespace voxstep
