#include "voxstep/system/interrupts.hpp"

#include <atomic>
#include <mutex>
#include <set>

#include "voxstep/system/windows/win32.hpp"

namespace voxstep {
namespace {

/// Windows runs the handler on a thread of its own, so a plain lock holds it off.
struct UnfinishedFiles {
  std::recursive_mutex mutex;
  std::multiset<const wchar_t*> paths;
};

/// Never destroyed, since Ctrl-C may come while the program exits.
UnfinishedFiles& unfinished_files() {
  static auto* const files = new UnfinishedFiles;
  return *files;
}

std::atomic<bool> defers_interrupts = false;
std::atomic<bool> has_deferred_interrupt = false;

/// Controllers need no killing: their jobs close with this process.
void remove_files_and_end() {
  const SignalsHeld held;
  for (const wchar_t* path : unfinished_files().paths) {
    DeleteFileW(path);
  }
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT && defers_interrupts) {
    has_deferred_interrupt = true;
  } else {
    remove_files_and_end();
  }
  return TRUE;
}

}  // namespace

void clean_up_on_signals() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  // Controllers inherit this, so one that crashes exits without waiting for a click.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

SignalCleanup remove_on_signal(const std::filesystem::path& path) {
  const SignalsHeld held;
  const auto entry = unfinished_files().paths.insert(path.c_str());
  return {&unfinished_files(), [entry](UnfinishedFiles* files) {
            const SignalsHeld held_again;
            files->paths.erase(entry);
          }};
}

InterruptsDeferred::InterruptsDeferred() { defers_interrupts = true; }

InterruptsDeferred::~InterruptsDeferred() { defers_interrupts = false; }

bool was_interrupted() { return has_deferred_interrupt; }

void end_if_interrupted() {
  if (was_interrupted()) {
    remove_files_and_end();
  }
}

SignalsHeld::SignalsHeld() { unfinished_files().mutex.lock(); }

SignalsHeld::~SignalsHeld() { unfinished_files().mutex.unlock(); }

}  // namespace voxstep
