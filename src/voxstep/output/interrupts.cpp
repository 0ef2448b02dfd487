#include "voxstep/output/interrupts.hpp"

#include <array>
#include <utility>

#include <unistd.h>

namespace voxstep {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGQUIT};

/// A handler may take no lock and allocate nothing, hence a fixed table.
std::array<std::atomic<const char*>, 1024> unfinished_files{};

void remove_files_and_end(int signal) {
  for (const std::atomic<const char*>& slot : unfinished_files) {
    if (const char* path = slot.load()) {
      unlink(path);
    }
  }
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

}  // namespace

void clean_up_on_signals() {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  for (const int signal : ending_signals) {
    // One that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, remove_files_and_end) == SIG_IGN) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }
}

RemovedOnSignal::RemovedOnSignal(std::string path) : path_(std::move(path)) {
  for (std::atomic<const char*>& slot : unfinished_files) {
    if (const char* empty = nullptr; slot.compare_exchange_strong(empty, path_.c_str())) {
      slot_ = &slot;
      return;
    }
  }
}

RemovedOnSignal::~RemovedOnSignal() {
  if (slot_ != nullptr) {
    slot_->store(nullptr);
  }
}

SignalsHeld::SignalsHeld() {
  sigset_t held{};
  sigemptyset(&held);
  for (const int signal : ending_signals) {
    sigaddset(&held, signal);
  }
  pthread_sigmask(SIG_BLOCK, &held, &before_);
}

SignalsHeld::~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace voxstep
