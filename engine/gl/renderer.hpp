#pragma once

#include <cstdint>
#include <memory>

#include "assets/image.hpp"
#include "render/viewport.hpp"

namespace phame {

class PoseHistory;
struct WorldView;

/// Finds a GL function by name, as `SDL_GL_GetProcAddress` does.
using GlLoader = void* (*)(const char* name);

/// Draws a game with OpenGL 3.3 core. One context must be current for the whole of its life, and it serves one game.
/// What the driver cannot do is thrown as a `std::runtime_error`.
///
///     Renderer renderer(SDL_GL_GetProcAddress);
///     renderer.draw(game.view(), {1280, 720});
///     renderer.present();
///     SDL_GL_SwapWindow(window);
class Renderer {
 public:
  explicit Renderer(GlLoader loader);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Draws a frame off screen. With a history, `blend` runs from 0, the tick before, to 1, the last tick.
  void draw(const WorldView& view, Pixels drawable, const PoseHistory* history = nullptr, double blend = 1);
  /// Copies the frame to the default framebuffer.
  void present();
  /// Waits until the GPU has done all that it was given.
  void finish();
  /// The last frame, opaque.
  [[nodiscard]] Image read_pixels();
  /// How many the last frame took.
  [[nodiscard]] std::uint32_t draw_calls() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
