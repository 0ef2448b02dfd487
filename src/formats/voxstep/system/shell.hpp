#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

// No header-only library ends a whole process group from a signal handler, as Ctrl-C needs.

namespace voxstep {

enum class ShellKind : std::uint8_t { sh, cmd };

/// The shell that runs a ShellProcess, and that printed commands are quoted for.
ShellKind system_shell();

/// A command under that shell, with a pipe for each of its three streams. All that it starts ends
/// with it, even if this program is killed outright.
class ShellProcess {
 public:
  /// Throws std::system_error.
  explicit ShellProcess(const std::string& command);
  ShellProcess(const ShellProcess&) = delete;
  ShellProcess& operator=(const ShellProcess&) = delete;
  ~ShellProcess();

  /// Waits until a stream is ready, for `patience` at most. Then it sends a part of `unsent`, and
  /// adds what has come to `output` and `errors`.
  void exchange(std::string_view& unsent, std::chrono::milliseconds patience, std::string& output,
                std::string& errors);
  void close_input();
  bool has_output_ended() const;
  bool have_errors_ended() const;
  bool has_exited() const;
  /// Kills it and all that it started, and says how it ended: "exited with status 1". Call it once.
  std::string kill();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace voxstep
