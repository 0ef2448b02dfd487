#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/json/report.hpp"

namespace voxstep {

/// How a JSON value stands for some variable, which must outlive the Form. forms.hpp has the usual
/// ones.
struct Form {
  Node::Reader read;
  std::function<Json()> schema{};
  std::function<Json()> write{};  ///< Empty for a value that voxstep only reads.

  /// Also runs `check` on a value that has been read.
  Form then(Node::Reader check) const;
  Form written_if(bool is_written) const { return {read, schema, is_written ? write : nullptr}; }
};

/// The keys of an object. One function declares them, and is called to read the object, to write
/// it, or to make its schema.
class Keys {
 public:
  using Declare = std::function<void(Keys&)>;
  using Group = std::initializer_list<std::string_view>;

  /// Keys match in any letter case, and one that is not declared is an error. It says whether the
  /// object had no error.
  static bool read(const Node& object, const Declare& declare);
  /// Leaves out an optional key whose value is `{}`, or the same as `usual` gives it.
  static Json write(const Declare& declare, const Declare& usual = {});
  static Json schema(const Declare& declare);

  /// These three return false if they found an error.
  bool optional(std::string_view key, const Form& form, std::string_view meaning = {});
  bool required(std::string_view key, const Form& form, std::string_view meaning = {});
  /// The object must have every key of one group, and no key of the others.
  bool one_of(std::initializer_list<Group> groups, std::string_view complaint);

  bool is_reading() const { return task_ == Task::read; }
  /// Whether the whole file has been read without an error so far.
  bool no_errors_yet() const { return is_reading() && object_->diagnostics_.empty(); }
  bool has(std::string_view key) const { return is_reading() && object_->has(key); }
  /// Records an error in the object being read, and reads on.
  void complain(std::string_view message, std::string help = {}) const;
  /// Gives this help if `key`, which does not belong here, is found.
  void redirect(std::string_view key, std::string help) {
    redirects_.emplace_back(key, std::move(help));
  }
  void allow_other_keys() { other_keys_allowed_ = true; }

 private:
  enum class Task : std::uint8_t { read, write, schema };

  explicit Keys(Task task, const Node* object = nullptr) : task_(task), object_(object) {}
  void refuse_other_keys() const;

  Task task_;
  const Node* object_;
  std::vector<std::string_view> known_;
  std::vector<std::pair<std::string_view, std::string>> redirects_;
  bool other_keys_allowed_ = false;
  Json usual_;
  Json made_;
};

}  // namespace voxstep
