#include "voxstep/json/keys.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "voxstep/json/schema.hpp"

namespace voxstep {

Form Form::then(Node::Reader check) const {
  return {[first = read, check = std::move(check)](const Node& node) {
            first(node);
            check(node);
          },
          schema, write};
}

bool Keys::read(const Node& object, const Declare& declare) {
  return object.fields([&](Fields& fields) {
    Keys keys(Task::read, &fields);
    declare(keys);
  });
}

Json Keys::write(const Declare& declare, const Declare& usual) {
  Keys defaults(Task::write_optional);
  defaults.made_ = Json::object();
  if (usual) {
    usual(defaults);
  }
  Keys keys(Task::write);
  keys.usual_ = defaults.made_;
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
  if (task_ == Task::read) {
    return fields_->optional(key, form.read) || !has(key);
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
  if (task_ == Task::read) {
    return fields_->required(key, form.read);
  }
  if (task_ == Task::schema) {
    made_["required"].push_back(key);
    optional(key, form, meaning);
  } else if (task_ == Task::write) {
    made_[std::string(key)] = form.write();
  }
  return true;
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
  const bool holds = task_ != Task::read || (begun == 1 && whole == 1);
  if (!holds) {
    complain(complaint);
  }
  return holds;
}

void Keys::complain(std::string_view message, std::string help) const {
  when_read([&](const Fields& fields) { fields.complain(message, std::move(help)); });
}

void Keys::when_read(const std::function<void(Fields&)>& step) const {
  if (task_ == Task::read) {
    step(*fields_);
  }
}

}  // namespace voxstep
