#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "world/input/input_state.hpp"
#include "world/saving/archive.hpp"

namespace phame {
namespace {

using Simulated = InputState::Queued;

void describe_point(Archive& archive, Vec2& point) {
  archive.number("x", point.x, -Archive::largest);
  archive.number("y", point.y, -Archive::largest);
}

/// By the verb that it comes from.
void describe_simulated(Archive& archive, Simulated& one) {
  using Kind = InputEvent::Kind;
  const bool is_tap = one.holder == InputState::Holder::tap;
  std::string verb = one.event.kind == Kind::down ? (is_tap ? "press" : "hold")
                     : one.event.kind == Kind::up ? "release"
                                                  : "point";
  archive.text("verb", verb);
  one.event.kind = verb == "point" ? Kind::pointer_move : verb == "release" ? Kind::up : Kind::down;
  one.holder = verb == "press" ? InputState::Holder::tap : InputState::Holder::script;
  one.by_game = true;
  if (verb == "point") {
    Vec2 point = one.event.pointer;
    describe_point(archive, point);
    one.event.pointer = point;
    return;
  }
  Slot input = Slot::whole(one.event.input);
  archive.value("input", input, Type::input);
  one.event.input = input.integer();
}

}  // namespace

void InputState::forget_game() {
  for (Input& input : inputs_) input.holders &= static_cast<std::uint8_t>(~std::exchange(input.by_game, 0));
  std::erase_if(queue_, [](const Queued& one) { return one.by_game; });
  pointer_by_game_ = false;
  clear_nodes();
  follow_bindings();
}

void InputState::describe(Archive& archive) {
  std::vector<Queued> held;
  const auto add_if_held = [&](InputId id, Holder holder) {
    if ((inputs_[id].holders & inputs_[id].by_game & bit(holder)) != 0)
      held.push_back({{InputEvent::Kind::down, id}, holder});
  };
  for (InputId id = 0; id < inputs_.size(); ++id) add_if_held(id, Holder::script);
  for (const InputId id : taps_) add_if_held(id, Holder::tap);
  std::vector<Queued> queued;
  std::ranges::copy_if(queue_, std::back_inserter(queued), &Queued::by_game);
  std::optional<Vec2> pointer = pointer_by_game_ ? std::optional(pointer_) : std::nullopt;

  archive.each("held", held, describe_simulated);
  archive.each("queued", queued, describe_simulated);
  archive.maybe("pointer", pointer, describe_point);
  archive.node("hovered", hovered_);
  archive.node("pressed_on", pressed_on_);
  if (!archive.is_reading()) return;

  for (const Queued& one : held) {
    inputs_[one.event.input].set(one.holder, true);
    inputs_[one.event.input].claim(one.holder, true);
    if (one.holder == Holder::tap) taps_.push_back(one.event.input);
  }
  follow_bindings();
  queue_.insert(queue_.begin(), queued.begin(), queued.end());
  pointer_ = pointer.value_or(pointer_);
  pointer_by_game_ = pointer.has_value();
  pointer_has_moved_ = pointer_has_moved_ || pointer_by_game_;
}

}  // namespace phame
