#pragma once

#include <cstdint>
#include <functional>

#include "voxstep/fuzz/case_space.hpp"

namespace voxstep {

/// Draws cases. Case `index` depends on nothing but the seed and the index.
class CaseSource {
 public:
  CaseSource(const CaseSpace& space, std::uint64_t seed);

  FuzzCase draw(std::uint64_t index) const { return space_.make(outline_(index)); }

 private:
  const CaseSpace& space_;
  std::function<CaseOutline(std::uint64_t)> outline_;
};

}  // namespace voxstep
