#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace phame {

// X(id, word, how many of the options are required, options…)
#define PHAME_VERBS(X)                                                 \
  X(wait, "wait", 0, )                                                 \
  X(tween, "tween", 1, "in", "ease")                                   \
  X(until, "until", 0, "as")                                           \
  X(await, "await", 0, "from", "where", "as")                          \
  X(race, "race", 0, "as")                                             \
  X(all, "all", 0, )                                                   \
  X(timeout, "timeout", 1, "do", "else")                               \
  X(go, "go", 0, "owner", "as")                                        \
  X(defer, "defer", 0, )                                               \
  X(if_then, "if", 1, "then", "else")                                  \
  X(when, "when", 0, "else")                                           \
  X(match, "match", 1, "cases", "else")                                \
  X(loop, "loop", 0, )                                                 \
  X(each_tick, "each_tick", 0, )                                       \
  X(while_do, "while", 1, "do")                                        \
  X(repeat, "repeat", 1, "do", "as")                                   \
  X(for_each, "for", 2, "in", "do", "index")                           \
  X(spawn, "spawn", 0, "with", "into", "as")                           \
  X(emit, "emit", 0, "with", "to")                                     \
  X(play, "play", 0, "volume", "pitch", "pan", "looping", "bus", "as") \
  X(go_to, "goto", 0, )                                                \
  X(save_state, "save_state", 0, )                                     \
  X(load_state, "load_state", 0, )                                     \
  X(print, "print", 0, )                                               \
  X(expect, "expect", 0, )                                             \
  X(screenshot, "screenshot", 0, "tolerance")                          \
  X(press, "press", 0, )                                               \
  X(hold, "hold", 0, "during")                                         \
  X(release, "release", 0, )                                           \
  X(point, "point", 0, )                                               \
  X(click, "click", 0, )                                               \
  X(type_text, "type_text", 0, )                                       \
  X(turn_wheel, "turn_wheel", 0, )

struct Verb {
  std::string_view word;
  std::size_t required;
  std::array<std::string_view, 6> options;
};

inline constexpr auto verbs = std::to_array<Verb>({
#define PHAME_ROW(id, word, required, ...) {word, required, {__VA_ARGS__}},
    PHAME_VERBS(PHAME_ROW)
#undef PHAME_ROW
});

}  // namespace phame
