#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "phame/ports.hpp"
#include "platform/gl_context.hpp"
#include "platform/input_translator.hpp"
#include "platform/pad_devices.hpp"
#include "render/viewport.hpp"

namespace phame {

/// The game's window, with a current GL context. Throws `HostError` without a display or OpenGL.
class Window final : public DisplayPort, public InputPort {
 public:
  explicit Window(const WindowRequest& request);

  /// Applies what has changed since the last call, so a size that the player chose stays until a scene asks for
  /// another.
  void follow(const WindowRequest& request) override;
  void poll(const Game& game, PlayerActions& actions) override;
  void set_clipboard(std::string_view text) override;
  void present() override { context_.present(); }

  [[nodiscard]] Extent drawable() const override;
  [[nodiscard]] bool is_visible() const override;
  [[nodiscard]] Refresh refresh() const override { return {refresh_rate_, vsync_works_ && is_visible()}; }

 private:
  void resize(Vec2 size);
  void set_title(std::string_view title);
  void set_vsync(bool vsync);
  void set_fullscreen(bool fullscreen);
  void read_refresh_rate();

  GlContext context_;
  std::string title_;
  Point size_;
  bool vsync_ = false;
  bool fullscreen_ = false;
  bool vsync_works_ = false;
  double refresh_rate_ = Refresh{}.per_second;
  bool has_polled_ = false;
  std::optional<PadDevices> pads_;
  InputTranslator translator_;
};

}  // namespace phame
