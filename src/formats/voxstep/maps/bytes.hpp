#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "voxstep/maps/model.hpp"

namespace voxstep {

/// Reads binary data from the front. Reading past the end throws ModelError.
class Bytes {
 public:
  /// `start` is where the data lies in its file, for messages.
  explicit Bytes(std::string_view data, std::size_t start = 0) : data_(data), offset_(start) {}

  bool empty() const { return data_.empty(); }
  std::string_view rest() const { return data_; }
  std::size_t offset() const { return offset_; }

  Bytes take(std::uint64_t count) {
    if (count > data_.size()) {
      fail_short(count);
    }
    const Bytes part(data_.substr(0, count), offset_);
    data_.remove_prefix(count);
    offset_ += count;
    return part;
  }

  std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).data_.front()); }

  std::uint32_t big_endian(std::size_t size) {
    std::uint32_t number = 0;
    for (const char part : take(size).data_) {
      number = number << 8U | static_cast<std::uint8_t>(part);
    }
    return number;
  }

  std::uint32_t little_endian() {
    const std::uint32_t number = big_endian(4);
    return number >> 24U | (number >> 8U & 0xff00U) | (number & 0xff00U) << 8U | number << 24U;
  }

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  [[noreturn]] void fail_short(std::uint64_t count) const;

  std::string_view data_;
  std::size_t offset_;
};

}  // namespace voxstep
