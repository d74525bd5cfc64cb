#include "platform/input_translator.hpp"

#include <SDL_events.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <initializer_list>

#include "schema/buttons.hpp"

namespace phame {
namespace {

SDL_Event key(SDL_EventType type, SDL_Scancode scancode, Uint16 modifiers = 0, Uint8 repeat = 0) {
  SDL_Event event{};
  event.key.type = type;
  event.key.repeat = repeat;
  event.key.keysym = {.scancode = scancode, .sym = SDLK_z, .mod = modifiers, .unused = 0};
  return event;
}

SDL_Event button(SDL_EventType type, Uint8 which, int x = 0, int y = 0) {
  SDL_Event event{};
  event.button.type = type;
  event.button.button = which;
  event.button.x = x;
  event.button.y = y;
  return event;
}

SDL_Event motion(int x, int y) {
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.x = x;
  event.motion.y = y;
  return event;
}

SDL_Event finger(SDL_EventType type, SDL_FingerID id, float x, float y, SDL_TouchID device = 1, Uint32 window = 1) {
  SDL_Event event{};
  event.tfinger.type = type;
  event.tfinger.touchId = device;
  event.tfinger.fingerId = id;
  event.tfinger.x = x;
  event.tfinger.y = y;
  event.tfinger.windowID = window;
  return event;
}

SDL_Event focus_lost() {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  return event;
}

class InputTranslatorTest : public testing::Test {
 protected:
  /// One frame's events, in words.
  std::string translate(std::initializer_list<SDL_Event> events, const PointerMapping& mapping = {}) {
    PlayerActions actions;
    for (const SDL_Event& event : events) translator_.translate(event, mapping, actions);
    std::string words = actions.toggle_fullscreen ? "fullscreen " : "";
    for (const InputEvent& input : actions.input) {
      words += input.kind == InputEvent::Kind::pointer_move
                   ? fmt::format("{},{} ", input.pointer.x, input.pointer.y)
                   : fmt::format("{}{} ", input.kind == InputEvent::Kind::down ? '+' : '-', button_name(input.input));
    }
    return words;
  }

 private:
  InputTranslator translator_;
};

TEST_F(InputTranslatorTest, KeysGoByPlaceAndDoNotRepeat) {
  EXPECT_EQ(translate({key(SDL_KEYDOWN, SDL_SCANCODE_W), key(SDL_KEYDOWN, SDL_SCANCODE_W, 0, 1),
                       key(SDL_KEYUP, SDL_SCANCODE_W), key(SDL_KEYDOWN, SDL_SCANCODE_LEFT)}),
            "+w -w +left ");
}

TEST_F(InputTranslatorTest, KeysWithoutANameAreDropped) {
  EXPECT_EQ(translate({key(SDL_KEYDOWN, SDL_SCANCODE_UNKNOWN), key(SDL_KEYDOWN, SDL_SCANCODE_VOLUMEUP)}), "");
}

TEST_F(InputTranslatorTest, AltEnterIsNotTheGamesEnter) {
  EXPECT_EQ(translate({key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, KMOD_LALT), key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, 0, 1),
                       key(SDL_KEYUP, SDL_SCANCODE_RETURN)}),
            "fullscreen ");
  EXPECT_EQ(translate({key(SDL_KEYDOWN, SDL_SCANCODE_RETURN)}), "+enter ");
}

TEST(EditingShortcuts, GoByTheLetterOrWithoutALatinOneByPlace) {
  const auto shortcut = [](SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers) {
    SDL_Event event = key(SDL_KEYDOWN, place, modifiers);
    event.key.keysym.sym = letter;
    PlayerActions actions;
    InputTranslator().translate(event, {}, actions);
    return actions.input.front().kind;
  };
  constexpr SDL_Keycode cyrillic_em = 0x43C;
  EXPECT_EQ(shortcut(SDL_SCANCODE_Q, SDLK_a, KMOD_LCTRL), InputEvent::Kind::select_all);
  EXPECT_EQ(shortcut(SDL_SCANCODE_A, SDLK_q, KMOD_LCTRL), InputEvent::Kind::down);
  EXPECT_EQ(shortcut(SDL_SCANCODE_V, cyrillic_em, KMOD_RCTRL), InputEvent::Kind::paste);
  // AltGr, which types a letter.
  EXPECT_EQ(shortcut(SDL_SCANCODE_C, SDLK_c, KMOD_LCTRL | KMOD_RALT), InputEvent::Kind::down);
}

TEST_F(InputTranslatorTest, LosingFocusReleasesEverythingOnce) {
  EXPECT_EQ(translate({key(SDL_KEYDOWN, SDL_SCANCODE_A), button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT)}),
            "+a 0,0 +mouse_right ");
  EXPECT_EQ(translate({focus_lost(), key(SDL_KEYUP, SDL_SCANCODE_A), button(SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT)}),
            "-a -mouse_right ");
}

TEST_F(InputTranslatorTest, MotionIsJoinedButNeverAcrossAButton) {
  EXPECT_EQ(translate({motion(1, 1), motion(2, 2), button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 2, 2), motion(3, 3),
                       motion(4, 4)}),
            "2,2 +mouse_left 4,4 ");
}

TEST_F(InputTranslatorTest, ThePointerGoesThroughHiDpiAndTheBars) {
  const PointerMapping mapping{{2, 2}, fit_stage({.size = {200, 100}}, {800, 800})};
  EXPECT_EQ(translate({motion(100, 150)}, mapping), "50,25 ");
  EXPECT_EQ(translate({motion(100, 0)}, mapping), "50,-50 ");
}

TEST_F(InputTranslatorTest, TheFirstFingerIsThePointer) {
  const PointerMapping mapping{{2, 2}, fit_stage({.size = {200, 100}}, {800, 800}), {400, 400}};
  EXPECT_EQ(translate({finger(SDL_FINGERDOWN, 7, 0.25, 0.5), finger(SDL_FINGERDOWN, 8, 1, 1),
                       finger(SDL_FINGERUP, 7, 1, 1, 2), finger(SDL_FINGERMOTION, 7, 0.5, 0.5)},
                      mapping),
            "50,50 +mouse_left 100,50 ");
  EXPECT_EQ(translate({finger(SDL_FINGERUP, 7, 0.5, 0.5), finger(SDL_FINGERMOTION, 8, 0, 0),
                       finger(SDL_FINGERUP, 8, 0, 0), finger(SDL_FINGERDOWN, 9, 0.5, 0.5)},
                      mapping),
            "-mouse_left +mouse_left ");
}

TEST_F(InputTranslatorTest, NothingIsHeardBothAsTouchAndAsMouse) {
  SDL_Event moved = motion(5, 5);
  SDL_Event pressed = button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 5, 5);
  moved.motion.which = pressed.button.which = SDL_TOUCH_MOUSEID;
  const SDL_Event on_trackpad = finger(SDL_FINGERDOWN, 1, 1, 1, 1, 0);
  EXPECT_EQ(translate({moved, pressed, finger(SDL_FINGERDOWN, 1, 1, 1, SDL_MOUSE_TOUCHID), on_trackpad}), "");
}

TEST_F(InputTranslatorTest, LosingFocusLiftsTheFinger) {
  EXPECT_EQ(translate({finger(SDL_FINGERDOWN, 1, 0, 0), focus_lost(), finger(SDL_FINGERDOWN, 2, 1, 1)}),
            "0,0 +mouse_left -mouse_left 1,1 +mouse_left ");
}

}  // namespace
}  // namespace phame
