#include "voxstep/system/shell.hpp"

#include <array>
#include <cstddef>
#include <vector>

#include <fmt/format.h>

#include "voxstep/system/windows/pipe.hpp"

namespace voxstep {
namespace {

using win32::Handle;
using win32::Pipe;

/// Windows kills all in it when its handle closes, however this process ends.
Handle make_job() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                      sizeof(limits)) == 0) {
    win32::fail("cannot make a job for the controller");
  }
  return job;
}

/// By its full name, so that one in the current folder is not run.
std::wstring cmd_path() {
  std::wstring folder(MAX_PATH, L'\0');
  folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
  return folder + L"\\cmd.exe";
}

/// `streams` are its input, output and error.
Handle start_in_job(const std::string& command, std::array<HANDLE, 3> streams, HANDLE job) {
  // It inherits only those, or it would hold the pipes of another worker's child open.
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> attributes(size);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            streams.data(), sizeof(streams), nullptr, nullptr);
  startup.StartupInfo.cb = sizeof(startup);
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];

  // Under /s, cmd drops the outer quotes and takes the rest as it is.
  std::wstring line = win32::widen("cmd.exe /d /s /c \"" + command + '"');
  // It starts nothing until it is in the job, and its own group keeps Ctrl-C from it.
  constexpr DWORD flags =
      CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION started{};
  const BOOL has_started = CreateProcessW(cmd_path().c_str(), line.data(), nullptr, nullptr, TRUE,
                                          flags, nullptr, nullptr, &startup.StartupInfo, &started);
  DWORD error = GetLastError();
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  if (has_started == 0) {
    win32::fail("cannot start cmd.exe", error);
  }
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job, process.get()) == 0) {
    error = GetLastError();
    TerminateProcess(process.get(), 1);
    win32::fail("cannot put the controller in a job", error);
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace

ShellKind system_shell() { return ShellKind::cmd; }

struct ShellProcess::State {
  Handle job = make_job();
  Handle process;
  Pipe input{Pipe::Direction::to_child};
  Pipe output{Pipe::Direction::from_child};
  Pipe errors{Pipe::Direction::from_child};
};

ShellProcess::ShellProcess(const std::string& command) : state_(std::make_unique<State>()) {
  State& it = *state_;
  const std::array ends{it.input.take_childs_end(), it.output.take_childs_end(),
                        it.errors.take_childs_end()};
  it.process = start_in_job(command, {ends[0].get(), ends[1].get(), ends[2].get()}, it.job.get());
}

ShellProcess::~ShellProcess() = default;

void ShellProcess::exchange(std::string_view& unsent, std::chrono::milliseconds patience,
                            std::string& output, std::string& errors) {
  State& it = *state_;
  it.input.start_writing(unsent);
  const bool was_open = it.output.is_open();
  it.output.start_reading();
  it.errors.start_reading();
  std::array<HANDLE, 3> events{};
  DWORD count = 0;
  for (const Pipe* pipe : {&it.input, &it.output, &it.errors}) {
    if (HANDLE event = pipe->event()) {
      events[count++] = event;
    }
  }
  const auto milliseconds =
      static_cast<DWORD>(was_open == it.output.is_open() ? patience.count() : 0);
  if (count > 0) {
    WaitForMultipleObjects(count, events.data(), FALSE, milliseconds);
  } else {
    WaitForSingleObject(it.process.get(), milliseconds);
  }
  it.input.check_writing();
  output += it.output.finish_reading();
  errors += it.errors.finish_reading();
}

void ShellProcess::close_input() { state_->input.close(); }

bool ShellProcess::has_output_ended() const { return !state_->output.is_open(); }

bool ShellProcess::have_errors_ended() const { return !state_->errors.is_open(); }

bool ShellProcess::has_exited() const {
  return WaitForSingleObject(state_->process.get(), 0) == WAIT_OBJECT_0;
}

std::string ShellProcess::kill() {
  TerminateJobObject(state_->job.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(state_->process.get(), &status);
  // Such a status names an exception, and is looked up in hexadecimal.
  constexpr DWORD first_exception = 0x80000000;
  return status >= first_exception ? fmt::format("exited with status 0x{:X}", status)
                                   : fmt::format("exited with status {}", status);
}

}  // namespace voxstep
