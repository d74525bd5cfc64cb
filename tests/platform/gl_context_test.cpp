#include "platform/gl_context.hpp"

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>

#include "platform/host_error.hpp"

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

void open_without_a_display() {
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}) {
    unsetenv(name);
  }
  try {
    GlContext::on_display();
  } catch (const HostError& error) {
    std::fputs(error.what(), stderr);
  }
  std::_Exit(0);
}

TEST(GlContext, WithoutADisplayOnlyOurMessageIsPrinted) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(open_without_a_display(), testing::ExitedWithCode(0), "^there is no display[^\n]*$");
}

}  // namespace
}  // namespace phame
