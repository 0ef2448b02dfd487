#include "voxstep/json/node.hpp"

#include <set>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep {
namespace {

using Kind = JsonValue::Kind;

bool is_quoted_literal(const JsonValue& value) {
  const std::string& text = value.text();
  const bool numeric = !text.empty() && text.find_first_not_of("-.0123456789") == std::string::npos;
  return value.kind == Kind::text &&
         (numeric || same_name(text, "true") || same_name(text, "false"));
}

}  // namespace

Node::Node(const Node& parent, std::size_t index)
    : value_(parent.value_.item(index)),
      diagnostics_(parent.diagnostics_),
      parent_(&parent),
      index_(index) {}

std::string Node::path() const {
  if (parent_ == nullptr) {
    return "";
  }
  const std::string own = parent_->is(Kind::object) ? printable(parent_->value_.key(index_).text())
                                                    : std::to_string(index_);
  return parent_->parent_ == nullptr ? own : parent_->path() + "." + own;
}

std::string Node::about(std::string_view message) const {
  return parent_ == nullptr ? std::string(message) : fmt::format("{}: {}", path(), message);
}

void Node::fail(std::string_view message, std::string help) const {
  throw InputError(value_.place, about(message), std::move(help));
}

void Node::fail_type(std::string_view expected) const {
  fail(
      fmt::format("expected {}, found {}", expected, describe_kind(value_)),
      is_quoted_literal(value_) ? "write numbers like 0.5, and true or false, without quotes" : "");
}

void Node::fail_duplicate(const JsonValue& key) const {
  throw InputError(key.place, about("duplicate key " + in_quotes(key.text())),
                   "keep one of the two");
}

bool Node::flag() const {
  if (!is(Kind::flag) && !(is(Kind::number) && (value_.number == 0 || value_.number == 1))) {
    fail_type("true or false");
  }
  return value_.number != 0;
}

double Node::number(const Interval& range) const {
  if (!is(Kind::number)) {
    fail_type("a number");
  }
  if (value_.number < range.min || value_.number > range.max) {
    fail(describe(value_.number) + " is out of range",
         fmt::format("use a value from {} to {}", describe(range.min), describe(range.max)));
  }
  return value_.number + 0.0;
}

std::int64_t Node::integer(const Interval& range) const {
  if (!is(Kind::number) || std::floor(value_.number) != value_.number) {
    fail_type("a whole number");
  }
  return static_cast<std::int64_t>(number(range));
}

const std::string& Node::text() const {
  if (!is(Kind::text) && value_.text().empty()) {
    fail_type("text in double quotes");
  }
  return value_.text();
}

std::string_view Node::name() const { return trimmed(text()); }

Vec3 Node::vector(const Interval& range) const {
  const auto read = [&](std::size_t axis) { return item(axis, 3, "[x, y, z]").number(range); };
  return {read(0), read(1), read(2)};
}

Cell Node::integer_vector(const Interval& range) const {
  const auto read = [&](std::size_t axis) { return item(axis, 3, "[x, y, z]").integer(range); };
  return {read(0), read(1), read(2)};
}

std::size_t Node::one_of(std::span<const std::string_view> names, std::string_view noun) const {
  const std::string_view typed = name();
  const auto found =
      std::ranges::find_if(names, [&](auto known) { return same_name(known, typed); });
  if (found == names.end()) {
    fail(fmt::format("unknown {} {}", noun, in_quotes(typed)), suggest(typed, names));
  }
  return static_cast<std::size_t>(found - names.begin());
}

Node Node::item(std::size_t index, std::size_t size, std::string_view shape) const {
  if (!is(Kind::list) || value_.size() != size) {
    fail_type(shape);
  }
  return {*this, index};
}

void Node::each_item(const Reader& read) const {
  if (!is(Kind::list)) {
    fail_type("a list in [ ]");
  }
  for (std::size_t index = 0; index < value_.size(); ++index) {
    const Node child(*this, index);
    diagnostics_.attempt([&] { read(child); });
  }
}

void Node::each_word(const Reader& read) const {
  if (is(Kind::text)) {
    read(*this);
  } else {
    each_item(read);
  }
}

void Node::each_member(const std::function<void(const std::string&, const Node&)>& read) const {
  if (!is(Kind::object)) {
    fail_type("an object in { }");
  }
  std::set<std::string_view> seen;
  for (std::size_t index = 0; index < value_.size(); ++index) {
    const JsonValue& key = value_.key(index);
    diagnostics_.attempt([&] {
      if (!seen.insert(key.text()).second) {
        fail_duplicate(key);
      }
      read(key.text(), Node(*this, index));
    });
  }
}

void read_value(const JsonValue& root, const Node::Reader& read) {
  Diagnostics diagnostics;
  diagnostics.attempt([&] { read(Node(root, diagnostics)); });
  diagnostics.throw_if_any();
}

}  // namespace voxstep
