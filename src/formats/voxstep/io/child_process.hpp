#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "voxstep/io/interrupts.hpp"

// No header-only library ends a whole process group from a signal handler, as Ctrl-C needs.

namespace voxstep {

/// A shell command that is spoken to a line at a time. It has a process group of its own, so that
/// ending it ends all that it started. That happens even if this program is killed outright.
class ChildProcess {
 public:
  using Seconds = std::chrono::duration<double>;

  /// The child failed. what() is worded to follow the child's name in a message.
  class Fault : public std::runtime_error {
   public:
    using std::runtime_error::runtime_error;
  };

  class Timeout : public Fault {
   public:
    using Fault::Fault;
  };

  struct Question {
    std::string_view line;
    Seconds timeout;
    std::size_t longest_answer;
    /// A line that it refuses goes to the log.
    std::function<bool(std::string_view)> is_answer;
    StopCondition stop;
  };

  /// Throws std::system_error.
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Sends a line, and returns the answer to it. Throws Fault or Stopped.
  std::string ask(const Question& question);
  /// Closes its input, gives it a moment to leave, kills its group and reaps it. Says how it ended.
  std::string end(Seconds timeout);
  /// The last few thousand bytes of its standard error, and of the lines that were no answer.
  const std::string& log() const { return log_; }

 private:
  class Descriptor {
   public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    int get() const { return number_; }
    void reset(int number = -1);

   private:
    int number_ = -1;
  };

  static void open_pipe(Descriptor& reading, Descriptor& writing);
  /// Says whether there was anything to read. At the end of the stream, it closes it.
  static bool read_some(Descriptor& from, std::string& text);
  /// `streams` are its input, output and error; -1 leaves one closed. `group` 0 makes a new one.
  static pid_t start_shell(const std::string& command, const std::array<int, 3>& streams,
                           pid_t group);
  void add_to_log(std::string_view text);
  std::optional<std::string> take_answer(const Question& question);
  void exchange_some(std::string_view& unsent, Seconds timeout);
  bool has_exited() const;

  pid_t watchdog_ = -1;  ///< It leads the group, and kills it when `lifeline_` closes.
  pid_t pid_ = -1;
  Descriptor lifeline_;
  Descriptor input_;
  Descriptor output_;
  Descriptor error_;
  SignalCleanup cleanup_;
  bool asked_ = false;
  std::string received_;
  std::size_t searched_ = 0;  ///< This much of `received_` holds no end of a line.
  std::string log_;
};

}  // namespace voxstep
