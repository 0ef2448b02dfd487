#pragma once

#include <chrono>
#include <exception>
#include <filesystem>
#include <memory>
#include <optional>

namespace voxstep {

/// From now on, a signal that ends the program first removes its unfinished files, a file that
/// passes the size limit of the process is a write error rather than a signal, and a child's exit
/// status is kept even if the caller ignored SIGCHLD. On Windows the signals are Ctrl-C, Ctrl-Break
/// and the closing of the console.
void clean_up_on_signals();

/// A task for that handler, for as long as this lives.
using SignalCleanup = std::shared_ptr<void>;
/// `path` must stay as it is for as long as the result lives.
SignalCleanup remove_on_signal(const std::filesystem::path& path);

/// Makes those signals wait, in this thread, so that a set of files is renamed all or none.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();
};

/// While one lives, Ctrl-C or a plain `kill` only asks the work to stop.
class InterruptsDeferred {
 public:
  InterruptsDeferred();
  InterruptsDeferred(const InterruptsDeferred&) = delete;
  InterruptsDeferred& operator=(const InterruptsDeferred&) = delete;
  ~InterruptsDeferred();
};

bool was_interrupted();
/// Ends the program as the deferred signal would have, if there was one.
void end_if_interrupted();

/// Thrown out of work whose StopCondition is met.
class Stopped : public std::exception {};

/// When to give up long work: on a deferred interrupt, or at a deadline.
struct StopCondition {
  std::optional<std::chrono::steady_clock::time_point> deadline{};
};

inline bool is_met(const StopCondition& stop) {
  return was_interrupted() || (stop.deadline && std::chrono::steady_clock::now() >= *stop.deadline);
}

}  // namespace voxstep
