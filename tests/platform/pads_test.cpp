#include <SDL.h>
#include <gtest/gtest.h>

#include <cmath>

#include "platform/input_translator.hpp"
#include "platform/pad_devices.hpp"
#include "world/input/input_state.hpp"

namespace phame {
namespace {

InputId id(std::string_view name) { return find_button(name).value(); }

/// One of SDL's virtual pads, plugged in for as long as it lives.
class VirtualPad {
 public:
  VirtualPad()
      : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                             SDL_CONTROLLER_BUTTON_MAX, 0))) {}
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == instance()) SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  [[nodiscard]] SDL_JoystickID instance() const { return SDL_JoystickInstanceID(joystick_); }
  void button(SDL_GameControllerButton which, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, which, down ? 1 : 0);
  }
  /// From -1 to 1. A trigger rests at -1.
  void axis(SDL_GameControllerAxis which, double value) {
    SDL_JoystickSetVirtualAxis(joystick_, which, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
  }
  void stick(double x, double y) {
    axis(SDL_CONTROLLER_AXIS_LEFTX, x);
    axis(SDL_CONTROLLER_AXIS_LEFTY, y);
  }

 private:
  SDL_Joystick* joystick_;
};

struct Pads : testing::Test {
  Pads() { tick(); }

  void tick() {
    PlayerActions actions;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      devices.follow(event);
      translator.translate(event, {}, actions);
    }
    for (const InputEvent& event : actions.input) input.feed(event);
    std::vector<InputNotice> notices;
    input.begin_tick({}, notices);
  }
  /// What is held after the next tick.
  std::string held() {
    tick();
    std::string names;
    for (InputId button = 0; button < button_count; ++button) {
      if (input.held(button)) names.append(names.empty() ? "" : " ").append(button_name(button));
    }
    return names;
  }
  Vec2 stick() {
    tick();
    return {input.axis(id("pad_stick_left"), id("pad_stick_right")),
            input.axis(id("pad_stick_up"), id("pad_stick_down"))};
  }
  static void tell_window(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = what;
    SDL_PushEvent(&event);
  }

  /// Keeps out the real pads of whoever runs the tests.
  SDL_bool only_virtual = SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
  PadDevices devices;
  std::optional<VirtualPad> pad{std::in_place};
  InputTranslator translator;
  InputState input;
};

TEST_F(Pads, EveryButtonHasItsName) {
  // SDL keeps the guide button down for a while, so it comes last.
  // clang-format off
  const std::vector<std::pair<const char*, const char*>> names{
      {"a", "pad_a"}, {"b", "pad_b"}, {"x", "pad_x"}, {"y", "pad_y"}, {"back", "pad_back"}, {"start", "pad_start"},
      {"leftstick", "pad_stick_press"}, {"rightstick", "pad_right_stick_press"}, {"leftshoulder", "pad_left_shoulder"},
      {"rightshoulder", "pad_right_shoulder"}, {"dpup", "pad_up"}, {"dpdown", "pad_down"}, {"dpleft", "pad_left"},
      {"dpright", "pad_right"}, {"paddle1", ""}, {"guide", "pad_guide"}};
  // clang-format on
  for (const auto& [theirs, ours] : names) {
    pad->button(SDL_GameControllerGetButtonFromString(theirs), true);
    EXPECT_EQ(held(), ours);
    pad->button(SDL_GameControllerGetButtonFromString(theirs), false);
  }
}

TEST_F(Pads, EveryAxisHasItsNames) {
  const auto push_all = [this](double x, double y) {
    pad->stick(x, y);
    pad->axis(SDL_CONTROLLER_AXIS_RIGHTX, -x);
    pad->axis(SDL_CONTROLLER_AXIS_RIGHTY, -y);
    pad->axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, x);
    pad->axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, y);
    return held();
  };
  EXPECT_EQ(push_all(1, -1), "pad_left_trigger pad_stick_right pad_stick_up pad_right_stick_left pad_right_stick_down");
  EXPECT_EQ(push_all(-1, 1),
            "pad_right_trigger pad_stick_left pad_stick_down pad_right_stick_right pad_right_stick_up");
}

TEST_F(Pads, TheDeadZoneIsRoundAndTheRestIsAnalogue) {
  pad->stick(0.14, -0.14);
  EXPECT_EQ(stick(), Vec2(0, 0));
  pad->stick(0.19, -0.19);
  EXPECT_EQ(stick(), Vec2(17, -17) / 256.0);
  pad->stick(-0.575, 0);
  EXPECT_EQ(stick(), Vec2(-0.5, 0));
  pad->stick(0.96, 0);
  EXPECT_EQ(stick(), Vec2(1, 0));
  pad->stick(0.99, 0.1);
  EXPECT_NEAR(stick().y, 0.1, 0.005);
  pad->stick(1, 1);
  EXPECT_NEAR(std::hypot(stick().x, stick().y), 1, 0.005);
}

TEST_F(Pads, ATriggerIsAnalogue) {
  pad->axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -0.85);
  pad->axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.05);
  tick();
  EXPECT_EQ(input.axis(id("pad_left_trigger"), id("pad_right_trigger")), 0.5);
}

TEST_F(Pads, AStickThatTremblesAtTheThresholdIsPressedOnce) {
  std::string states;
  for (const double x : {0.48, 0.52, 0.48, 0.52, 0.44, 0.41, 0.48}) {
    pad->stick(x, 0);
    tick();
    states += input.pressed(id("pad_stick_right")) ? 'p' : input.held(id("pad_stick_right")) ? 'h' : '-';
  }
  EXPECT_EQ(states, "-phhh--");
}

TEST_F(Pads, AFlickWithinAFrameIsStillAPress) {
  pad->stick(1, 0);
  SDL_PumpEvents();
  pad->stick(0, 0);
  EXPECT_EQ(stick(), Vec2(0, 0));
  EXPECT_TRUE(input.pressed(id("pad_stick_right")));
}

TEST_F(Pads, SeveralActAsOneAndUnpluggingReleasesOnlyItsOwn) {
  std::optional<VirtualPad> second(std::in_place);
  tick();
  pad->button(SDL_CONTROLLER_BUTTON_A, true);
  pad->button(SDL_CONTROLLER_BUTTON_B, true);
  pad->stick(1, 0);
  second->button(SDL_CONTROLLER_BUTTON_A, true);
  second->stick(0.575, 0);
  EXPECT_EQ(held(), "pad_a pad_b pad_stick_right");
  EXPECT_EQ(stick().x, 1);

  const SDL_JoystickID first = pad->instance();
  pad.reset();
  EXPECT_EQ(held(), "pad_a pad_stick_right");
  EXPECT_FALSE(input.released(id("pad_a")));
  EXPECT_EQ(stick().x, 0.5);
  EXPECT_EQ(SDL_GameControllerFromInstanceID(first), nullptr);
  second.reset();
  EXPECT_EQ(held(), "");
  EXPECT_EQ(stick().x, 0);

  pad.emplace();
  tick();
  pad->button(SDL_CONTROLLER_BUTTON_X, true);
  EXPECT_EQ(held(), "pad_x");
}

TEST_F(Pads, TheyAreSilentInTheBackgroundAndUpToDateAfterIt) {
  pad->button(SDL_CONTROLLER_BUTTON_A, true);
  pad->stick(1, 0);
  tick();
  tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
  EXPECT_EQ(held(), "");
  pad->button(SDL_CONTROLLER_BUTTON_A, false);
  pad->stick(0, -1);
  EXPECT_EQ(stick(), Vec2(0, 0));
  tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
  EXPECT_EQ(held(), "pad_stick_up");
  EXPECT_EQ(stick(), Vec2(0, -1));
}

}  // namespace
}  // namespace phame
