#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "voxstep/run/workers.hpp"

namespace voxstep::cli {

/// How a command's work is split among threads and among machines.
class ParallelOptions {
 public:
  Option jobs_option();
  Option shard_option();
  /// 0 is one for each core.
  std::size_t jobs() const { return jobs_; }
  Shard shard() const;

 private:
  std::size_t jobs_ = 0;
  std::optional<std::string> shard_;
};

}  // namespace voxstep::cli
