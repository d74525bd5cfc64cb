#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "phame/input.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

class Archive;
class Hasher;

/// An event that input gives rise to, for the world to deliver.
struct InputNotice {
  enum class Kind : std::uint8_t {
    key_down,
    key_up,
    text_input,
    pointer_down,
    pointer_up,
    pointer_move,
    pointer_enter,
    pointer_leave,
    click,
    action,
    wheel,
    change,
    submit,
    captured,
  };

  Kind kind;
  /// The key or action.
  InputId input = 0;
  /// Where a pointer event starts. That of `pointer_leave` may have left the stage.
  NodeId target = 0;
  Vec2 pointer{0, 0};
  std::string text = {};
  /// It is of input that a widget has taken, so it bubbles short of the stage.
  bool taken = false;
};

/// Is offered all input before the game is. What it takes is not held or pressed, and sends no events but its own.
class InputTaker {
 public:
  /// A key, button or simulated action has gone down. If that is taken, so is its going up.
  virtual bool take_press(InputId input, bool simulated) = 0;
  virtual void take_release(InputId input) = 0;
  /// Text, the wheel, or a command for a text field.
  virtual bool take(const InputEvent& event) = 0;
  /// A stick or trigger has left its rest. If that is taken, so is all of its way until it is back.
  [[nodiscard]] virtual bool takes_tilt(InputId input) const = 0;
  virtual void follow_pointer(NodeId under) = 0;
  /// Whether this and all after it are left for the next tick, so that the game can first answer what came before.
  [[nodiscard]] virtual bool puts_off(const InputEvent& event) const = 0;

 protected:
  ~InputTaker() = default;
};

/// How much the game cares about what lies under the pointer.
struct PointerPicker {
  /// The node at a point of the screen. Leave it empty, and there are no pointer notices.
  std::function<NodeId(Vec2)> pick;
  /// Whether to give `pointer_enter` and `pointer_leave`, which takes a pick in every tick.
  bool hover = false;
  InputTaker* taker = nullptr;
};

/// What is held, pressed and pointed at. Input waits in a queue until the next `begin_tick`, so all of a tick sees the
/// same state.
class InputState {
 public:
  /// What can keep an input down. It is held while any of them does.
  enum class Holder : std::uint8_t { device, script, tap, binding };
  struct Queued {
    InputEvent event;
    Holder holder;
    /// The game's own scripts have simulated it, rather than a replay.
    bool by_game = false;
  };

  InputState();

  /// Action `i` has the id `button_count + i`, and is bound to buttons. The list may only grow; what is held stays so.
  void bind_actions(std::vector<std::vector<InputId>> bindings);

  /// Only a `pointer_move` moves the pointer. Of several in a row, the last counts.
  void feed(InputEvent event, Holder holder = Holder::device);
  /// Down for one tick.
  void simulate_press(InputId input);
  void simulate_hold(InputId input);
  void simulate_release(InputId input);
  void simulate_point(Vec2 point);
  /// Moves there, then the left button goes down and up, all within the next tick.
  void simulate_click(Vec2 point);
  void simulate_text(std::string_view text);
  void simulate_wheel(Vec2 notches);

  [[nodiscard]] const std::vector<Queued>& queued() const { return queue_; }
  /// Says that those from `first` on are the game's own.
  void claim_queued(std::size_t first) {
    for (std::size_t i = first; i < queue_.size(); ++i) queue_[i].by_game = true;
  }
  /// Whether `next`, coming straight after `last`, leaves nothing for it to do.
  static bool replaces(const Queued& next, const Queued& last);

  /// Phase 1: applies the queue as far as the taker lets it, and replaces `out` with what happened, in order.
  void begin_tick(const PointerPicker& picker, std::vector<InputNotice>& out);

  [[nodiscard]] bool held(InputId input) const { return inputs_[input].holders != 0; }
  [[nodiscard]] bool pressed(InputId input) const { return inputs_[input].pressed; }
  [[nodiscard]] bool released(InputId input) const { return inputs_[input].released; }
  /// Whether it is down, and an `InputTaker` has it.
  [[nodiscard]] bool taken(InputId input) const { return inputs_[input].takers != 0; }
  [[nodiscard]] const std::vector<InputId>& bindings(std::size_t action) const { return bindings_[action]; }
  /// From 0 to 1: how far a stick or trigger is pushed, even too little to be held, and 1 for all else that is held. An
  /// action has that of its strongest binding.
  [[nodiscard]] double strength(InputId input) const;
  [[nodiscard]] double axis(InputId negative, InputId positive) const {
    return strength(positive) - strength(negative);
  }
  [[nodiscard]] Vec2 pointer() const { return pointer_; }
  [[nodiscard]] bool pointer_has_moved() const { return pointer_has_moved_; }

  /// The nodes that it refers to, which the collector must keep; 0 where there is none.
  [[nodiscard]] std::array<NodeId, 2> nodes() const { return {hovered_, pressed_on_}; }
  /// Forgets them, for a new scene.
  void clear_nodes() { hovered_ = pressed_on_ = 0; }
  void hash(Hasher& hasher) const;
  /// A stored state holds only what the game has simulated; what the player or a replay holds stays held.
  void describe(Archive& archive);
  /// Drops all that a stored state holds, without a notice.
  void forget_game();

 private:
  static constexpr unsigned bit(Holder holder) { return 1U << static_cast<unsigned>(holder); }
  struct Input {
    /// A bit for each Holder.
    std::uint8_t holders = 0;
    /// The same, in place of those, while it is taken.
    std::uint8_t takers = 0;
    /// Those of them that are the game's own doing.
    std::uint8_t by_game = 0;
    bool pressed = false;
    bool released = false;
    Tilt tilt = 0;
    bool tilt_is_taken = false;

    [[nodiscard]] bool held_by_script() const;
    void set(Holder holder, bool down);
    void claim(Holder holder, bool is_games);
  };
  /// One run of `begin_tick`.
  class Delivery;

  [[nodiscard]] bool binding_held(std::size_t action) const;
  void follow_bindings();

  std::vector<Input> inputs_;
  std::vector<std::vector<InputId>> bindings_;
  std::vector<Queued> queue_;
  /// The simulated presses that the next tick ends.
  std::vector<InputId> taps_;
  Vec2 pointer_{0, 0};
  bool pointer_has_moved_ = false;
  bool pointer_by_game_ = false;
  NodeId hovered_ = 0;
  NodeId pressed_on_ = 0;
};

}  // namespace phame
