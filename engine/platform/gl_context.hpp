#pragma once

#include <glm/vec2.hpp>
#include <memory>

struct SDL_Window;

namespace phame {

/// A current OpenGL 3.3 core context, with the SDL window that carries it. There is one at a time, and it must outlive
/// every GL object. Throws `HostError` when it cannot be had.
///
///     const GlContext context = GlContext::offscreen();
///     GlRenderer renderer(GlContext::find_function);
class GlContext {
 public:
  /// Needs no display. Its own surface keeps this size, so pictures of other sizes are drawn to a framebuffer object.
  static GlContext offscreen(glm::ivec2 size = {1, 1});
  /// In a resizable window, hidden until its owner shows it.
  static GlContext on_display();

  static void* find_function(const char* name);

  /// Lets SDL hear from the system, for an owner that wants none of its events.
  void discard_events() const;
  /// Shows what was drawn.
  void present() const;
  [[nodiscard]] SDL_Window* window() const { return window_.get(); }

 private:
  enum class Place : bool { offscreen, display };

  /// SDL's video subsystem.
  struct Video {
    explicit Video(Place place);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  GlContext(Place place, glm::ivec2 size);

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace phame
