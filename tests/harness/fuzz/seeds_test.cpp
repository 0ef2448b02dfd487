#include <array>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/threefish.hpp"

namespace voxstep::test {
namespace {

TEST(Seeds, ThreefishGivesItsKnownAnswer) {
  EXPECT_EQ(threefish({}, {}, {})[0], 0x94eeea8b1f2ada84);
}

TEST(Seeds, ASeedKeepsItsCases) {
  const std::array released{
      "1 0 50 1 001 b6a4be37c853b68e",   "0 2 20 1 000 3066fcccf6f184d8",
      "1 0 30 0.5 000 2b2605ce074e9bf2", "0 2 10 1 110 6a75d35b8528df99",
      "1 1 60 1 000 e94a828095d1c06c",   "1 2 10 1 010 bbaacd165b8846b7",
  };
  const std::array scenes{SceneKind{0}, SceneKind{1}, SceneKind{2}};
  for (std::size_t index = 0; index < released.size(); ++index) {
    const CaseOutline it = outline_of(7, index, scenes);
    EXPECT_EQ(fmt::format("{} {} {} {} {:d}{:d}{:d} {:016x}", it.preset, static_cast<int>(it.scene),
                          it.tick_rate, it.cell_size, it.odd_body, it.odd_physics, it.extreme_speed,
                          it.details),
              released[index]);
  }
}

}  // namespace
}  // namespace voxstep::test
