#include "voxstep/system/partial_file.hpp"

#include <cerrno>
#include <system_error>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace voxstep {
namespace {

/// Its last holder may have renamed or removed it since it was opened.
bool is_still_at(int descriptor, const char* path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

}  // namespace

bool PartialFile::create(bool replaces) {
  const unsigned mode = replaces ? 0600 : 0666;
  const char* path = path_.c_str();
  for (bool is_free = true; is_free;) {
    const int created = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (created < 0 && errno != EEXIST) {
      throw std::system_error(errno, std::generic_category());
    }
    const int opened =
        created >= 0 ? created : open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (opened < 0) {
      is_free = errno == ENOENT;
      continue;
    }
    const bool is_locked = flock(opened, LOCK_EX | LOCK_NB) == 0;
    const bool is_held = !is_locked && errno == EWOULDBLOCK;
    has_rival_ = has_rival_ || is_held;
    // On a file system without locks, a new file is used and an old one is left alone.
    is_free = created >= 0 ? !is_held : is_locked;
    if (is_free && is_still_at(opened, path)) {
      if (created >= 0) {
        descriptor_ = created;
        return true;
      }
      is_free = unlink(path) == 0;
    }
    close(opened);
  }
  return false;
}

PartialFile::PartialFile(std::filesystem::path target) : target_(std::move(target)) {
  struct stat old {};
  const bool replaces = stat(target_.c_str(), &old) == 0;
  const SignalsHeld held;
  int number = 0;
  do {
    path_ = fmt::format("{}.{}.partial", target_.native(), ++number);
  } while (!create(replaces));
  cleanup_ = remove_on_signal(path_);
  if (replaces) {
    // Only root may give a file away, and some file systems have no modes. Neither stops a write.
    std::ignore = fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid);
    std::ignore = fchown(descriptor_, old.st_uid, static_cast<gid_t>(-1));
    std::ignore = fchmod(descriptor_, old.st_mode & 07777U);
  }
}

PartialFile::~PartialFile() {
  const SignalsHeld held;
  if (std::exchange(cleanup_, nullptr)) {
    unlink(path_.c_str());
  }
  close(descriptor_);
}

std::FILE* PartialFile::open_stream() const {
  // A controller that inherited it would hold the lock after this process had gone.
  const int copy = fcntl(descriptor_, F_DUPFD_CLOEXEC, 0);
  return copy < 0 ? nullptr : fdopen(copy, "wb");
}

void PartialFile::check_target() const {}

void PartialFile::replace_target() {
  const SignalsHeld held;
  std::filesystem::rename(path_, target_);
  cleanup_.reset();
}

}  // namespace voxstep
