#include <cmath>
#include <limits>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/math/cell_range.hpp"
#include "voxstep/math/contact.hpp"
#include "voxstep/math/duration.hpp"

namespace voxstep {
namespace {

TEST(Angle, AgreesWithLongDoubleTrigonometry) {
  if (std::numeric_limits<long double>::digits == std::numeric_limits<double>::digits) {
    GTEST_SKIP() << "long double is no more exact than double here";
  }
  // libc++'s own has only a double's digits.
  constexpr long double pi = 3.14159265358979323846264338327950288L;
  for (int step = -72'000; step <= 72'000; ++step) {
    const double degrees = step * 0.01003;
    const long double radians = degrees * pi / 180;
    ASSERT_NEAR(sin_cos(degrees).sin, static_cast<double>(std::sin(radians)), 3e-16) << degrees;
    ASSERT_NEAR(sin_cos(degrees).cos, static_cast<double>(std::cos(radians)), 3e-16) << degrees;
  }
}

TEST(Angle, IsExactAtRightAnglesHoweverManyTurns) {
  for (const double turns : {0.0, -360.0, 3.6e9, -3.6e14}) {
    EXPECT_EQ(orientation(turns, 0).forward, Vec3(0, 0, -1));
    EXPECT_EQ(orientation(turns + 90, 0).forward, Vec3(-1, 0, 0));
    EXPECT_EQ(orientation(turns + 180, 0).forward, Vec3(0, 0, 1));
    EXPECT_EQ(orientation(turns + 270, 0).right, Vec3(0, 0, 1));
    EXPECT_EQ(orientation(turns + 17, 90).forward, Vec3(0, 1, 0));
  }
}

TEST(Angle, DiagonalsAreExactlyDiagonal) {
  for (int degrees = -675; degrees < 720; degrees += 90) {
    EXPECT_EQ(std::abs(sin_cos(degrees).sin), std::abs(sin_cos(degrees).cos)) << degrees;
  }
}

TEST(Cells, FloorGoesDownOnBothSidesOfZero) {
  EXPECT_EQ(floor_to_cell(Vec3(-0.001, -1, 0.999)), Cell(-1, -1, 0));
  EXPECT_EQ(floor_to_cell(-0.0), 0);
  EXPECT_EQ(floor_divide({-1, -16, -17}, Cell(16)), Cell(-1, -1, -2));
}

TEST(Cells, APointPastTheWorldIsInNoCellOfIt) {
  EXPECT_GT(floor_to_cell(1e300), max_cell_coordinate);
  EXPECT_LT(floor_to_cell(-1e300), -max_cell_coordinate);
}

TEST(Contact, MarginIsAFewUlpsFarOut) {
  EXPECT_EQ(contact_margin(100.0), 1e-9);
  const double ulp = std::nextafter(3e7, 4e7) - 3e7;
  EXPECT_GE(contact_margin(-3e7), 4 * ulp);
  EXPECT_LE(contact_margin(-3e7), 8 * ulp);
}

TEST(Duration, ForgivesRoundingAndNothingMore) {
  EXPECT_EQ(whole_ticks(0.2 * 1.5 * 60), 18);
  EXPECT_EQ(whole_ticks(18.00001), 19);
  EXPECT_EQ(whole_ticks(0), 0);
  EXPECT_EQ(whole_ticks(1e9), 1'000'000'000);
  EXPECT_EQ(ticks_within(0.29 * 100), 29);
  EXPECT_EQ(ticks_within(28.9999), 28);
}

TEST(Vector, NormalisesTheTinyAndTheHuge) {
  EXPECT_EQ(unit_vector({0, 1e-320, 0}), Vec3(0, 1, 0));
  EXPECT_NEAR(unit_vector({3e300, 0, -4e300}).z, -0.8, 1e-15);
}

}  // namespace
}  // namespace voxstep
