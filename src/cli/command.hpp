#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "voxstep/json/forms.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep::cli {

using Path = std::filesystem::path;

enum class Exit : std::uint8_t { held = 0, failed = 1, bad_input = 2, machine = 3 };

/// A value that CLI11 turns into a number, and that `form` then checks and stores.
struct Number {
  Form form;
};

/// A flag, an option with a value, or (with no dashes in its name) an argument.
struct Option {
  std::string name;
  std::string value_name;
  std::string help;
  /// A plain string or path is required; a vector takes the option again and again, or one argument
  /// or more.
  std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*, Number,
               Path*, std::optional<Path>*, std::vector<Path>*>
      target;
  bool takes_several = false;  ///< A vector option may also have several values after it.
  bool may_be_empty = false;   ///< A vector argument may be left out.
};

/// A subcommand, described as data so that only main.cpp pays for compiling CLI11.
class Command {
 public:
  struct Help {
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
  };

  virtual ~Command() = default;

  virtual Help help() const = 0;
  virtual std::vector<Option> options() = 0;
  /// Throws UserError or MachineError.
  virtual Exit run() = 0;

 protected:
  // The options that mean the same in every command that lists them.
  Option scenario_option() {
    return {"scenario", "FILE", "A scenario, or - for standard input", &path_};
  }
  Option set_option() {
    return {"--set", "PATH=VALUE", "Change a value of the scenario; may be repeated", &overrides_};
  }
  Option json_option() { return {"--json", "", "Report as JSON", &json_}; }

  Path path_;
  Overrides overrides_;
  bool json_ = false;
};

}  // namespace voxstep::cli
