#pragma once

#include <optional>

#include "platform/frame_pacer.hpp"
#include "platform/gl_context.hpp"
#include "platform/input_translator.hpp"
#include "platform/pad_devices.hpp"
#include "render/viewport.hpp"
#include "schema/window_settings.hpp"

namespace phame {

/// The game's window, with a current GL context. Throws `HostError` without a display or OpenGL.
class Window {
 public:
  Window(const WindowSettings& settings, bool fullscreen);

  /// Applies what has changed since the last call, so a size that the player chose stays until a scene asks for
  /// another.
  void follow(const WindowSettings& settings, bool fullscreen);
  /// Good until the next call.
  PlayerActions& poll();

  [[nodiscard]] const GlContext& context() const { return context_; }
  [[nodiscard]] Pixels drawable() const;
  [[nodiscard]] bool minimised() const;
  [[nodiscard]] FrameRates rates() const;

 private:
  void resize(Vec2 size);
  void set_vsync(bool vsync);
  void set_fullscreen(bool fullscreen);
  void read_refresh_rate();

  GlContext context_;
  WindowSettings settings_;
  bool fullscreen_ = false;
  bool vsync_works_ = false;
  double refresh_rate_ = FrameRates{}.refreshes_per_second;
  bool has_polled_ = false;
  std::optional<PadDevices> pads_;
  InputTranslator translator_;
  PlayerActions actions_;
};

}  // namespace phame
