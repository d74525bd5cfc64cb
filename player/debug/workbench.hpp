#pragma once

#include <optional>
#include <string>
#include <vector>

#include "debug/overlay.hpp"
#include "debug/timeline.hpp"
#include "runtime/replays/device_state.hpp"

namespace phame {

/// Stands between a window and its game for the author's sake: it pauses, rewinds and reloads, and shows the overlay.
class Workbench {
 public:
  /// What is to happen in a frame.
  struct Turn {
    /// How many ticks to play in the ordinary way.
    std::uint32_t ticks = 0;
    /// The game is at another moment than it was, or was loaded again.
    bool jumped = false;
  };

  /// Before the game starts.
  explicit Workbench(Playthrough& playthrough);

  /// Takes its own keys and clicks out of `actions`, and gives the game the rest if it is playing.
  void take_input(PlayerActions& actions, const Viewport& viewport);
  /// `due` is how many ticks the clock asks for.
  Turn take_turn(std::uint32_t due);
  void draw(const Overlay::Costs& costs, Pixels drawable);

  [[nodiscard]] double speed() const { return time_.speed; }
  [[nodiscard]] bool is_playing() const;
  /// The game has ended in a way that the author will want to look into.
  [[nodiscard]] bool holds_window() const;

 private:
  /// False for a key that is the game's.
  bool take_key(InputId key);
  void pass_input_on();
  /// True if it tried.
  bool reload_if_changed();
  /// From here on the game hears the player, whose hands may be elsewhere than they were at this tick.
  void go_live();
  [[nodiscard]] std::string message() const;
  Overlay& overlay() { return overlay_ ? *overlay_ : overlay_.emplace(); }
  [[nodiscard]] bool panel_open() const { return overlay_ && overlay_->panel_open; }

  Playthrough& playthrough_;
  Timeline timeline_;
  TimeControls time_;
  std::optional<Overlay> overlay_;
  DeviceState hands_;
  std::vector<InputEvent> held_back_;
  bool is_live_ = true;
  double next_look_ = 0;
  /// Those of the files as they are now.
  std::string load_errors_;
};

}  // namespace phame
