#include "voxstep/io/output_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, int code = errno) {
  const std::string name =
      path == "-" ? "to standard output" : '"' + printable(path.string()) + '"';
  const std::string message =
      fmt::format("cannot write {}: {}", name, std::generic_category().message(code));
  constexpr std::array bad_path{ENOENT, ENOTDIR,      EISDIR, EEXIST,
                                EACCES, ENAMETOOLONG, ELOOP,  EINVAL};
  if (std::ranges::count(bad_path, code) > 0) {
    throw InputError(Place{}, message);
  }
  throw MachineError(message);
}

/// Renaming would replace a device or a pipe, or part a stream like /dev/stdout from its reader.
bool is_written_in_place(const fs::path& path) {
  std::error_code ignored;
  const fs::path folder = path.parent_path();
  return folder == "/dev" || folder == "/dev/fd" ||
         (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored));
}

}  // namespace

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    fail(path, error.value());
  }
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  if (path_ == "-") {
    return;
  }
  if (!is_written_in_place(path_)) {
    std::error_code error;
    target_ = fs::canonical(path_, error);
    target_ = error ? path_ : target_;
    // Two runs into one folder must not write into each other's file.
    partial_ = fmt::format("{}.{}.partial", target_.string(), getpid());
    cleanup_ = remove_on_signal(partial_.c_str());
  }
  file_ = std::fopen((partial_.empty() ? path_ : partial_).c_str(), "wb");
  if (file_ == nullptr) {
    fail(path_);
  }
}

OutputFile::~OutputFile() {
  if (file_ != nullptr && file_ != stdout) {
    static_cast<void>(std::fclose(file_));
  }
  if (!partial_.empty()) {
    std::error_code ignored;
    fs::remove(partial_, ignored);
  }
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) {
    fail(path_);
  }
}

void OutputFile::finish() {
  std::FILE* file = std::exchange(file_, nullptr);
  if (file != nullptr && (file == stdout ? std::fflush(file) : std::fclose(file)) != 0) {
    fail(path_);
  }
}

void OutputFile::publish() {
  finish();
  if (!partial_.empty() && std::rename(partial_.c_str(), target_.c_str()) != 0) {
    fail(path_);
  }
  cleanup_.reset();
  partial_.clear();
}

std::unique_ptr<OutputFile> create_output(const fs::path& path) {
  if (path.has_parent_path()) {
    make_folder(path.parent_path());
  }
  return std::make_unique<OutputFile>(path);
}

void write_text(const fs::path& path, std::string_view text) {
  const auto file = create_output(path);
  file->write(text);
  file->publish();
}

}  // namespace voxstep
