#include "voxstep/io/output_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "voxstep/system/console.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path,
                       const std::error_code& code = {errno, std::generic_category()}) {
  const std::string name =
      path == "-" ? "to standard output" : '"' + printable(path_text(path)) + '"';
  const std::error_condition cause = code.default_error_condition();
  const std::string message = fmt::format("cannot write {}: {}", name, cause.message());
  constexpr std::array bad_path{ENOENT, ENOTDIR,      EISDIR, EEXIST,
                                EACCES, ENAMETOOLONG, ELOOP,  EINVAL};
  if (cause.category() == std::generic_category() &&
      std::ranges::count(bad_path, cause.value()) > 0) {
    throw InputError(Place{}, message);
  }
  throw MachineError(message);
}

/// Words the errors of a PartialFile for the user.
template <class Work>
void on_partial_file(const fs::path& path, Work work) {
  try {
    work();
  } catch (const std::system_error& error) {
    fail(path, error.code());
  } catch (const FileInUse&) {
    throw InputError(
        Place{},
        fmt::format("cannot write \"{}\": another program has it open", printable(path_text(path))),
        "close it there, or write somewhere else");
  }
}

}  // namespace

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    fail(path, error);
  }
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  if (path_ == "-") {
    return;
  }
  if (path_.has_parent_path()) {
    make_folder(path_.parent_path());
  }
  on_partial_file(path_, [&] {
    if (const auto target = file_to_replace(path_)) {
      partial_.emplace(*target);
    }
  });
  file_ = partial_ ? partial_->open_stream() : open_to_write(path_);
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
  if (!write_to_stream(file_, text)) {
    fail(path_);
  }
}

void OutputFile::finish() {
  std::FILE* file = std::exchange(file_, nullptr);
  if (file != nullptr && !(file == stdout ? flush_stream(file) : std::fclose(file) == 0)) {
    fail(path_);
  }
}

void OutputFile::publish() {
  finish();
  on_partial_file(path_, [&] {
    if (partial_) {
      partial_->replace_target();
    }
  });
  partial_.reset();
}

OutputFile& OutputSet::add(const fs::path& path) {
  OutputFile& file = files_.emplace_back(path);
  if (file.partial_ && file.partial_->has_rival()) {
    throw InputError(
        Place{},
        fmt::format("cannot write \"{}\": it is being written already", printable(path_text(path))),
        "wait for the other run to end, or write somewhere else");
  }
  return file;
}

void OutputSet::publish() {
  for (OutputFile& file : files_) {
    file.finish();
    if (file.partial_) {
      on_partial_file(file.path_, [&] { file.partial_->check_target(); });
    }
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
