#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/io/source.hpp"

namespace voxstep {

struct Diagnostic {
  Location location;
  std::string message;
  std::string help;
};

/// `file:line:column: severity: message`, then the line with a caret under the place.
std::string point_at(const Location& location, std::string_view severity, std::string_view message);

/// For any format whose version is too high.
constexpr const char* upgrade_help = "the file is for a newer voxstep; upgrade to read it";

/// Something that the user can mend, and that ends a command with status 2. what() is the full text
/// for a terminal.
class UserError : public std::runtime_error {
 public:
  explicit UserError(std::vector<Diagnostic> diagnostics, bool more = false);
  UserError(const Place& place, std::string message, std::string help = {});

  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// Bad usage, or a bad file.
class InputError : public UserError {
 public:
  using UserError::UserError;
};

/// The code that moves the player crashed, hung or answered nonsense.
class EngineError : public UserError {
 public:
  using UserError::UserError;
};

/// The machine, not the user, is at fault: a full disk, say.
class MachineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Gathers errors, so that a user sees all of a file's at once.
class Diagnostics {
 public:
  void add(const Place& place, std::string message, std::string help = {});
  /// Runs `read`, keeping any InputError that it throws. Says whether it added no error.
  bool attempt(const std::function<void()>& read);

  bool empty() const { return found_.empty(); }
  void throw_if_any() const;

 private:
  /// Whether so many errors have come that reading on is of no use.
  bool overflowing() const;

  std::vector<Diagnostic> found_;
};

}  // namespace voxstep
