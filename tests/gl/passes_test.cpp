#include <gtest/gtest.h>

#include <cmath>
#include <optional>

#include "gl/drawn_world.hpp"
#include "phame/game.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

struct OffScreen : testing::Test {
  void load(const std::filesystem::path& path, GameOptions options = {}) {
    game.emplace(path, std::move(options));
    ASSERT_EQ(game->errors(), "");
    game->start();
  }
  void play(std::string_view scene) {
    load(folder.write("main.yaml", "phame: 1\nwindow: {size: [64, 64]}\n" + std::string(scene)));
  }
  /// Plays a tick, draws it, and returns how many draw calls that took.
  std::uint32_t next_frame(Pixels drawable = {64, 64}) {
    game->step();
    renderer.draw({game->view(), drawable});
    EXPECT_EQ(reinterpret_cast<unsigned (*)()>(GlContext::find_function("glGetError"))(), 0);
    return renderer.draw_calls();
  }

  ScratchFolder folder;
  std::optional<Game> game;
  GlContext context = strict_context();
  GlRenderer renderer{GlContext::find_function};
};

int channel_at(const Image& image, int x, int y, int channel) {
  return image.pixels.at(4 * (y * image.width + x) + channel);
}

/// The benchmark's reference, for one channel: cut off at three sigmas, and clamped at the edges.
std::vector<double> gaussian_of(const Image& image, int channel, int sigma) {
  std::vector<double> weights;
  double sum = 0;
  for (int i = -3 * sigma; i <= 3 * sigma; ++i) sum += weights.emplace_back(std::exp(-i * i / (2.0 * sigma * sigma)));
  std::vector<double> values;
  for (std::size_t i = channel; i < image.pixels.size(); i += 4) values.push_back(image.pixels[i]);
  for (const Pixels along : {Pixels(1, 0), Pixels(0, 1)}) {
    std::vector<double> blurred(values.size());
    for (int i = 0; i < std::ssize(values); ++i) {
      for (int tap = -3 * sigma; tap <= 3 * sigma; ++tap) {
        const int x = std::clamp(i % image.width + tap * along.x, 0, image.width - 1);
        const int y = std::clamp(i / image.width + tap * along.y, 0, image.height - 1);
        blurred[i] += values[y * image.width + x] * weights[tap + 3 * sigma] / sum;
      }
    }
    values = std::move(blurred);
  }
  return values;
}

TEST_F(OffScreen, BlurIsWithin50DecibelsOfAGaussian) {
  // A sigma for each size at which a blur is worked out, each drawn sharp first.
  play(R"(
filters: [{type: blur, bind: {radius: 2 ** (tick // 2) if tick % 2 == 1 else 0}}]
prefabs: {Dot: {type: quad, size: 8, origin: 0.5, rotation: random() * 6, x: random() * 64, y: random() * 64}}
script: {repeat: 12, do: {spawn: Dot}}
)");
  constexpr Pixels size(64, 64);
  next_frame();
  for (const int sigma : {2, 4, 8, 16}) {
    next_frame(size);
    const std::vector<double> wanted = gaussian_of(renderer.read_pixels(), 0, sigma);
    next_frame(size);
    const Image found = renderer.read_pixels();
    double squares = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) squares += std::pow(found.pixels[4 * i] - wanted[i], 2);
    EXPECT_GT(10 * std::log10(255.0 * 255 * size.x * size.y / squares), 50) << "sigma " << sigma;
  }
}

TEST_F(OffScreen, AnUnchangedNodeIsOneDrawCallHoweverItMoves) {
  play(R"(
stage:
  - {type: quad, size: 4, velocity_x: 10}
  - type: quad
    size: 16
    position: 20
    velocity: [7, 13]
    spin: 1
    bind: {alpha: 1 / (tick + 1)}
    filters: [{type: glow}, {type: blur, bind: {radius: 2 if tick < 5 else 3}}]
    children: [{type: text, text: A}, {type: circle, radius: 3}]
)");
  EXPECT_GT(next_frame(), 2);
  for (int tick = 2; tick < 5; ++tick) EXPECT_EQ(next_frame(), 1);
  // The glow is worked out again, but the node is not painted again.
  EXPECT_GT(next_frame(), 2);
  EXPECT_EQ(next_frame(), 1);
}

TEST_F(OffScreen, NodesThatLookAlikeShareOnePicture) {
  play(R"(
prefabs: {Coin: {type: circle, radius: 4, x: random() * 64, filters: [{type: glow}]}}
script: {repeat: 3000, do: {spawn: Coin}}
)");
  EXPECT_LT(next_frame(), 10);
  EXPECT_LT(renderer.targets(), 10);
}

TEST_F(OffScreen, TargetsAreReusedAndThenFreed) {
  play(R"(
stage:
  - type: quad
    size: 16
    bind: {scale: 1 + tick / 50}
    filters: [{type: blur, bind: {radius: tick / 10}}, {type: bloom, space: external}]
    script: [until: tick == 100, remove()]
)");
  for (int tick = 1; tick < 100; ++tick) {
    next_frame();
    ASSERT_LT(renderer.targets(), 70);
  }
  for (int frame = 0; frame < 12; ++frame) next_frame();
  EXPECT_EQ(renderer.targets(), 0);
}

TEST_F(OffScreen, TheStagesFiltersScaleWithItAndLeaveTheBars) {
  play(R"(
filters: [{type: drop_shadow}, {type: pixelate, size: 16}, {type: color_matrix, invert: 1}]
stage: [{type: quad, size: [8, 16]}]
)");
  next_frame({200, 128});
  const Image picture = renderer.read_pixels();
  EXPECT_EQ(channel_at(picture, 35, 5, 0), 0);
  EXPECT_NEAR(channel_at(picture, 36, 0, 0), 128, 1);
  EXPECT_NEAR(channel_at(picture, 67, 31, 0), 128, 1);
  EXPECT_EQ(channel_at(picture, 68, 31, 0), 255);
  EXPECT_EQ(channel_at(picture, 164, 127, 0), 0);
}

TEST_F(OffScreen, TheScreenShowsTheFrameTheRightWayUp) {
  play(R"(
filters: [{type: color_matrix, bind: {enabled: tick == 2}}]
stage: [{type: quad, size: 8}]
)");
  const auto bind = reinterpret_cast<void (*)(unsigned, unsigned)>(GlContext::find_function("glBindFramebuffer"));
  const auto read = reinterpret_cast<void (*)(int, int, int, int, unsigned, unsigned, void*)>(
      GlContext::find_function("glReadPixels"));
  constexpr unsigned read_framebuffer = 0x8CA8;
  constexpr unsigned rgba_format = 0x1908;
  constexpr unsigned unsigned_byte = 0x1401;
  for (int tick = 1; tick <= 2; ++tick) {
    game->step();
    renderer.show({game->view(), {64, 64}});
    Image screen{64, 64, std::vector<std::uint8_t>(std::size_t{4} * 64 * 64)};
    bind(read_framebuffer, 0);
    read(0, 0, 64, 64, rgba_format, unsigned_byte, screen.pixels.data());
    // Its first row is its bottom one.
    EXPECT_EQ(channel_at(screen, 7, 56, 0), 255);
    EXPECT_EQ(channel_at(screen, 7, 55, 0), 0);
  }
}

TEST_F(OffScreen, ARenderTextureIsReadByName) {
  play(R"(
stage:
  - type: render_texture
    id: badge
    size: [4, 2]
    resolution: 2
    children: [{type: quad, size: 1, color: red, alpha: 0.5, velocity_x: 60}]
  - {type: render_texture, id: nothing, size: 0}
)");
  game->step();
  const Image picture = renderer.read_texture(game->view(), "badge").value();
  ASSERT_EQ(Pixels(picture.width, picture.height), Pixels(8, 4));
  EXPECT_NEAR(channel_at(picture, 2, 0, 0), 128, 1);
  EXPECT_NEAR(channel_at(picture, 3, 1, 3), 128, 1);
  EXPECT_EQ(channel_at(picture, 2, 2, 3), 0);
  EXPECT_EQ(channel_at(picture, 0, 0, 3), 0);
  EXPECT_TRUE(renderer.read_texture(game->view(), "nothing").value().pixels.empty());
  EXPECT_FALSE(renderer.read_texture(game->view(), "missing"));
}

TEST_F(OffScreen, ARenderTextureAccumulatesOnceATickHoweverOftenItIsDrawn) {
  play("stage: [{type: render_texture, id: ink, clears: false, children: [{type: quad, size: 8, alpha: 0.5}]}]");
  for (int frame = 0; frame < 3; ++frame) renderer.draw({game->view(), {64, 64}});
  game->step();
  renderer.keep_up(game->view());
  renderer.draw({game->view(), {64, 64}});
  EXPECT_NEAR(channel_at(renderer.read_texture(game->view(), "ink").value(), 4, 4, 3), 192, 1);
}

}  // namespace
}  // namespace phame
