#pragma once

#include <csignal>
#include <memory>

namespace voxstep {

/// From now on, a signal that ends the program first removes its unfinished files, and a file
/// that passes the size limit of the process is a write error rather than a signal.
void clean_up_on_signals();

/// A task for that handler, for as long as this lives.
using SignalCleanup = std::shared_ptr<void>;
/// The text of `path` must outlive the result.
SignalCleanup remove_on_signal(const char* path);
SignalCleanup kill_on_signal(int process_group);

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
