#include <algorithm>
#include <array>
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

struct SimulatingVerb {
  std::string_view word;
  InputEvent::Kind kind;
  InputState::Holder holder = InputState::Holder::script;
};

constexpr auto simulating_verbs = std::to_array<SimulatingVerb>({
    {"press", InputEvent::Kind::down, InputState::Holder::tap},
    {"hold", InputEvent::Kind::down},
    {"release", InputEvent::Kind::up},
    {"point", InputEvent::Kind::pointer_move},
    {"type_text", InputEvent::Kind::text},
    {"turn_wheel", InputEvent::Kind::wheel},
});

/// By the verb that it comes from.
void describe_simulated(Archive& archive, Simulated& one) {
  using Kind = InputEvent::Kind;
  std::string word = "hold";
  for (const SimulatingVerb& verb : simulating_verbs) {
    if (verb.kind == one.event.kind && verb.holder == one.holder) word = verb.word;
  }
  archive.text("verb", word);
  const auto* verb = std::ranges::find(simulating_verbs, word, &SimulatingVerb::word);
  require_fit(verb != simulating_verbs.end(), "an input is of no known kind");
  one.event.kind = verb->kind;
  one.holder = verb->holder;
  one.by_game = true;
  if (verb->kind == Kind::text) return archive.text("text", one.event.text);
  if (verb->kind == Kind::pointer_move || verb->kind == Kind::wheel) {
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
  for (Input& input : inputs_) {
    const auto others = static_cast<std::uint8_t>(~std::exchange(input.by_game, 0));
    input.holders &= others;
    input.takers &= others;
  }
  std::erase_if(queue_, [](const Queued& one) { return one.by_game; });
  pointer_by_game_ = false;
  clear_nodes();
  follow_bindings();
}

void InputState::describe(Archive& archive) {
  std::vector<Queued> held;
  std::vector<Queued> taken;
  const auto add_if_held = [&](InputId id, Holder holder) {
    const unsigned games = inputs_[id].by_game & bit(holder);
    if ((inputs_[id].holders & games) != 0) held.push_back({{InputEvent::Kind::down, id}, holder});
    if ((inputs_[id].takers & games) != 0) taken.push_back({{InputEvent::Kind::down, id}, holder});
  };
  for (InputId id = 0; id < inputs_.size(); ++id) add_if_held(id, Holder::script);
  for (const InputId id : taps_) add_if_held(id, Holder::tap);
  std::vector<Queued> queued;
  std::ranges::copy_if(queue_, std::back_inserter(queued), &Queued::by_game);
  std::optional<Vec2> pointer = pointer_by_game_ ? std::optional(pointer_) : std::nullopt;

  archive.each("held", held, describe_simulated);
  if (archive.is_reading() || !taken.empty()) archive.each("taken", taken, describe_simulated);
  archive.each("queued", queued, describe_simulated);
  archive.maybe("pointer", pointer, describe_point);
  archive.node("hovered", hovered_);
  archive.node("pressed_on", pressed_on_);
  if (!archive.is_reading()) return;

  for (const Queued& one : held) inputs_[one.event.input].set(one.holder, true);
  for (const Queued& one : taken) inputs_[one.event.input].takers |= static_cast<std::uint8_t>(bit(one.holder));
  held.insert(held.end(), taken.begin(), taken.end());
  for (const Queued& one : held) {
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
