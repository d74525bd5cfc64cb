#include "world/values/heap.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

TEST(Heap, SweepKeepsWhatIsMarkedAndUsesTheRestAgain) {
  const std::deque<std::string> constants;
  Heap heap(constants);
  const Slot kept = heap.make_text("kept");
  const Slot lost = heap.make_text("lost");
  const Slot list = heap.make_list();
  heap.list(list).items.push_back(kept);

  heap.begin_marking();
  std::vector<Slot> pending{list};
  while (!pending.empty()) {
    const Slot next = pending.back();
    pending.pop_back();
    heap.mark(next, pending);
  }
  heap.sweep(0);

  EXPECT_EQ(heap.make_text("new").index(), lost.index());
  EXPECT_EQ(heap.text(kept), "kept");
}

TEST(Heap, MapKeepsItsValuesWhenErasingClosesTheGaps) {
  const std::deque<std::string> constants;
  Heap heap(constants);
  const Slot map = heap.make_map();
  for (int i = 0; i < 10; ++i) *heap.find_or_add(map, heap.make_text(std::to_string(i)), 1) = Slot::whole(i);
  for (int i = 0; i < 8; ++i) heap.erase(map, std::to_string(i), 1);

  EXPECT_EQ(heap.find(map, "3", 1), nullptr);
  EXPECT_EQ(heap.find(map, "9", 1)->number, 9);
  EXPECT_LT(heap.map(map).keys.size(), 10U);
}

}  // namespace
}  // namespace phame
