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

pid_t ChildProcess::start_shell(const std::string& command, const std::array<int, 3>& streams,
                                pid_t group) {
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    if (streams[stream] < 0) {
      posix_spawn_file_actions_addclose(&actions, static_cast<int>(stream));
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[stream], static_cast<int>(stream));
    }
  }
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  pid_t pid = -1;
  const int error = posix_spawn(&pid, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
  }
  return pid;
}

ChildProcess::ChildProcess(const std::string& command) {
  // No handler runs on SIGKILL, but the system closes the lifeline.
  Descriptor watched;
  open_pipe(watched, lifeline_);
  watchdog_ = start_shell("read -r line; kill -s KILL 0", {watched.get(), -1, -1}, 0);
  cleanup_ = kill_on_signal(watchdog_);

  std::array<Descriptor, 3> its_own;
  open_pipe(its_own[0], input_);
  open_pipe(output_, its_own[1]);
  open_pipe(error_, its_own[2]);
  pid_ = start_shell(command, {its_own[0].get(), its_own[1].get(), its_own[2].get()}, watchdog_);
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
  if (std::string errors; streams[2].revents != 0 && read_some(error_, errors)) {
    add_to_log(errors);
  }
}

void ChildProcess::add_to_log(std::string_view text) {
  constexpr std::size_t most_kept = 4000;
  log_ += text;
  log_.erase(0, log_.size() - std::min(log_.size(), most_kept));
}

std::optional<std::string> ChildProcess::take_answer(const Question& question) {
  if (output_.get() < 0) {
    received_ += '\n';
  }
  for (std::size_t end = received_.find('\n', searched_); end != std::string::npos;
       end = received_.find('\n')) {
    std::string line = received_.substr(0, end);
    line.erase(0, line.find_first_not_of(" \t\r"));
    received_.erase(0, end + 1);
    searched_ = 0;
    if (!line.empty() && question.is_answer(line)) {
      return line;
    }
    add_to_log(line + "\n");
  }
  searched_ = received_.size();
  return std::nullopt;
}

std::string ChildProcess::ask(const Question& question) {
  if (std::exchange(asked_, true)) {
    read_some(output_, received_);
    if (const auto extra = take_answer(question)) {
      throw Fault("wrote more than one line of JSON for a case: " + in_quotes(*extra));
    }
  }
  std::string_view unsent = question.line;
  for (const auto deadline = Clock::now() + question.timeout;;) {
    exchange_some(unsent, deadline - Clock::now());
    if (auto answer = take_answer(question)) {
      return std::move(*answer);
    }
    if (is_met(question.stop)) {
      throw Stopped();
    }
    if (output_.get() < 0) {
      throw Fault(end(Seconds(1)) + " before it answered");
    }
    if (received_.size() > question.longest_answer) {
      throw Fault("wrote a line that does not end: " + in_quotes(received_));
    }
    if (Clock::now() > deadline) {
      throw Timeout(fmt::format("did not answer within {} s", question.timeout.count()));
    }
  }
}

bool ChildProcess::has_exited() const {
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
  kill(-watchdog_, SIGKILL);
  // It may have left the group, as `setsid` does.
  kill(pid_, SIGKILL);
  cleanup_.reset();
  int status = 0;
  for (const pid_t child : {watchdog_, pid_}) {
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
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
