#include "platform/gl_context.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

int integer_of_current_context(unsigned name) {
  int value = 0;
  reinterpret_cast<void (*)(unsigned, int*)>(GlContext::find_function("glGetIntegerv"))(name, &value);
  return value;
}

TEST(GlContext, OffscreenIsACoreContextAndCanBeOpenedAgain) {
  constexpr unsigned profile_mask = 0x9126;
  constexpr int core_profile = 1;
  for (int round = 0; round < 2; ++round) {
    const GlContext context = GlContext::offscreen();
    EXPECT_EQ(integer_of_current_context(profile_mask), core_profile);
  }
}

}  // namespace
}  // namespace phame
