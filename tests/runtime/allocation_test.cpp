#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "phame/game.hpp"
#include "phame/gl_renderer.hpp"
#include "platform/gl_context.hpp"
#include "render/pose_history.hpp"
#include "world/world_view.hpp"

namespace {

/// The driver's own threads are not ours to count.
thread_local std::size_t allocations = 0;

void* counted(std::size_t size, std::size_t alignment) {
  ++allocations;
  void* memory = std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size) { return counted(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t to) { return counted(size, static_cast<std::size_t>(to)); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*to*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*to*/) noexcept { std::free(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace phame {
namespace {

using SteadyWorkload = testing::TestWithParam<std::string>;

TEST_P(SteadyWorkload, AllocatesNothingInATickOrAFrame) {
  const Extent drawable{64, 36};
  const GlContext context = GlContext::offscreen(drawable);
  GlRenderer renderer{GlContext::find_function};
  PoseHistory history;
  GameOptions options;
  options.overrides = {"n=1000"};
  Game game(PHAME_SCENES "/bench/" + GetParam() + ".yaml", options);
  ASSERT_TRUE(game.running()) << game.errors();
  game.start();

  const auto allocations_in_ten_seconds = [&] {
    const std::size_t before = allocations;
    for (int tick = 0; tick < 600; ++tick) {
      history.capture(game.view());
      game.step();
      renderer.draw({game.view(), drawable, &history, 0.5});
    }
    return allocations - before;
  };
  EXPECT_GT(allocations_in_ten_seconds(), 0);
  EXPECT_EQ(allocations_in_ten_seconds(), 0);
  EXPECT_TRUE(game.running()) << game.errors();
}

INSTANTIATE_TEST_SUITE_P(Benchmarks, SteadyWorkload, testing::Values("sprites", "coroutines", "sleepers", "tweens"),
                         [](const auto& workload) { return workload.param; });

}  // namespace
}  // namespace phame
