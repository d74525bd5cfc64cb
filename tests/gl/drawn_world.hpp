#pragma once

#include <cstdlib>
#include <filesystem>

#include "phame/gl_renderer.hpp"
#include "platform/gl_context.hpp"
#include "render/pose_history.hpp"
#include "render/viewport.hpp"
#include "world/solids/space3d.hpp"
#include "world/space/hand_built_world.hpp"
#include "world/world_view.hpp"

namespace phame {

/// `0xRRGGBB`.
using Rgb = std::uint32_t;
inline constexpr Rgb black = 0x000000;
inline constexpr Rgb white = 0xFFFFFF;
inline constexpr Rgb red = 0xFF0000;
inline constexpr Rgb lime = 0x00FF00;
inline constexpr Rgb blue = 0x0000FF;

inline std::vector<double> rgba(Rgb rgb, double alpha = 1) {
  return {(rgb >> 16U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0, alpha};
}

/// Mesa would give a later version than was asked for. The cache is apart because one that was filled without these
/// settings lets later GLSL through.
inline GlContext strict_context() {
  setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
  setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
  setenv("MESA_SHADER_CACHE_DIR", (std::filesystem::path(testing::TempDir()) / "phame-gl33").c_str(), 1);
  return GlContext::offscreen({64, 64});
}

/// A stage of 64 by 64, and the picture of it that was last drawn.
struct DrawnWorld : testing::Test, HandBuiltWorld {
  DrawnWorld() { resize({64, 64}); }

  Space3d space3d{nodes, heap, assets};

  void resize(Vec2 size) {
    window.size = size;
    space.set_stage(stage, size);
  }
  [[nodiscard]] WorldView view() const { return {nodes, space, space3d, cameras, canvases, emitters, assets, window}; }

  NodeId add_with(NodeKind kind, NodeId parent, std::initializer_list<Setting> first,
                  std::initializer_list<Setting> more) {
    const NodeId node = add(kind, parent, first);
    for (const Setting& setting : more) set(node, setting.property, setting.value);
    return node;
  }
  NodeId quad(NodeId parent, Vec2 at, Vec2 size, Rgb color = white, std::initializer_list<Setting> more = {}) {
    return add_with(NodeKind::quad, parent,
                    {{"position", {at.x, at.y}}, {"size", {size.x, size.y}}, {"color", rgba(color)}}, more);
  }
  NodeId text(std::string_view words, std::initializer_list<Setting> more = {}) {
    return add_with(NodeKind::text, stage, {{"text", {heap.make_text(words).number}}}, more);
  }
  /// Returns the value for a `texture`.
  template <typename Texel>
  double texture(int width, int height, Texel texel) {
    Image image{width, height, {}};
    for (int i = 0; i < width * height; ++i) {
      const Rgb rgb = texel(i % width, i / width);
      for (const Rgb channel : {rgb >> 16U, rgb >> 8U, rgb, 255U}) image.pixels.push_back(channel & 255U);
    }
    assets.textures.emplace_back(image);
    return static_cast<double>(assets.textures.size());
  }
  double flat_texture(int width, int height, Rgb rgb) {
    return texture(width, height, [rgb](int /*x*/, int /*y*/) { return rgb; });
  }

  void draw() { draw(Pixels(window.size)); }
  void draw(Pixels drawable, const PoseHistory* history = nullptr, double blend = 1) {
    renderer.draw({view(), drawable, history, blend});
    picture = renderer.read_pixels();
    EXPECT_EQ(reinterpret_cast<unsigned (*)()>(GlContext::find_function("glGetError"))(), 0);
  }

  [[nodiscard]] Rgb at(int x, int y) const {
    const std::uint8_t* pixel = &picture.pixels.at(std::size_t{4} * (y * picture.width + x));
    EXPECT_EQ(pixel[3], 255);
    return pixel[0] << 16U | pixel[1] << 8U | pixel[2];
  }
  /// Drivers may round a blend either way.
  [[nodiscard]] testing::AssertionResult shows(int x, int y, Rgb wanted, int tolerance = 1) const {
    for (const unsigned shift : {0U, 8U, 16U}) {
      if (std::abs(static_cast<int>(at(x, y) >> shift & 255U) - static_cast<int>(wanted >> shift & 255U)) > tolerance) {
        return testing::AssertionFailure() << (testing::Message() << "found " << std::hex << at(x, y));
      }
    }
    return testing::AssertionSuccess();
  }
  [[nodiscard]] int count(Rgb color) const {
    int found = 0;
    for (int i = 0; i < picture.width * picture.height; ++i) found += at(i % picture.width, i / picture.width) == color;
    return found;
  }
  /// The area that white covers on black, in pixels.
  [[nodiscard]] double ink() const {
    double sum = 0;
    for (std::size_t i = 0; i < picture.pixels.size(); i += 4) sum += picture.pixels[i] / 255.0;
    return sum;
  }
  /// Around all that is not black.
  [[nodiscard]] Box inked_box() const {
    Box box{{1e9, 1e9}, {0, 0}};
    for (int y = 0; y < picture.height; ++y) {
      for (int x = 0; x < picture.width; ++x) {
        if (at(x, y) != black) box = box.united({{x, y}, {x + 1, y + 1}});
      }
    }
    return box;
  }

  CanvasDrawings canvases;
  Emitters emitters{nodes, space, 1};
  WindowSettings window;
  GlContext context = strict_context();
  GlRenderer renderer{GlContext::find_function};
  Image picture;
};

}  // namespace phame
