#include "render/child_order.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "world/space/hand_built_world.hpp"

namespace phame {
namespace {

TEST(ChildOrder, IsAStableSortByZHoweverCloseTheValuesLie) {
  for (const int closeness : {0, 20, 45}) {
    HandBuiltWorld world;
    Random random(closeness);
    std::vector<NodeId> expected;
    for (int i = 0; i < 3000; ++i) {
      const double z = std::floor(random.unit() * 3) - 1 + std::ldexp(std::floor(random.unit() * 700), -closeness);
      expected.push_back(world.add(NodeKind::quad, world.stage, {{"z", {z}}}));
    }
    std::ranges::stable_sort(expected, {}, [&](NodeId node) { return world.nodes.get(Column::z, node); });
    ChildOrder order;
    const std::span<const NodeId> found = order.of(world.nodes, world.stage, 0);
    EXPECT_EQ(std::vector(found.begin(), found.end()), expected) << closeness;
  }
}

}  // namespace
}  // namespace phame
