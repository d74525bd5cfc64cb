#include "base/hasher.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace phame {
namespace {

template <typename... Values>
std::uint64_t digest_of(Values... values) {
  Hasher hasher;
  (hasher.add(values), ...);
  return hasher.digest();
}

TEST(Hasher, DigestIsPinned) { EXPECT_EQ(digest_of(std::uint64_t{1}, 2.5, "phame"), 0x451af46526e84a00U); }

TEST(Hasher, OrderAndBoundariesCount) {
  EXPECT_NE(digest_of(1.0, 2.0), digest_of(2.0, 1.0));
  EXPECT_NE(digest_of("ab", "c"), digest_of("a", "bc"));
  EXPECT_NE(digest_of("a", ""), digest_of("a"));
}

TEST(Hasher, AllNansAreOne) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  EXPECT_EQ(digest_of(nan), digest_of(-nan));
}

}  // namespace
}  // namespace phame
