#include "voxstep/json/parse.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/io/errors.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

using StrictJson = nlohmann::json;
using Kind = JsonValue::Kind;

/// nlohmann's message, without its code and its own idea of the place.
std::string cause_of(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return printable(message.substr(0, std::min(message.find("; last read"), std::size_t{160})));
}

std::string likely_fix(std::string_view rest, std::string_view cause) {
  const auto says = [&](std::string_view words) {
    return cause.find(words) != std::string_view::npos;
  };
  if (says("unexpected end of input")) {
    return "it stops early; is a closing bracket missing?";
  }
  if (says("control character") || says("missing closing quote")) {
    return "is the closing quote missing?";
  }
  if (says("backslash")) {
    return R"(write a backslash as \\, or use / in paths)";
  }
  if (rest.starts_with('#')) {
    return "start a comment with //";
  }
  if (rest.starts_with("NaN") || rest.starts_with("Inf") || rest.starts_with("-Inf") ||
      says("overflow")) {
    return "numbers must be finite";
  }
  if (rest.starts_with("```")) {
    return "take the Markdown fence from around the JSON";
  }
  if (says("invalid number") || rest.starts_with('.') || rest.starts_with('+')) {
    return "write numbers like 1, -0.5 or 2e3";
  }
  if (says("invalid literal")) {
    return "keys and text go in straight double quotes; true, false and null are lower case";
  }
  if (says("expected end of input")) {
    return "the file's one value has already ended; is there a closing bracket too many?";
  }
  if (says("expected ':'")) {
    return "put a colon after the key";
  }
  const bool wants_end = says("expected '}'") || says("expected ']'");
  return wants_end ? "is a comma or a closing bracket missing before this?" : "";
}

/// For each list and object in turn, how many children it can have. A list that grew as it was
/// read would need three times its memory.
std::vector<std::uint32_t> count_children(std::string_view json) {
  std::vector<std::uint32_t> counts;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < json.size() && open.size() <= max_json_depth;) {
    const char token = json[at];
    if (token == '[' || token == '{') {
      open.push_back(counts.size());
      counts.push_back(1);
    } else if (!open.empty() && (token == ']' || token == '}')) {
      open.pop_back();
    } else if (!open.empty() && (token == ',' || token == ':')) {
      ++counts[open.back()];
    }
    at = token == '"' ? string_end(json, at) : at + 1;
  }
  return counts;
}

/// Builds JsonValues from nlohmann's events. They carry no position, but each is one token, so a
/// cursor that steps over the tokens in time with them knows where they are.
class Builder final : public nlohmann::json_sax<StrictJson> {
 public:
  Builder(const Source& source, std::string_view json)
      : source_(source), json_(json), child_counts_(count_children(json)) {}

  JsonValue take() { return std::move(root_); }

  bool null() override { return add({Kind::null, step()}); }
  bool boolean(bool flag) override { return add({Kind::flag, step(), flag ? 1.0 : 0.0}); }
  bool number_integer(number_integer_t number) override {
    return add_number(static_cast<double>(number));
  }
  bool number_unsigned(number_unsigned_t number) override {
    return add_number(static_cast<double>(number));
  }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return add_number(number);
  }
  bool string(string_t& text) override { return add(json_text(text, step())); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& text) override { return string(text); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const StrictJson::exception& error) override {
    const std::size_t last_token = json_.find_last_not_of(' ');
    const std::size_t at = std::min({position - 1, next_token(), last_token + 1});
    const std::string cause = cause_of(error.what());
    throw InputError({&source_, at}, "not valid JSON: " + cause,
                     likely_fix(json_.substr(at), cause));
  }

 private:
  struct OpenValue {
    JsonValue value;
    std::size_t child_count;
  };

  std::size_t next_token() const {
    return std::min(json_.find_first_not_of(" ,:", cursor_), json_.size());
  }

  Place step() {
    const std::size_t start = next_token();
    if (json_[start] == '"') {
      cursor_ = string_end(json_, start);
    } else if (std::string_view("[]{}").find(json_[start]) != std::string_view::npos) {
      cursor_ = start + 1;
    } else {
      cursor_ = std::min(json_.find_first_of(" ,:[]{}\"", start), json_.size());
    }
    return {&source_, start};
  }

  bool add(JsonValue value) {
    if (open_.empty()) {
      root_ = std::move(value);
      return true;
    }
    JsonValue::Children& children = open_.back().value.children_to_change();
    children.reserve(open_.back().child_count);
    children.push_back(std::move(value));
    return true;
  }

  bool add_number(double number) { return add({Kind::number, step(), number}); }

  bool open(Kind kind) {
    const Place place = step();
    if (open_.size() == max_json_depth) {
      throw InputError(place,
                       fmt::format("nesting is over the limit of {} levels", max_json_depth));
    }
    open_.push_back({{kind, place}, child_counts_.at(opened_++)});
    return true;
  }

  bool close() {
    step();
    JsonValue value = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(value));
  }

  const Source& source_;
  std::string_view json_;
  std::size_t cursor_ = 0;
  std::vector<std::uint32_t> child_counts_;
  std::size_t opened_ = 0;
  std::vector<OpenValue> open_;
  JsonValue root_;
};

}  // namespace

JsonValue parse_json(const Source& source) {
  const std::string json = to_strict_json(source);
  if (json.find_first_not_of(' ') == std::string::npos) {
    throw InputError({&source, 0}, "the file is empty",
                     "`voxstep init` writes a scenario to start from");
  }
  Builder builder(source, json);
  StrictJson::sax_parse(json, &builder);
  return builder.take();
}

}  // namespace voxstep
