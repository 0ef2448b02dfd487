#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "voxstep/json/node.hpp"
#include "voxstep/json/report.hpp"

namespace voxstep {

/// How a JSON value stands for some variable, which must outlive the Form. forms.hpp has the usual
/// ones.
struct Form {
  Node::Reader read;
  std::function<Json()> schema;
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

  /// Says whether the object had no error.
  static bool read(const Node& object, const Declare& declare);
  /// Leaves out an optional key whose value is `{}`, or the same as `usual` gives it.
  static Json write(const Declare& declare, const Declare& usual = {});
  static Json schema(const Declare& declare);

  /// These three return false if they found an error.
  bool optional(std::string_view key, const Form& form, std::string_view meaning = {});
  bool required(std::string_view key, const Form& form, std::string_view meaning = {});
  /// The object must have every key of one group, and no key of the others.
  bool one_of(std::initializer_list<Group> groups, std::string_view complaint);

  bool has(std::string_view key) const { return fields_ != nullptr && fields_->has(key); }
  void complain(std::string_view message, std::string help = {}) const;
  /// Runs `step` only when the object is being read.
  void when_read(const std::function<void(Fields&)>& step) const;

 private:
  enum class Task : std::uint8_t { read, write, write_optional, schema };

  explicit Keys(Task task, Fields* fields = nullptr) : task_(task), fields_(fields) {}

  Task task_;
  Fields* fields_;
  Json usual_;
  Json made_;
};

}  // namespace voxstep
