#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "debug/time_controls.hpp"
#include "phame/game.hpp"
#include "render/viewport.hpp"
#include "runtime/inspector.hpp"

namespace phame {

/// What is drawn over a game for its author: the debug panel, hitboxes and errors. It needs the window's GL context.
class Overlay {
 public:
  /// What one frame cost.
  struct Costs {
    double update_ms = 0;
    double render_ms = 0;
    std::uint32_t draw_calls = 0;
  };

  Overlay();
  ~Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  bool panel_open = false;

  /// Follows the pointer, and takes out the clicks that are on the panel.
  void take_input(PlayerActions& actions, const Viewport& viewport);
  /// Onto the default framebuffer. `message` is shown if it is not empty.
  void draw(const Game& game, TimeControls& time, const Costs& costs, const std::string& message, Pixels drawable);

 private:
  void show_panel(const Game& game, TimeControls& time, const Costs& costs);
  void show_nodes(const Inspector& inspector);
  void show_tree(const Inspector& inspector, Inspector::Node node);
  void show_hitboxes(const Inspector& inspector, const Viewport& viewport) const;

  struct Mouse {
    glm::vec2 at;
    bool down;
  };

  std::deque<Mouse> pending_;
  bool is_down_ = false;
  bool hitboxes_ = false;
  /// A node's serial; without one, the stage.
  std::optional<std::uint64_t> chosen_;
  std::array<float, 120> frame_ms_{};
  int next_frame_ = 0;
};

}  // namespace phame
