#pragma once

#include <utility>

#include <unistd.h>

namespace voxstep {

/// Owns a file descriptor, or -1.
class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0) {
      close(old);
    }
  }

 private:
  int number_ = -1;
};

}  // namespace voxstep
