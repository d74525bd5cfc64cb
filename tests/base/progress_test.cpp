#include "base/progress.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

std::string lines_at(std::chrono::milliseconds interval) {
  std::string lines;
  Progress progress([&](std::string_view line) { lines += line; }, interval);
  progress.begin("reading", 3);
  progress.advance();
  progress.advance(2);
  progress.begin("writing", 1);
  progress.advance();
  return lines;
}

TEST(Progress, CountsEachStage) { EXPECT_EQ(lines_at({}), "reading: 1 of 3\nreading: 3 of 3\nwriting: 1 of 1\n"); }

TEST(Progress, IsSilentWithinItsInterval) { EXPECT_EQ(lines_at(std::chrono::hours(24)), ""); }

}  // namespace
}  // namespace phame
