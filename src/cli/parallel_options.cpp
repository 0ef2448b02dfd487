#include "cli/parallel_options.hpp"

#include "voxstep/io/errors.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep::cli {

Option ParallelOptions::jobs_option() {
  return {"--jobs", "J", "Threads to use (default: one for each core that it may use)",
          Number{form::whole(jobs_, {1, 1024})}};
}
Option ParallelOptions::shard_option() {
  return {"--shard", "K/N", "Do only part K of N, from 1/N to N/N", &shard_};
}

Shard ParallelOptions::shard() const {
  if (!shard_) {
    return {};
  }
  const std::vector<std::string_view> numbers = split_at(*shard_, "/");
  const Shard shard{parse_count(numbers.front()).value_or(0),
                    parse_count(numbers.back()).value_or(0)};
  if (numbers.size() != 2 || shard.part < 1 || shard.part > shard.parts) {
    throw InputError(Place{},
                     "--shard: expected K/N with K from 1 to N, found " + in_quotes(*shard_),
                     "two machines take --shard 1/2 and --shard 2/2");
  }
  return shard;
}

}  // namespace voxstep::cli
