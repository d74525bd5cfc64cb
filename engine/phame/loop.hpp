#pragma once

#include <cstdint>
#include <memory>

#include "phame/ports.hpp"

namespace phame {

/// Plays a game through a host's ports: it turns real time into ticks, and draws between the last two. A class that
/// derives from it can stand between the two, to pause, record or rewind.
///
///     Loop(game, {.clock = &clock, .input = &keys, .renderer = &renderer}).run();
class Loop {
 public:
  Loop(Game& game, const Ports& ports);
  virtual ~Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  /// For a host that has a loop of its own. The first starts the game. False once there are to be no more.
  bool play_frame();
  void run() {
    while (play_frame()) {
    }
  }
  /// Call it when the game has been restored to a snapshot, or with another that is to take its place.
  void jump_to(Game& game);

 protected:
  /// In seconds.
  struct Costs {
    std::uint32_t ticks = 0;
    /// Of all those ticks.
    double update = 0;
    /// Of drawing, without `present`.
    double render = 0;
    /// Of all but the rest at its end.
    double frame = 0;
  };

  [[nodiscard]] Game& game() const;

  /// Whether another tick may be played.
  virtual bool goes_on() { return game().running(); }
  /// Whether there is to be another frame.
  virtual bool stays_open() { return goes_on(); }
  /// While it is not, sound stops and the picture stands still.
  [[nodiscard]] virtual bool is_playing() const { return true; }
  /// A factor on the tick rate.
  [[nodiscard]] virtual double speed() const { return 1; }
  /// Gives the game what the player has done. A replay takes none of the input.
  virtual void take_input(PlayerActions& actions);
  /// How many ticks to play in this frame, where the clock asks for `due`.
  virtual std::uint32_t take_turn(std::uint32_t due) { return is_playing() ? due : 0; }
  /// Plays one tick, which may be tick 0.
  virtual void step() { game().step(); }
  virtual void end_frame(const Costs& /*costs*/) {}
  /// After the last frame, unless that could not be drawn.
  virtual void finish() {}

 private:
  struct State;

  void start();
  void play_due_frame(bool is_first);
  void poll();
  void follow_sound();
  std::uint32_t play_ticks(std::uint32_t due);
  void play_tick();
  /// False if there is nothing to draw with, or on.
  bool draw(double blend);

  std::unique_ptr<State> state_;
};

}  // namespace phame
