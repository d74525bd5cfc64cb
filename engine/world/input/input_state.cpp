#include "world/input/input_state.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "base/hasher.hpp"
#include "schema/buttons.hpp"

namespace phame {
namespace {

constexpr InputId mouse_left = *find_button("mouse_left");

void hash_input(Hasher& hasher, InputId input) {
  if (input < button_count) {
    hasher.add(button_name(input));
  } else {
    hasher.add(std::uint64_t{input - button_count});
  }
}

}  // namespace

class InputState::Delivery {
 public:
  Delivery(InputState& state, const PointerPicker& picker, std::vector<InputNotice>& out)
      : state_(&state), picker_(&picker), out_(&out) {}

  void run() {
    for (const InputId input : state_->taps_) set(input, Holder::tap, false);
    state_->taps_.clear();
    std::vector<Queued>& queue = state_->queue_;
    auto next = queue.begin();
    for (; next != queue.end() && !is_put_off(next->event, queue.end() - next); ++next) apply(*next);
    queue.erase(queue.begin(), next);
    hover();
  }

 private:
  using Kind = InputNotice::Kind;

  [[nodiscard]] bool is_put_off(const InputEvent& event, std::ptrdiff_t waiting) const {
    // Or a script that presses several times a tick would leave the player ever further behind.
    constexpr std::ptrdiff_t most_waiting = 256;
    return picker_->taker != nullptr && waiting <= most_waiting && picker_->taker->puts_off(event);
  }

  void apply(Queued& queued) {
    auto& [event, holder, by_game] = queued;
    switch (event.kind) {
      case InputEvent::Kind::down:
        if (holder == Holder::tap) {
          // The second of two presses in one tick is a press too.
          set(event.input, holder, false);
          state_->taps_.push_back(event.input);
        }
        set(event.input, holder, true);
        state_->inputs_[event.input].claim(holder, by_game);
        break;
      case InputEvent::Kind::up:
        if (holder == Holder::script) set(event.input, Holder::tap, false);
        set(event.input, holder, false);
        break;
      case InputEvent::Kind::pointer_move:
        state_->pointer_by_game_ = by_game;
        move_pointer(event.pointer);
        break;
      case InputEvent::Kind::tilt: tilt(event.input, std::min(event.tilt, full_tilt)); break;
      default: offer(event);
    }
  }

  void tilt(InputId id, Tilt to) {
    Input& input = state_->inputs_[id];
    if (input.tilt == 0 && !state_->held(id))
      input.tilt_is_taken = state_->taken(id) || (picker_->taker != nullptr && picker_->taker->takes_tilt(id));
    if (to == 0) input.tilt_is_taken = false;
    input.tilt = to;
  }

  void offer(InputEvent& event) {
    if (picker_->taker != nullptr && picker_->taker->take(event)) return;
    if (event.kind == InputEvent::Kind::text)
      out_->push_back({.kind = Kind::text_input, .text = std::move(event.text)});
    if (event.kind == InputEvent::Kind::wheel && picker_->pick)
      out_->push_back({.kind = Kind::wheel, .target = under_pointer(), .pointer = event.pointer});
  }

  /// What is down stays with whoever had it first, the game or the taker, until it is up.
  bool is_taken(InputId id, Holder holder, bool down) {
    std::uint8_t& takers = state_->inputs_[id].takers;
    InputTaker* taker = picker_->taker;
    if (holder == Holder::binding) return false;
    if (!down) {
      if ((takers & bit(holder)) == 0) return false;
      takers = static_cast<std::uint8_t>(takers & ~bit(holder));
      if (takers == 0 && taker != nullptr) taker->take_release(id);
      return true;
    }
    if (takers == 0 && (taker == nullptr || state_->held(id) || !taker->take_press(id, holder != Holder::device)))
      return false;
    takers = static_cast<std::uint8_t>(takers | bit(holder));
    return true;
  }

  void set(InputId id, Holder holder, bool down) {
    Input& input = state_->inputs_[id];
    const bool goes_to_taker = is_taken(id, holder, down);
    if (down && input.tilt != 0) input.tilt_is_taken = goes_to_taker;
    if (goes_to_taker) return;
    const bool was_held = state_->held(id);
    input.set(holder, down);
    if (state_->held(id) == was_held) return;
    (down ? input.pressed : input.released) = true;

    if (id >= button_count) {
      if (down) out_->push_back({.kind = Kind::action, .input = id});
      return;
    }
    if (is_key(id)) out_->push_back({.kind = down ? Kind::key_down : Kind::key_up, .input = id});
    if (id == mouse_left) report_left_button(down);
    for (std::size_t action = 0; action < state_->bindings_.size(); ++action) {
      set(static_cast<InputId>(button_count + action), Holder::binding, state_->binding_held(action));
    }
    // A real keyboard's text comes from the host, which knows its layout.
    if (down && holder != Holder::device && !typed_by(id).empty()) {
      out_->push_back({.kind = Kind::text_input, .text = std::string(typed_by(id))});
    }
  }

  void report_left_button(bool down) {
    const NodeId pressed_on = std::exchange(state_->pressed_on_, 0);
    if (!picker_->pick) return;
    hover();
    report(down ? Kind::pointer_down : Kind::pointer_up, under_pointer());
    if (down) state_->pressed_on_ = under_pointer();
    if (!down && pressed_on == under_pointer()) report(Kind::click, pressed_on);
  }

  void move_pointer(Vec2 to) {
    if (state_->pointer_has_moved_ && to == state_->pointer_) return;
    state_->pointer_ = to;
    state_->pointer_has_moved_ = true;
    under_pointer_.reset();
    if (!picker_->pick) return;
    hover();
    report(Kind::pointer_move, under_pointer());
    if (picker_->taker != nullptr) picker_->taker->follow_pointer(under_pointer());
  }

  void hover() {
    const bool wanted = picker_->hover && picker_->pick && state_->pointer_has_moved_;
    const NodeId now = wanted ? under_pointer() : 0;
    const NodeId before = std::exchange(state_->hovered_, now);
    if (!wanted || now == before) return;
    if (before != 0) report(Kind::pointer_leave, before);
    report(Kind::pointer_enter, now);
  }

  NodeId under_pointer() {
    if (!under_pointer_) under_pointer_ = picker_->pick(state_->pointer_);
    return *under_pointer_;
  }

  void report(Kind kind, NodeId target) {
    out_->push_back({.kind = kind, .target = target, .pointer = state_->pointer_});
  }

  InputState* state_;
  const PointerPicker* picker_;
  std::vector<InputNotice>* out_;
  std::optional<NodeId> under_pointer_;
};

void InputState::Input::set(Holder holder, bool down) {
  holders = static_cast<std::uint8_t>(down ? holders | bit(holder) : holders & ~bit(holder));
}

void InputState::Input::claim(Holder holder, bool is_games) {
  by_game = static_cast<std::uint8_t>(is_games ? by_game | bit(holder) : by_game & ~bit(holder));
}

bool InputState::Input::held_by_script() const { return (holders & (bit(Holder::script) | bit(Holder::tap))) != 0; }

InputState::InputState() : inputs_(button_count) {}

void InputState::bind_actions(std::vector<std::vector<InputId>> bindings) {
  bindings_ = std::move(bindings);
  inputs_.resize(button_count + bindings_.size());
  follow_bindings();
}

void InputState::follow_bindings() {
  for (std::size_t action = 0; action < bindings_.size(); ++action) {
    inputs_[button_count + action].set(Holder::binding, binding_held(action));
  }
}

bool InputState::binding_held(std::size_t action) const {
  return std::ranges::any_of(bindings_[action], [this](InputId button) { return held(button); });
}

double InputState::strength(InputId input) const {
  const Input& state = inputs_[input];
  if (state.held_by_script()) return 1;
  if (state.tilt != 0 && !state.tilt_is_taken) return static_cast<double>(state.tilt) / full_tilt;
  if ((state.holders & bit(Holder::device)) != 0) return 1;
  if (input < button_count) return 0;
  double strongest = 0;
  for (const InputId button : bindings_[input - button_count]) strongest = std::max(strongest, strength(button));
  return strongest;
}

// A mouse can report many times in a tick, and each move costs a pick.
bool InputState::replaces(const Queued& next, const Queued& last) {
  const auto is_move = [](const Queued& any) {
    return any.holder == Holder::device && any.event.kind == InputEvent::Kind::pointer_move;
  };
  return is_move(next) && is_move(last);
}

void InputState::feed(InputEvent event, Holder holder) {
  Queued next{std::move(event), holder};
  if (!queue_.empty() && replaces(next, queue_.back())) queue_.pop_back();
  queue_.push_back(std::move(next));
}

void InputState::simulate_press(InputId input) { queue_.push_back({{InputEvent::Kind::down, input}, Holder::tap}); }
void InputState::simulate_hold(InputId input) { queue_.push_back({{InputEvent::Kind::down, input}, Holder::script}); }
void InputState::simulate_release(InputId input) { queue_.push_back({{InputEvent::Kind::up, input}, Holder::script}); }

void InputState::simulate_point(Vec2 point) {
  queue_.push_back({{InputEvent::Kind::pointer_move, 0, point}, Holder::script});
}

void InputState::simulate_click(Vec2 point) {
  simulate_release(mouse_left);
  simulate_point(point);
  simulate_hold(mouse_left);
  simulate_release(mouse_left);
}

void InputState::simulate_text(std::string_view text) {
  queue_.push_back({{.kind = InputEvent::Kind::text, .text = std::string(text)}, Holder::script});
}

void InputState::simulate_wheel(Vec2 notches) {
  queue_.push_back({{.kind = InputEvent::Kind::wheel, .pointer = notches}, Holder::script});
}

void InputState::begin_tick(const PointerPicker& picker, std::vector<InputNotice>& out) {
  out.clear();
  for (Input& input : inputs_) input.pressed = input.released = false;
  Delivery(*this, picker, out).run();
}

void InputState::hash(Hasher& hasher) const {
  for (InputId id = 0; id < inputs_.size(); ++id) {
    const Input& input = inputs_[id];
    if (input.holders == 0 && input.takers == 0 && !input.pressed && !input.released && input.tilt == 0) continue;
    hash_input(hasher, id);
    hasher.add(std::uint64_t{input.holders} * 4 + (input.pressed ? 2 : 0) + (input.released ? 1 : 0));
    if (input.tilt != 0) hasher.add(std::uint64_t{input.tilt});
    if (input.tilt_is_taken) hasher.add(std::uint64_t{1});
    if (input.takers != 0) hasher.add(std::uint64_t{input.takers});
  }
  for (const auto& [event, holder, by_game] : queue_) {
    if (holder == Holder::device) continue;
    hasher.add(static_cast<std::uint64_t>(event.kind));
    hasher.add(static_cast<std::uint64_t>(holder));
    hash_input(hasher, event.input);
    hasher.add(event.pointer.x);
    hasher.add(event.pointer.y);
    if (!event.text.empty()) hasher.add(event.text);
  }
  hasher.add(pointer_.x);
  hasher.add(pointer_.y);
}

}  // namespace phame
