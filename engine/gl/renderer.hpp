#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "assets/image.hpp"
#include "render/viewport.hpp"

namespace phame {

class PoseHistory;
struct WorldView;

/// Finds a GL function by name, as `SDL_GL_GetProcAddress` does.
using GlLoader = void* (*)(const char* name);

/// Draws a game with OpenGL 3.3 core. One context must be current for the whole of its life, and it serves one game.
/// What the driver cannot do is thrown as a `std::runtime_error`, and a frame that passes a limit as a `RunError`.
///
///     Renderer renderer(SDL_GL_GetProcAddress);
///     renderer.show(game.view(), {1280, 720});
///     SDL_GL_SwapWindow(window);
class Renderer {
 public:
  explicit Renderer(GlLoader loader);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Compiles the game's GLSL now, rather than when it is first drawn. Either way, a mistake throws `GlslError`.
  void compile_shaders(const WorldView& view);
  /// Call it after each tick that is not drawn as it is, so that render textures which accumulate miss none.
  void keep_up(const WorldView& view);
  /// Draws a frame off screen. With a history, `blend` runs from 0, the tick before, to 1, the last tick.
  void draw(const WorldView& view, Pixels drawable, const PoseHistory* history = nullptr, double blend = 1);
  /// The same, straight into the default framebuffer: on a software rasteriser a copy costs more than most scenes.
  void show(const WorldView& view, Pixels drawable, const PoseHistory* history = nullptr, double blend = 1);
  /// Waits until the GPU has done all that it was given.
  void finish();
  /// The last frame of `draw`, opaque.
  [[nodiscard]] Image read_pixels();
  /// What the render texture of that `name` holds now, premultiplied. Nothing if there is none.
  [[nodiscard]] std::optional<Image> read_texture(const WorldView& view, std::string_view name);
  /// How many off-screen pictures it is keeping.
  [[nodiscard]] std::size_t targets() const;
  /// How many the last frame took.
  [[nodiscard]] std::uint32_t draw_calls() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
