#pragma once

#include <atomic>
#include <csignal>
#include <string>

namespace voxstep {

/// From now on, a signal that ends the program first removes its unfinished files, and a file
/// that passes the size limit of the process is a write error rather than a signal.
void clean_up_on_signals();

/// Names a file for that removal, for as long as this lives.
class RemovedOnSignal {
 public:
  explicit RemovedOnSignal(std::string path);
  RemovedOnSignal(const RemovedOnSignal&) = delete;
  RemovedOnSignal& operator=(const RemovedOnSignal&) = delete;
  ~RemovedOnSignal();

 private:
  std::string path_;
  std::atomic<const char*>* slot_;
};

/// Names a process group to be killed then, for as long as this lives.
class EndedOnSignal {
 public:
  explicit EndedOnSignal(pid_t group);
  EndedOnSignal(const EndedOnSignal&) = delete;
  EndedOnSignal& operator=(const EndedOnSignal&) = delete;
  ~EndedOnSignal();

 private:
  std::atomic<pid_t>* slot_;
};

/// Makes those signals wait, in this thread, so that a set of files is renamed all or none.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

 private:
  sigset_t before_{};
};

}  // namespace voxstep
