#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "voxstep/io/source.hpp"

namespace voxstep {

/// A file, or standard input for `-`, read as bytes. Everything here throws InputError, at
/// `named_at` if the path came from a file.
class InputFile {
 public:
  InputFile(const std::filesystem::path& path, const Place& named_at);

  /// As messages show it.
  const std::string& name() const { return name_; }
  /// Adds the next block to `bytes`, and says how long it was: 0 at the end.
  std::size_t read_block(std::string& bytes);
  /// It stops just past `most`, so that an endless stream can be refused too.
  std::string read_all(std::size_t most);

  [[noreturn]] void fail(std::string_view cause, std::string help = {}) const;

 private:
  std::string name_;
  Place named_at_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened_;
  std::FILE* file_;
};

}  // namespace voxstep
