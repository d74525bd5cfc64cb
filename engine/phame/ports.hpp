#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "phame/game.hpp"

// What a `Loop` asks of its host. Each port is optional.

namespace phame {

/// Where everything was one tick ago. A host only hands it on.
class PoseHistory;

/// A port has an identity, so it is never copied.
class Port {
 public:
  Port() = default;
  virtual ~Port() = default;
  Port(const Port&) = delete;
  Port& operator=(const Port&) = delete;
};

/// Real time. Without it, each frame plays one tick, as fast as it goes.
class ClockPort : public Port {
 public:
  /// Seconds since any moment in the past. It never runs backwards.
  virtual double now() = 0;
  /// Where something else decides when frames begin, as in a browser, it does nothing.
  virtual void rest_until(double /*seconds*/) {}
};

class InputPort : public Port {
 public:
  /// Adds what the player has done since the last frame. `game.viewport` takes a pointer's pixels to the stage.
  virtual void poll(const Game& game, PlayerActions& actions) = 0;
  /// Takes what the player has copied from a text field.
  virtual void set_clipboard(std::string_view /*text*/) {}
};

/// A window, or whatever else frames are shown in. Without it, they are drawn at the scene's size.
class DisplayPort : public Port {
 public:
  struct Refresh {
    double per_second = 60;
    /// Whether `present` waits for the next one.
    bool is_awaited = false;
  };

  /// Its size in pixels.
  [[nodiscard]] virtual Extent drawable() const = 0;
  /// While it is not, the game plays on and nothing is drawn.
  [[nodiscard]] virtual bool is_visible() const { return true; }
  [[nodiscard]] virtual Refresh refresh() const { return {}; }
  /// Before each frame is drawn, whether or not the request has changed.
  virtual void follow(const WindowRequest& /*request*/) {}
  /// Shows what has been drawn.
  virtual void present() {}
};

/// One picture to draw.
struct Frame {
  const WorldView& world;
  Extent drawable;
  /// With a history, `blend` runs from 0, the tick before, to 1, the last tick.
  const PoseHistory* history = nullptr;
  double blend = 1;
};

/// What a host's own pass draws into.
struct PassTarget {
  Viewport viewport;
  /// False for a screenshot or a video, whose first row is its top one: with OpenGL, y is then to be mirrored.
  bool is_screen = true;
};
using RenderPass = std::function<void(const PassTarget&)>;

class RendererPort : public Port {
 public:
  /// Before the game starts. What it throws of the game's GLSL ends the game.
  virtual void prepare(const WorldView& /*world*/) {}
  /// After each tick, for what must miss none, as render textures that accumulate.
  virtual void keep_up(const WorldView& /*world*/) {}
  /// The background, then `before_world`, the world and `after_world`.
  virtual void show(const Frame& frame) = 0;
  /// The game has jumped to another moment, or is another game, so nothing that was kept of it holds.
  virtual void forget() {}

  std::vector<RenderPass> before_world;
  std::vector<RenderPass> after_world;
};

/// Most hand these on to a `Mixer`.
class SoundPort : public Port {
 public:
  /// Before a game with sounds starts, for what takes a moment.
  virtual void open() {}
  /// After each tick.
  virtual void play(std::span<const VoiceCommand> commands) = 0;
  virtual void stop_all() = 0;
};

/// They must outlive the loop.
struct Ports {
  ClockPort* clock = nullptr;
  InputPort* input = nullptr;
  DisplayPort* display = nullptr;
  RendererPort* renderer = nullptr;
  SoundPort* sound = nullptr;
};

}  // namespace phame
