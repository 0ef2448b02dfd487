#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "voxstep/system/interrupts.hpp"
#include "voxstep/system/shell.hpp"

namespace voxstep {

/// A shell command that is spoken to a line at a time.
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
  explicit ChildProcess(const std::string& command) : process_(command) {}
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Sends a line, and returns the answer to it. Throws Fault or Stopped.
  std::string ask(const Question& question);
  /// Closes its input, gives it a moment to leave, and kills what is left. Says how it ended.
  std::string end(Seconds timeout);
  /// The last few thousand bytes of its standard error, and of the lines that were no answer.
  const std::string& log() const { return log_; }

 private:
  void add_to_log(std::string_view text);
  std::optional<std::string> take_answer(const Question& question);
  void exchange_some(std::string_view& unsent, std::chrono::milliseconds patience);

  ShellProcess process_;
  bool has_ended_ = false;
  bool asked_ = false;
  std::string received_;
  std::size_t searched_ = 0;  ///< This much of `received_` holds no end of a line.
  std::string log_;
};

}  // namespace voxstep
