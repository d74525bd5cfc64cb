#include "base/pool.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

Pool<int> pool_with_free(std::uint32_t first, std::uint32_t end, std::uint32_t step) {
  Pool<int> pool;
  while (pool.end() < 64) pool.acquire();
  for (std::uint32_t index = first; index < end; index += step) pool.release(index);
  pool.reuse_in_groups();
  return pool;
}

TEST(Pool, ReusesWholeGroupsInOrderAndSetsTheRestAside) {
  Pool<int> pool = pool_with_free(5, 19, 1);
  EXPECT_EQ(pool.live(), 49);
  for (std::uint32_t index = 8; index < 16; ++index) EXPECT_EQ(pool.acquire(), index);
  EXPECT_EQ(pool.acquire(), 64);
  Marks marks;
  marks.reset(pool);
  EXPECT_TRUE(marks.marked(5));
  EXPECT_FALSE(marks.marked(8));
}

TEST(Pool, ReusesScatteredItemsOnceTheyOutnumberThoseInUse) {
  Pool<int> pool = pool_with_free(1, 64, 2);
  EXPECT_EQ(pool.acquire(), 1);
  EXPECT_EQ(pool.acquire(), 3);
}

}  // namespace
}  // namespace phame
