#include "voxstep/system/processors.hpp"

#include <algorithm>
#include <bit>
#include <thread>

#include "voxstep/system/windows/win32.hpp"

namespace voxstep {

std::size_t usable_processors() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  // The masks cover only 64 processors, so they count only when they leave some out.
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) != 0 && allowed != 0 &&
      allowed != all) {
    return static_cast<std::size_t>(std::popcount(allowed));
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace voxstep
