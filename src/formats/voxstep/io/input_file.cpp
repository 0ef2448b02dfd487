#include "voxstep/io/input_file.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/format.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

InputFile::InputFile(const std::filesystem::path& path, const Place& named_at)
    : name_(path == "-" ? "<stdin>" : path_text(path)),
      named_at_(named_at),
      opened_(path == "-" ? nullptr : open_to_read(path), std::fclose),
      file_(path == "-" ? stdin : opened_.get()) {
  if (file_ == nullptr) {
    fail(std::generic_category().message(errno));
  }
}

std::size_t InputFile::read_block(std::string& bytes) {
  constexpr std::size_t block = 1 << 14;
  const std::size_t before = bytes.size();
  bytes.resize(before + block);
  const std::size_t count = std::feof(file_) != 0 ? 0 : std::fread(&bytes[before], 1, block, file_);
  bytes.resize(before + count);
  if (std::ferror(file_) != 0) {
    fail(std::generic_category().message(errno));
  }
  return count;
}

std::string InputFile::read_all(std::size_t most) {
  std::string bytes;
  while (bytes.size() <= most && read_block(bytes) > 0) {
  }
  return bytes;
}

void InputFile::fail(std::string_view cause, std::string help) const {
  throw InputError(named_at_, fmt::format("cannot read \"{}\": {}", printable(name_), cause),
                   std::move(help));
}

}  // namespace voxstep
