#include "voxstep/io/output_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>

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

/// Follows links one by one, since the last may lead to a file that is not there yet.
std::optional<fs::path> file_to_replace(const fs::path& path) {
  constexpr int most_links = 40;
  fs::path file = path;
  for (int links = 0; !is_written_in_place(file); ++links) {
    std::error_code is_no_link;
    const fs::path next = fs::read_symlink(file, is_no_link);
    if (is_no_link) {
      return file;
    }
    if (links == most_links) {
      fail(path, ELOOP);
    }
    file = file.parent_path() / next;
  }
  return std::nullopt;
}

}  // namespace

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    fail(path, error.value());
  }
}

bool is_standard_output(const fs::path& path) {
  std::error_code ignored;
  return fs::equivalent(path, "/dev/stdout", ignored);
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  if (path_ == "-") {
    return;
  }
  if (path_.has_parent_path()) {
    make_folder(path_.parent_path());
  }
  try {
    if (const auto target = file_to_replace(path_)) {
      partial_.emplace(*target);
    }
  } catch (const std::system_error& error) {
    fail(path_, error.code().value());
  }
  file_ = partial_ ? partial_->open_stream() : std::fopen(path_.c_str(), "wb");
  if (file_ == nullptr) {
    fail(path_);
  }
}

OutputFile::~OutputFile() {
  if (file_ != nullptr && file_ != stdout) {
    static_cast<void>(std::fclose(file_));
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
  try {
    if (partial_) {
      partial_->replace_target();
    }
  } catch (const std::system_error& error) {
    fail(path_, error.code().value());
  }
  partial_.reset();
}

OutputFile& OutputSet::add(const fs::path& path) {
  OutputFile& file = files_.emplace_back(path);
  if (file.partial_ && file.partial_->has_rival()) {
    throw InputError(
        Place{},
        fmt::format("cannot write \"{}\": it is being written already", printable(path.string())),
        "wait for the other run to end, or write somewhere else");
  }
  return file;
}

void OutputSet::publish() {
  for (OutputFile& file : files_) {
    file.finish();
  }
  const SignalsHeld held;
  // SIGKILL cannot be held. With the rest of the old set gone before the first new file comes,
  // it can leave a part of one set, but never a mixture of two.
  for (std::size_t index = files_.size(); index-- > 1;) {
    if (std::error_code ignored; const auto& partial = files_[index].partial_) {
      fs::remove(partial->target(), ignored);
    }
  }
  for (OutputFile& file : files_) {
    file.publish();
  }
}

void write_text(const fs::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.publish();
}

}  // namespace voxstep
