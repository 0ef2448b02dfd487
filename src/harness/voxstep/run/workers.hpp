#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

// No header-only library runs nested loops and delivers their results in order.

namespace voxstep {

/// A number of threads to share work among. Loops may nest: an inner one borrows whichever
/// threads the outer one has no use for.
class Workers {
 public:
  /// 0 is one for each core that this process may use.
  explicit Workers(std::size_t jobs = 0);

  std::size_t jobs() const { return jobs_; }

  /// Calls work(index) for each index below `count`, on any thread, and deliver(result) in the
  /// order of the indices, one call at a time, until it returns false. What is delivered therefore
  /// does not depend on the number of threads. An exception takes its place in that order too.
  template <class Work, class Deliver>
  void in_order(std::size_t count, Work work, Deliver deliver) {
    share(count, [&](std::size_t index) -> Delivery {
      auto result = std::make_shared<decltype(work(index))>(work(index));
      return [&deliver, result] { return deliver(*result); };
    });
  }

 private:
  using Delivery = std::function<bool()>;
  class Loop;

  void share(std::size_t count, const std::function<Delivery(std::size_t)>& work);
  bool borrow_thread();

  std::size_t jobs_;
  std::atomic<std::size_t> idle_;
};

/// Part K of N, counted from 1: every Nth item, so that the parts take about equally long.
struct Shard {
  std::uint64_t part = 1;
  std::uint64_t parts = 1;
};

inline std::uint64_t shard_size(const Shard& shard, std::uint64_t total) {
  return total / shard.parts + (total % shard.parts >= shard.part ? 1 : 0);
}

/// The index among all items of a shard's own item.
inline std::uint64_t shard_item(const Shard& shard, std::uint64_t index) {
  return index * shard.parts + shard.part - 1;
}

}  // namespace voxstep
