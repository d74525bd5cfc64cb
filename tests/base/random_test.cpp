#include "base/random.hpp"

#include <gtest/gtest.h>

#include <type_traits>

namespace phame {
namespace {

static_assert(std::is_trivially_copyable_v<Random>);

TEST(Random, ValuesArePinned) {
  Random random(7);
  EXPECT_EQ(random.next(), 0x76058341dc4116abU);
  EXPECT_EQ(random.unit(), 0x1.6bb10a2029ca2p-1);
  EXPECT_EQ(random.below(1024), 565U);
}

TEST(Random, SeedsAndStreamsDiffer) {
  EXPECT_NE(Random(0).state(), Random(1).state());
  EXPECT_NE(Random(0, 0).state(), Random(0, 1).state());
  EXPECT_NE(Random(1, 0).state(), Random(0, 1).state());
}

TEST(Random, BelowFavoursNoResult) {
  // A plain remainder would put half of these draws in the first third.
  constexpr std::uint64_t third = 1ULL << 62U;
  Random random(1);
  std::array<int, 3> counts{};
  for (int draw = 0; draw < 30'000; ++draw) ++counts.at(random.below(3 * third) / third);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
  EXPECT_EQ(random.below(1), 0U);
  EXPECT_EQ(random.below(0), 0U);
}

}  // namespace
}  // namespace phame
