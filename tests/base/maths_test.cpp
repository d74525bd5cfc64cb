#include "base/maths.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace phame {
namespace {

TEST(Maths, BitsArePinned) {
  EXPECT_EQ(maths::sin(1), 0x1.aed548f090ceep-1);
  EXPECT_EQ(maths::sin(1e+10), -0x1.f334c7896a4e4p-2);
  EXPECT_EQ(maths::cos(2.5), -0x1.9a2f7ef858b7dp-1);
  EXPECT_EQ(maths::tan(1), 0x1.8eb245cbee3a6p+0);
  EXPECT_EQ(maths::asin(0.3), 0x1.380159e14f6fep-2);
  EXPECT_EQ(maths::acos(0.3), 0x1.441f5ecbeef59p+0);
  EXPECT_EQ(maths::atan2(1, -2), 0x1.56c6e7397f5aep+1);
  EXPECT_EQ(maths::exp(1.5), 0x1.1ed3fe64fc541p+2);
  EXPECT_EQ(maths::log(10), 0x1.26bb1bbb55516p+1);
  EXPECT_EQ(maths::pow(1.5, 2.5), 0x1.60b9fd68a4554p+1);
}

TEST(Maths, ExactCasesAreExact) {
  EXPECT_EQ(maths::pow(2, 10), 1024);
  EXPECT_EQ(maths::pow(3, 2), 9);
  EXPECT_EQ(maths::pow(10, 15), 1e15);
  EXPECT_EQ(maths::pow(-2, 3), -8);
  EXPECT_EQ(maths::pow(2, -2), 0.25);
  EXPECT_EQ(maths::pow(81, 0.5), 9);
  EXPECT_EQ(maths::pow(0, 0), 1);
  EXPECT_EQ(maths::sin(0), 0);
  EXPECT_EQ(maths::sin(maths::pi / 2), 1);
  EXPECT_EQ(maths::cos(0), 1);
  EXPECT_EQ(maths::cos(maths::pi), -1);
  EXPECT_EQ(maths::atan2(1, 0), maths::pi / 2);
  EXPECT_EQ(maths::atan2(0, -1), maths::pi);
  EXPECT_EQ(maths::atan2(0, 0), 0);
  EXPECT_EQ(maths::exp(0), 1);
  EXPECT_EQ(maths::log(1), 0);
}

TEST(Maths, WholePowersAreExactWhileTheyFit) {
  for (int base = 2; base < 200; ++base) {
    double power = base;
    for (int exponent = 1; power < 0x1p53; ++exponent, power *= base) ASSERT_EQ(maths::pow(base, exponent), power);
  }
}

TEST(Maths, OutsideTheDomainIsNotANumber) {
  EXPECT_TRUE(std::isnan(maths::asin(2)));
  EXPECT_TRUE(std::isnan(maths::log(-1)));
  EXPECT_TRUE(std::isnan(maths::pow(-8, 0.5)));
  EXPECT_TRUE(std::isnan(maths::sin(INFINITY)));
}

}  // namespace
}  // namespace phame
