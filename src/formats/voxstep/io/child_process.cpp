#include "voxstep/io/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

using Clock = std::chrono::steady_clock;

/// A write to a pipe whose reader has gone gives EPIPE here, and no signal.
ssize_t write_quietly(int descriptor, std::string_view text) {
  const SignalsHeld held;
  const ssize_t written = write(descriptor, text.data(), text.size());
  if (written < 0 && errno == EPIPE) {
    sigset_t broken_pipe{};
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    const timespec at_once{};
    sigtimedwait(&broken_pipe, nullptr, &at_once);
    errno = EPIPE;
  }
  return written;
}

}  // namespace

void ChildProcess::Descriptor::reset(int number) {
  if (const int old = std::exchange(number_, number); old >= 0) {
    close(old);
  }
}

void ChildProcess::open_pipe(Descriptor& reading, Descriptor& writing) {
  std::array<int, 2> ends{};
  // Closed on exec, or another worker's child would hold this one's pipes open.
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  reading.reset(ends[0]);
  writing.reset(ends[1]);
}

ChildProcess::ChildProcess(const std::string& command) {
  std::array<Descriptor, 3> its_own;
  open_pipe(its_own[0], input_);
  open_pipe(output_, its_own[1]);
  open_pipe(error_, its_own[2]);
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  for (std::size_t stream = 0; stream < its_own.size(); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, its_own[stream].get(), static_cast<int>(stream));
  }
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&pid_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
  }
  cleanup_ = kill_on_signal(pid_);
  for (const Descriptor* ours : {&input_, &output_, &error_}) {
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  }
}

ChildProcess::~ChildProcess() { end(Seconds(1)); }

bool ChildProcess::read_some(Descriptor& from, std::string& text) {
  std::array<char, 1 << 14> block{};
  const ssize_t count = from.get() < 0 ? -1 : read(from.get(), block.data(), block.size());
  if (count == 0) {
    from.reset();
  }
  text.append(block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return count > 0;
}

void ChildProcess::exchange_some(std::string_view& unsent, Seconds timeout) {
  std::array<pollfd, 3> streams{{{unsent.empty() ? -1 : input_.get(), POLLOUT, 0},
                                 {output_.get(), POLLIN, 0},
                                 {error_.get(), POLLIN, 0}}};
  poll(streams.data(), streams.size(),
       static_cast<int>(std::clamp(timeout.count() * 1000, 1.0, 100.0)));
  if (streams[0].revents != 0) {
    const ssize_t written = write_quietly(input_.get(), unsent);
    if (written < 0 && errno == EPIPE) {
      input_.reset();
    }
    unsent.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
  if (streams[1].revents != 0) {
    read_some(output_, received_);
  }
  constexpr std::size_t errors_kept = 4000;
  if (streams[2].revents != 0 && read_some(error_, errors_)) {
    errors_.erase(0, errors_.size() - std::min(errors_.size(), errors_kept));
  }
}

std::string ChildProcess::ask(std::string_view line, Seconds timeout, std::size_t longest_answer) {
  const auto skip_blanks = [&] { received_.erase(0, received_.find_first_not_of(" \t\r\n")); };
  read_some(output_, received_);
  skip_blanks();
  if (!received_.empty() && asked_) {
    throw Fault("wrote more than one line for a case: " + in_quotes(received_));
  }
  asked_ = true;
  const auto deadline = Clock::now() + timeout;
  for (std::size_t searched = 0; received_.find('\n', searched) == std::string::npos;
       skip_blanks()) {
    searched = received_.size();
    if (output_.get() < 0 && !received_.empty()) {
      break;
    }
    if (output_.get() < 0) {
      throw Fault(end(Seconds(1)) + " before it answered");
    }
    if (received_.size() > longest_answer) {
      throw Fault("wrote a line that does not end: " + in_quotes(received_));
    }
    if (Clock::now() > deadline) {
      throw Fault(fmt::format("did not answer within {} s", timeout.count()));
    }
    exchange_some(line, deadline - Clock::now());
  }
  std::string answer = received_.substr(0, received_.find('\n'));
  received_.erase(0, answer.size());
  return answer;
}

bool ChildProcess::has_exited() const {
  // It is left unreaped, so that its group's number cannot yet be another's.
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

std::string ChildProcess::end(Seconds timeout) {
  if (pid_ < 0) {
    return "ended";
  }
  input_.reset();
  std::string_view nothing;
  for (const auto deadline = Clock::now() + timeout; !has_exited() && Clock::now() < deadline;
       received_.clear()) {
    exchange_some(nothing, Seconds(0));
  }
  const bool left_by_itself = has_exited();
  kill(-pid_, SIGKILL);
  cleanup_.reset();
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  pid_ = -1;
  for (int reads = 0; reads < 8 && error_.get() >= 0; ++reads) {
    exchange_some(nothing, Seconds(0));
  }
  if (!left_by_itself) {
    return "closed its standard output";
  }
  return WIFSIGNALED(status) ? fmt::format("was killed by signal {}", WTERMSIG(status))
                             : fmt::format("exited with status {}", WEXITSTATUS(status));
}

}  // namespace voxstep
