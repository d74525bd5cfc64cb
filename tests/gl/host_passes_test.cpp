#include <gtest/gtest.h>

#include "gl/drawn_world.hpp"
#include "phame/game.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

template <typename... Parameters>
void call_gl(const char* name, Parameters... arguments) {
  reinterpret_cast<void (*)(Parameters...)>(GlContext::find_function(name))(arguments...);
}

/// Fills a strip, and leaves the context in a state that would spoil the world.
RenderPass strip_pass(int left, int width, float green, float blueness) {
  return [=](const PassTarget& target) {
    constexpr unsigned scissor_test = 0x0C11;
    constexpr unsigned color_buffer = 0x4000;
    constexpr unsigned blending = 0x0BE2;
    call_gl("glEnable", scissor_test);
    call_gl("glScissor", left, 0, width, target.viewport.drawable.y);
    call_gl("glClearColor", 0.F, green, blueness, 1.F);
    call_gl("glClear", color_buffer);
    call_gl("glDisable", blending);
    call_gl("glBindVertexArray", 0U);
    call_gl("glViewport", 0, 0, 1, 1);
  };
}

TEST(HostPasses, OneIsUnderTheWorldAndOneOverItWhateverTheStageHolds) {
  const ScratchFolder folder;
  const GlContext context = strict_context();
  const std::string quad = "stage: [{type: quad, x: 16, size: [48, 64], color: red}]";
  const std::string tiles =
      "stage: [{type: tilemap, tile_size: 16, rows: ['.###', '####'], legend: {'#': {color: red}}}]";
  for (const std::string& scene : {quad, quad + "\nfilters: [{type: pixelate, size: 2}]", tiles}) {
    Game game(folder.write("game.yaml", "phame: 1\nwindow: {size: [64, 64]}\n" + scene));
    game.start();
    ASSERT_EQ(game.errors(), "");
    GlRenderer renderer(GlContext::find_function);
    renderer.before_world.push_back(strip_pass(0, 32, 1, 0));
    renderer.after_world.push_back(strip_pass(48, 16, 0, 1));
    for (int frame = 0; frame < 2; ++frame) renderer.draw({game.view(), {64, 64}});
    const Image picture = renderer.read_pixels();
    const auto color_at = [&picture](int x) {
      const std::uint8_t* pixel = &picture.pixels[Image::channels * (8 * picture.width + x)];
      return static_cast<Rgb>(pixel[0] << 16U | pixel[1] << 8U | pixel[2]);
    };
    EXPECT_EQ((std::array{color_at(8), color_at(24), color_at(56)}), (std::array{lime, red, blue})) << scene;
  }
}

}  // namespace
}  // namespace phame
