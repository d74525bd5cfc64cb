#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "phame/image.hpp"
#include "phame/ports.hpp"

namespace phame {

/// Finds a GL function by name, as `SDL_GL_GetProcAddress` does.
using GlLoader = void* (*)(const char* name);

/// Draws a game with OpenGL 3.3 core. One context must be current for the whole of its life, and it serves one game.
/// What the driver cannot do, wrong GLSL and a frame that passes a limit are thrown as a `std::exception`.
///
///     GlRenderer renderer(SDL_GL_GetProcAddress);
///     renderer.show({game.view(), {1280, 720}});
///     SDL_GL_SwapWindow(window);
class GlRenderer final : public RendererPort {
 public:
  explicit GlRenderer(GlLoader loader);
  ~GlRenderer() override;

  /// Compiles the game's GLSL now, rather than when it is first drawn.
  void prepare(const WorldView& view) override;
  void keep_up(const WorldView& view) override;
  /// Straight into the default framebuffer: on a software rasteriser a copy costs more than most scenes.
  void show(const Frame& frame) override;
  void forget() override;

  /// As `show`, but off screen.
  void draw(const Frame& frame);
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
