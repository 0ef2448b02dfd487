#include "voxstep/json/keys.hpp"

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/schema.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep {

Form Form::then(Node::Reader check) const {
  return {[first = read, check = std::move(check)](const Node& node) {
            first(node);
            check(node);
          },
          schema, write};
}

bool Keys::read(const Node& object, const Declare& declare) {
  if (!object.is(JsonValue::Kind::object)) {
    object.fail_type("an object in { }");
  }
  return object.diagnostics_.attempt([&] {
    Keys keys(Task::read, &object);
    declare(keys);
    if (!keys.other_keys_allowed_) {
      keys.refuse_other_keys();
    }
  });
}

Json Keys::write(const Declare& declare, const Declare& usual) {
  Keys keys(Task::write);
  keys.usual_ = usual ? write(usual) : Json();
  keys.made_ = Json::object();
  declare(keys);
  return keys.made_;
}

Json Keys::schema(const Declare& declare) {
  Keys keys(Task::schema);
  keys.made_ = {{"type", "object"}, {"additionalProperties", false}};
  declare(keys);
  keys.made_["properties"]["comment"] = {{"description", "Ignored."}};
  return keys.made_;
}

bool Keys::optional(std::string_view key, const Form& form, std::string_view meaning) {
  if (is_reading()) {
    known_.push_back(key);
    const auto index = member_index(object_->value_, key);
    return !index || object_->diagnostics_.attempt([&] { form.read(Node(*object_, *index)); });
  }
  const std::string name(key);
  if (task_ == Task::schema) {
    made_["properties"][name] = described(form.schema(), meaning);
  } else if (form.write) {
    const Json value = form.write();
    if (value != (usual_.contains(name) ? usual_[name] : Json::object())) {
      made_[name] = value;
    }
  }
  return true;
}

bool Keys::required(std::string_view key, const Form& form, std::string_view meaning) {
  if (task_ == Task::write) {
    made_[std::string(key)] = form.write();
    return true;
  }
  if (task_ == Task::schema) {
    made_["required"].push_back(key);
  } else if (!has(key)) {
    complain(fmt::format("\"{}\" is missing", key));
  }
  return optional(key, form, meaning) && (has(key) || !is_reading());
}

bool Keys::one_of(std::initializer_list<Group> groups, std::string_view complaint) {
  const auto is_there = [&](std::string_view key) { return has(key); };
  int begun = 0;
  int whole = 0;
  for (const Group& group : groups) {
    begun += std::ranges::any_of(group, is_there) ? 1 : 0;
    whole += std::ranges::all_of(group, is_there) ? 1 : 0;
    if (task_ == Task::schema) {
      made_["oneOf"].push_back({{"required", std::vector(group)}});
    }
  }
  const bool holds = !is_reading() || (begun == 1 && whole == 1);
  if (!holds) {
    complain(complaint);
  }
  return holds;
}

void Keys::complain(std::string_view message, std::string help) const {
  if (is_reading()) {
    object_->diagnostics_.add(object_->value_.place, object_->about(message), std::move(help));
  }
}

void Keys::refuse_other_keys() const {
  const JsonValue& object = object_->value_;
  for (std::size_t index = 0; index < object.size(); ++index) {
    const JsonValue& key = object.key(index);
    const auto is_key = [&](std::string_view name) { return same_name(name, key.text()); };
    if (is_key("comment")) {
      continue;
    }
    object_->diagnostics_.attempt([&] {
      if (std::ranges::none_of(known_, is_key)) {
        const auto redirect = std::ranges::find_if(
            redirects_, [&](const auto& entry) { return is_key(entry.first); });
        throw InputError(
            key.place, object_->about("unknown key " + in_quotes(key.text())),
            redirect != redirects_.end() ? redirect->second : suggest(key.text(), known_));
      }
      if (member_index(object, key.text()) != index) {
        object_->fail_duplicate(key);
      }
    });
  }
}

}  // namespace voxstep
