#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace voxstep::cli {

enum class Exit : std::uint8_t { held = 0, failed = 1, bad_input = 2, machine = 3 };

/// A flag, an option with a value, or (with no dashes in its name) an argument.
struct Option {
  std::string name;
  std::string value_name;
  std::string help;
  /// A plain string is required; a vector takes the option again and again, or one argument or
  /// more.
  std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*> target;
  bool takes_several = false;  ///< A vector option may also have several values after it.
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
  /// Throws InputError or MachineError.
  virtual Exit run() = 0;
};

std::unique_ptr<Command> make_run_command();
std::unique_ptr<Command> make_test_command();
std::unique_ptr<Command> make_diff_command();
std::unique_ptr<Command> make_fuzz_command();
std::unique_ptr<Command> make_plot_command();
std::unique_ptr<Command> make_replay_command();
std::unique_ptr<Command> make_snapshot_command();
std::unique_ptr<Command> make_sweep_command();
std::unique_ptr<Command> make_solve_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_schema_command();
std::unique_ptr<Command> make_cull_command();
std::unique_ptr<Command> make_raycast_command();
std::unique_ptr<Command> make_info_command();
std::unique_ptr<Command> make_presets_command();
std::unique_ptr<Command> make_init_command();

}  // namespace voxstep::cli
