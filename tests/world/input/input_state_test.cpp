#include "world/input/input_state.hpp"

#include <gtest/gtest.h>

#include "base/hasher.hpp"
#include "schema/buttons.hpp"

namespace phame {
namespace {

constexpr InputId key_a = *find_button("a");
constexpr InputId left = *find_button("left");
constexpr InputId right = *find_button("right");
constexpr InputId up = *find_button("up");
constexpr InputId pad_a = *find_button("pad_a");
constexpr InputId stick_up = *find_button("pad_stick_up");
constexpr InputId mouse_left = *find_button("mouse_left");
constexpr InputId jump = button_count;

struct InputStateTest : testing::Test {
  InputStateTest() { input.bind_actions({{up, pad_a}}); }

  /// The notices of the next tick, as words.
  std::string tick() {
    constexpr std::array kinds{"key_down", "key_up", "text", "down", "up", "move", "enter", "leave", "click", "action"};
    std::vector<InputNotice> notices;
    input.begin_tick(picker, notices);
    std::string words;
    for (const InputNotice& notice : notices) {
      words += (words.empty() ? "" : ", ") + std::string(kinds.at(static_cast<std::size_t>(notice.kind)));
      if (notice.kind <= InputNotice::Kind::key_up) words += " " + std::string(button_name(notice.input));
      if (notice.target != 0) words += " " + std::to_string(notice.target);
      if (!notice.text.empty()) words += " " + notice.text;
    }
    return words;
  }
  /// Pressed, held and released, as letters.
  [[nodiscard]] std::string state(InputId id) const {
    return std::string(input.pressed(id) ? "p" : "") + (input.held(id) ? "h" : "") + (input.released(id) ? "r" : "");
  }
  void feed(InputEvent::Kind kind, InputId id) { input.feed({kind, id}); }
  void tilt(Tilt amount) { input.feed({.kind = InputEvent::Kind::tilt, .input = stick_up, .tilt = amount}); }
  void move(double x) { input.feed({InputEvent::Kind::pointer_move, 0, {x, 0}}); }

  InputState input;
  /// Node 1 lies to the left of it, and node 2 to the right.
  double border = 100;
  int picks = 0;
  PointerPicker picker{[this](Vec2 point) -> NodeId {
    ++picks;
    return point.x < border ? 1 : 2;
  }};
};

TEST_F(InputStateTest, APressIsSeenNextTickAndLastsOne) {
  input.simulate_press(left);
  EXPECT_EQ(state(left), "");
  EXPECT_EQ(tick(), "key_down left");
  EXPECT_EQ(state(left), "ph");
  EXPECT_EQ(input.axis(left, right), -1);
  EXPECT_EQ(tick(), "key_up left");
  EXPECT_EQ(state(left), "r");
  tick();
  EXPECT_EQ(state(left), "");
}

TEST_F(InputStateTest, EachPressIsANewOne) {
  input.simulate_press(up);
  tick();
  input.simulate_press(up);
  EXPECT_EQ(tick(), "key_up up, key_down up, action");
  EXPECT_TRUE(input.pressed(jump));
  tick();
  input.simulate_press(key_a);
  input.simulate_press(key_a);
  EXPECT_EQ(tick(), "key_down a, text a, key_up a, key_down a, text a");
}

TEST_F(InputStateTest, APressDoesNotEndAHold) {
  input.simulate_hold(left);
  input.simulate_press(left);
  tick();
  EXPECT_EQ(tick(), "");
  input.simulate_release(left);
  EXPECT_EQ(tick(), "key_up left");
}

TEST_F(InputStateTest, DownAndUpWithinATickIsStillAPress) {
  feed(InputEvent::Kind::down, up);
  feed(InputEvent::Kind::up, up);
  EXPECT_EQ(tick(), "key_down up, action, key_up up");
  EXPECT_EQ(state(up), "pr");
  EXPECT_EQ(state(jump), "pr");
}

TEST_F(InputStateTest, ARealKeyNeitherRepeatsNorTypesByItself) {
  feed(InputEvent::Kind::down, key_a);
  feed(InputEvent::Kind::down, key_a);
  input.feed({.kind = InputEvent::Kind::text, .text = "æ"});
  EXPECT_EQ(tick(), "key_down a, text æ");
}

TEST_F(InputStateTest, AnActionIsHeldWhileAnyBindingIs) {
  input.simulate_hold(pad_a);
  EXPECT_EQ(tick(), "action");
  input.simulate_hold(up);
  input.simulate_release(pad_a);
  EXPECT_EQ(tick(), "key_down up");
  EXPECT_EQ(state(jump), "h");
  input.simulate_release(up);
  tick();
  EXPECT_EQ(state(jump), "r");
}

TEST_F(InputStateTest, AnActionIsAsStrongAsItsStrongestBinding) {
  input.bind_actions({{up, stick_up}});
  tilt(full_tilt / 4);
  EXPECT_EQ(input.axis(left, jump), 0);
  EXPECT_EQ(tick(), "");
  EXPECT_EQ(input.axis(left, jump), 0.25);
  feed(InputEvent::Kind::down, stick_up);
  tilt(full_tilt / 2);
  EXPECT_EQ(tick(), "action");
  EXPECT_EQ(input.axis(jump, left), -0.5);
  feed(InputEvent::Kind::down, up);
  tick();
  EXPECT_EQ(input.axis(left, jump), 1);
}

TEST_F(InputStateTest, AStickWithoutATiltOrHeldByAScriptIsAtItsRim) {
  feed(InputEvent::Kind::down, stick_up);
  tick();
  EXPECT_EQ(input.strength(stick_up), 1);
  tilt(1);
  input.simulate_hold(stick_up);
  tick();
  EXPECT_EQ(input.strength(stick_up), 1);
}

TEST_F(InputStateTest, ASimulatedActionPressesNoKey) {
  input.simulate_press(jump);
  EXPECT_EQ(tick(), "action");
  EXPECT_EQ(state(jump), "ph");
  EXPECT_EQ(state(up), "");
}

TEST_F(InputStateTest, WhatIsHeldStaysHeldInANewScene) {
  input.simulate_hold(left);
  input.simulate_hold(jump);
  tick();
  input.bind_actions({{up}, {left}});
  EXPECT_EQ(tick(), "");
  EXPECT_EQ(state(jump), "h");
  EXPECT_EQ(state(jump + 1), "h");
}

TEST_F(InputStateTest, AClickNeedsDownAndUpOnOneNode) {
  input.simulate_click({5, 6});
  EXPECT_EQ(tick(), "move 1, down 1, up 1, click 1");
  EXPECT_EQ(input.pointer(), Vec2(5, 6));
  EXPECT_TRUE(input.pressed(mouse_left));
  feed(InputEvent::Kind::down, mouse_left);
  EXPECT_EQ(tick(), "down 1");
  move(50);
  move(150);
  feed(InputEvent::Kind::up, mouse_left);
  EXPECT_EQ(tick(), "move 2, up 2");
  input.simulate_press(*find_button("mouse_right"));
  EXPECT_EQ(tick(), "");
}

TEST_F(InputStateTest, HoverBeginsWithTheFirstMoveAndFollowsMovingNodes) {
  picker.hover = true;
  EXPECT_EQ(tick(), "");
  move(0);
  EXPECT_EQ(tick(), "enter 1, move 1");
  EXPECT_EQ(tick(), "");
  border = -1;
  EXPECT_EQ(tick(), "leave 1, enter 2");
  EXPECT_EQ(input.nodes()[0], 2);
  input.clear_nodes();
  EXPECT_EQ(tick(), "enter 2");
}

TEST_F(InputStateTest, NothingIsPickedThatTheGameHasNoUseFor) {
  move(1);
  tick();
  tick();
  EXPECT_EQ(picks, 1);
  picker = {};
  input.simulate_click({2, 2});
  EXPECT_EQ(tick(), "");
  EXPECT_EQ(input.pointer(), Vec2(2, 2));
}

TEST_F(InputStateTest, TheHashSeesWhatIsHeldOrAboutToBe) {
  const auto digest = [this] {
    Hasher hasher;
    input.hash(hasher);
    return hasher.digest();
  };
  const std::uint64_t idle = digest();
  input.simulate_press(left);
  EXPECT_NE(digest(), idle);
  tick();
  EXPECT_NE(digest(), idle);
  tick();
  tick();
  EXPECT_EQ(digest(), idle);
  tilt(1);
  tick();
  EXPECT_NE(digest(), idle);
}

}  // namespace
}  // namespace phame
