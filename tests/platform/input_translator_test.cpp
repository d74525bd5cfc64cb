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

}  // namespace
}  // namespace phame
