#include "voxstep/system/interrupts.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>
#include <stdexcept>

#include <unistd.h>

#include "voxstep/system/posix/signal_cleanup.hpp"

namespace voxstep {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGQUIT};

/// A handler may take no lock and allocate nothing, hence a fixed table.
std::array<std::atomic<const char*>, 2048> unfinished_files{};

std::array<std::atomic<pid_t>, 2048> child_groups{};

std::atomic<bool> defers_interrupts = false;
std::atomic<int> deferred_signal = 0;

thread_local int holds = 0;
thread_local sigset_t mask_before_holds{};

template <class Value, std::size_t Size>
SignalCleanup claim_slot(std::array<std::atomic<Value>, Size>& table, Value value) {
  for (std::atomic<Value>& slot : table) {
    if (Value empty{}; slot.compare_exchange_strong(empty, value)) {
      return {&slot, [](std::atomic<Value>* claimed) { claimed->store({}); }};
    }
  }
  throw std::length_error("too many files or processes are open at once");
}

void remove_files_and_end(int signal) {
  for (const std::atomic<pid_t>& slot : child_groups) {
    if (const pid_t group = slot.load(); group > 0) {
      kill(-group, SIGKILL);
    }
  }
  for (const std::atomic<const char*>& slot : unfinished_files) {
    if (const char* path = slot.load()) {
      unlink(path);
    }
  }
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void on_ending_signal(int signal) {
  if (defers_interrupts && signal != SIGQUIT && signal != SIGPIPE) {
    deferred_signal = signal;
  } else {
    remove_files_and_end(signal);
  }
}

}  // namespace

void clean_up_on_signals() {
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  for (const int signal : ending_signals) {
    // One that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, on_ending_signal) == SIG_IGN) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }
}

SignalCleanup remove_on_signal(const std::filesystem::path& path) {
  return claim_slot(unfinished_files, path.c_str());
}

SignalCleanup kill_on_signal(int process_group) { return claim_slot(child_groups, process_group); }

InterruptsDeferred::InterruptsDeferred() { defers_interrupts = true; }

InterruptsDeferred::~InterruptsDeferred() { defers_interrupts = false; }

bool was_interrupted() { return deferred_signal != 0; }

void end_if_interrupted() {
  if (was_interrupted()) {
    remove_files_and_end(deferred_signal);
  }
}

SignalsHeld::SignalsHeld() {
  sigset_t held{};
  sigemptyset(&held);
  for (const int signal : ending_signals) {
    sigaddset(&held, signal);
  }
  pthread_sigmask(SIG_BLOCK, &held, holds++ == 0 ? &mask_before_holds : nullptr);
}

SignalsHeld::~SignalsHeld() {
  if (--holds == 0) {
    pthread_sigmask(SIG_SETMASK, &mask_before_holds, nullptr);
  }
}

}  // namespace voxstep
