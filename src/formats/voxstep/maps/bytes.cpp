#include "voxstep/maps/bytes.hpp"

#include <fmt/format.h>

namespace voxstep {

void Bytes::fail(std::string_view cause) const {
  throw ModelError(fmt::format("{} (at byte {})", cause, offset_));
}

void Bytes::fail_short(std::uint64_t count) const {
  fail(fmt::format(
      "it is cut short, or a size in it is wrong: {} bytes are called for and {} are left", count,
      data_.size()));
}

}  // namespace voxstep
