#include "voxstep/sim/script.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <gtest/gtest.h>

namespace voxstep {
namespace {

Script script_of(const Segment& segment) {
  Script script;
  script.add(segment);
  return script;
}

TEST(Script, NestedRepeatsPlayInOrderAndSkipWhatIsEmpty) {
  Script body = script_of({.ticks = 1, .forward = 1});
  body.add_repeat(2, script_of({.ticks = 2, .forward = 2}));
  body.add_repeat(1'000'000'000, script_of({.ticks = 0}));
  body.add_repeat(0, script_of({.ticks = 5}));
  Script script;
  script.add_repeat(2, body);
  script.add({.ticks = 1, .forward = 3});

  ScriptCursor cursor(script, 0, 0);
  std::vector<double> played;
  for (Ticks tick = 0; tick < script.ticks(); ++tick) {
    played.push_back(cursor.next().forward);
  }
  EXPECT_EQ(played, (std::vector<double>{1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 3}));
}

TEST(Script, ATurnStartsFromItsLookAndEndsExactly) {
  const Script script = script_of({.ticks = 7, .look_yaw = 10, .turn_yaw = 80, .turn_pitch = -70});
  ScriptCursor cursor(script, 55, 200);
  EXPECT_DOUBLE_EQ(cursor.next().pitch, 80);
  for (int tick = 2; tick < 7; ++tick) {
    cursor.next();
  }
  EXPECT_EQ(cursor.next().yaw, 90);
}

TEST(Script, TurnsOfAnyLengthAreEvenAndComeWithTheirSines) {
  Script script;
  const std::array<Ticks, 8> lengths{1, 2, 63, 64, 65, 128, 129, 16};
  for (const Ticks ticks : lengths) {
    script.add(
        {.ticks = ticks, .look_yaw = -90, .look_pitch = 0, .turn_yaw = 720, .turn_pitch = 100});
  }
  ScriptCursor cursor(script, 0, 0);
  for (const Ticks ticks : lengths) {
    for (Ticks tick = 1; tick <= ticks; ++tick) {
      const Input& input = cursor.next();
      const double done = static_cast<double>(tick) / static_cast<double>(ticks);
      ASSERT_EQ(input.yaw, -90 + 720 * done) << tick << " of " << ticks;
      ASSERT_EQ(input.pitch, std::min(100 * done, 90.0)) << tick << " of " << ticks;
      ASSERT_TRUE(input.foreseen == facing_of(input.yaw)) << tick << " of " << ticks;
    }
  }
}

TEST(Script, CommandsComeOnTheFirstTickOfEachPass) {
  Script script;
  script.add_repeat(2, script_of({.ticks = 2, .commands = Commands{.damage = 1}}));
  ScriptCursor cursor(script, 0, 0);
  for (const bool expected : {true, false, true, false}) {
    EXPECT_EQ(cursor.next().commands != nullptr, expected);
  }
}

}  // namespace
}  // namespace voxstep
