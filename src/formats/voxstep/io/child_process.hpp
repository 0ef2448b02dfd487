#pragma once

#include <chrono>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "voxstep/io/interrupts.hpp"

// No header-only library ends a whole process group from a signal handler, as Ctrl-C needs.

namespace voxstep {

/// A shell command that is spoken to a line at a time. It has a process group of its own, so that
/// ending it ends all that it started.
class ChildProcess {
 public:
  using Seconds = std::chrono::duration<double>;

  /// The child failed. what() is worded to follow the child's name in a message.
  class Fault : public std::runtime_error {
   public:
    using std::runtime_error::runtime_error;
  };

  /// Throws std::system_error.
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Sends a line, and returns the next that is not blank. Throws Fault.
  std::string ask(std::string_view line, Seconds timeout, std::size_t longest_answer);
  /// Closes its input, gives it a moment to leave, kills its group and reaps it. Says how it ended.
  std::string end(Seconds timeout);
  /// The last few thousand bytes of its standard error.
  const std::string& errors() const { return errors_; }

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
  void exchange_some(std::string_view& unsent, Seconds timeout);
  bool has_exited() const;

  pid_t pid_ = -1;
  Descriptor input_;
  Descriptor output_;
  Descriptor error_;
  SignalCleanup cleanup_;
  bool asked_ = false;
  std::string received_;
  std::string errors_;
};

}  // namespace voxstep
