#include "voxstep/system/shell.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "voxstep/system/posix/descriptor.hpp"
#include "voxstep/system/posix/signal_cleanup.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS leaves it to us.

namespace voxstep {
namespace {

/// A child that started before a new pipe was marked close-on-exec would hold that pipe open.
std::mutex starting_a_child;

void open_pipe(Descriptor& reading, Descriptor& writing) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  reading.reset(ends[0]);
  writing.reset(ends[1]);
}

/// `streams` are its input, output and error; -1 leaves one closed. `group` 0 makes a new one.
pid_t start_shell(const std::string& command, const std::array<int, 3>& streams, pid_t group) {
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

/// At the end of the stream, it closes it.
void read_some(Descriptor& from, std::string& text) {
  std::array<char, 1 << 14> block{};
  const ssize_t count = read(from.get(), block.data(), block.size());
  if (count > 0) {
    text.append(block.data(), static_cast<std::size_t>(count));
  } else if (count == 0) {
    from.reset();
  }
}

}  // namespace

ShellKind system_shell() { return ShellKind::sh; }

struct ShellProcess::State {
  pid_t watchdog = -1;  ///< It leads the process group, and kills it when `lifeline` closes.
  pid_t pid = -1;
  Descriptor lifeline;
  Descriptor input;
  Descriptor its_input;  ///< While this is open here, a write to `input` raises no SIGPIPE.
  Descriptor output;
  Descriptor errors;
  SignalCleanup cleanup;
};

ShellProcess::ShellProcess(const std::string& command) : state_(std::make_unique<State>()) {
  State& it = *state_;
  const std::scoped_lock lock(starting_a_child);
  // No handler runs on SIGKILL, but the system closes the lifeline.
  Descriptor watched;
  open_pipe(watched, it.lifeline);
  it.watchdog = start_shell("read -r line; kill -s KILL 0", {watched.get(), -1, -1}, 0);
  it.cleanup = kill_on_signal(it.watchdog);

  Descriptor its_output;
  Descriptor its_errors;
  open_pipe(it.its_input, it.input);
  open_pipe(it.output, its_output);
  open_pipe(it.errors, its_errors);
  it.pid =
      start_shell(command, {it.its_input.get(), its_output.get(), its_errors.get()}, it.watchdog);
  for (const Descriptor* ours : {&it.input, &it.output, &it.errors}) {
    fcntl(ours->get(), F_SETFL, O_NONBLOCK);
  }
}

ShellProcess::~ShellProcess() = default;

void ShellProcess::exchange(std::string_view& unsent, std::chrono::milliseconds patience,
                            std::string& output, std::string& errors) {
  State& it = *state_;
  std::array<pollfd, 3> streams{{{unsent.empty() ? -1 : it.input.get(), POLLOUT, 0},
                                 {it.output.get(), POLLIN, 0},
                                 {it.errors.get(), POLLIN, 0}}};
  poll(streams.data(), streams.size(), static_cast<int>(patience.count()));
  if (streams[0].revents != 0) {
    const ssize_t written = write(it.input.get(), unsent.data(), unsent.size());
    unsent.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
  }
  if (streams[1].revents != 0) {
    read_some(it.output, output);
  }
  if (streams[2].revents != 0) {
    read_some(it.errors, errors);
  }
}

void ShellProcess::close_input() { state_->input.reset(); }

bool ShellProcess::has_output_ended() const { return state_->output.get() < 0; }

bool ShellProcess::have_errors_ended() const { return state_->errors.get() < 0; }

bool ShellProcess::has_exited() const {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(state_->pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

std::string ShellProcess::kill() {
  State& it = *state_;
  ::kill(-it.watchdog, SIGKILL);
  // It may have left the group, as `setsid` does.
  ::kill(it.pid, SIGKILL);
  it.cleanup.reset();
  int status = 0;
  for (const pid_t child : {it.watchdog, it.pid}) {
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
  }
  return WIFSIGNALED(status) ? fmt::format("was killed by signal {}", WTERMSIG(status))
                             : fmt::format("exited with status {}", WEXITSTATUS(status));
}

}  // namespace voxstep
