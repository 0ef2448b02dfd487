#include "voxstep/run/workers.hpp"

#include <condition_variable>
#include <exception>
#include <list>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "voxstep/system/processors.hpp"

namespace voxstep {
namespace {

/// Joined when it is destroyed, as std::jthread is, which libc++ lacks.
struct Helper {
  explicit Helper(const std::function<void()>& work) : thread(work) {}
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() { thread.join(); }

  std::thread thread;
};

}  // namespace

class Workers::Loop {
 public:
  Loop(std::size_t count, const std::function<Delivery(std::size_t)>& work)
      : count_(count), work_(work) {}

  /// Does one item. Says whether there may be more.
  bool advance() {
    std::unique_lock lock(mutex_);
    // One slow item must not let the results behind it pile up without end.
    constexpr std::size_t most_waiting = 4096;
    room_.wait(lock, [&] { return next_ - delivered_ < most_waiting || stopped_; });
    if (stopped_ || next_ == count_) {
      return false;
    }
    const std::size_t index = next_++;
    lock.unlock();
    Delivery delivery = attempt(index);
    lock.lock();
    waiting_.emplace(index, std::move(delivery));
    deliver_what_is_ready(lock);
    return true;
  }

  bool has_spare_work() {
    const std::scoped_lock lock(mutex_);
    return !stopped_ && count_ - next_ > 1;
  }

  void rethrow() const {
    if (error_) {
      std::rethrow_exception(error_);
    }
  }

 private:
  Delivery attempt(std::size_t index) const {
    try {
      return work_(index);
    } catch (...) {
      return [error = std::current_exception()]() -> bool { std::rethrow_exception(error); };
    }
  }

  /// One thread at a time does this, while the others go on with the work.
  void deliver_what_is_ready(std::unique_lock<std::mutex>& lock) {
    while (!stopped_ && waiting_.contains(delivered_)) {
      auto next = waiting_.extract(delivered_);
      lock.unlock();
      const bool goes_on = deliver(next.mapped());
      next = {};
      lock.lock();
      stopped_ = !goes_on;
      ++delivered_;
      room_.notify_all();
    }
  }

  bool deliver(const Delivery& delivery) {
    try {
      return delivery();
    } catch (...) {
      error_ = std::current_exception();
      return false;
    }
  }

  std::size_t count_;
  const std::function<Delivery(std::size_t)>& work_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::size_t next_ = 0;
  std::size_t delivered_ = 0;
  std::map<std::size_t, Delivery> waiting_;
  bool stopped_ = false;
  std::exception_ptr error_;
};

Workers::Workers(std::size_t jobs)
    : jobs_(jobs > 0 ? jobs : usable_processors()), idle_(jobs_ - 1) {}

bool Workers::borrow_thread() {
  std::size_t idle = idle_;
  while (idle > 0 && !idle_.compare_exchange_weak(idle, idle - 1)) {
  }
  return idle > 0;
}

void Workers::share(std::size_t count, const std::function<Delivery(std::size_t)>& work) {
  Loop loop(count, work);
  std::list<Helper> helpers;
  do {
    while (helpers.size() + 1 < count && loop.has_spare_work() && borrow_thread()) {
      helpers.emplace_back([&] {
        while (loop.advance()) {
        }
        ++idle_;
      });
    }
  } while (loop.advance());
  if (!helpers.empty()) {
    // Count this thread as idle while it joins the helpers, so that a nested loop can use its slot.
    ++idle_;
    helpers.clear();
    borrow_thread();
  }
  loop.rethrow();
}

}  // namespace voxstep
