#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "world/input/input_state.hpp"

namespace phame {

struct DocNode;
struct JsonValue;
struct Program;

/// Something that reaches a game from outside. Its files, seed, saved values and cues decide all that it does.
struct Cue {
  enum class Kind : std::uint8_t { input, resize, fullscreen, windowed, quit, set, send, result };

  Kind kind;
  InputState::Queued input{};
  Vec2 stage_size{0, 0};
  /// For `set`, `send` and `result`. Its key is the name of the global, event or native function.
  std::shared_ptr<const JsonValue> value{};
  /// The first tick to see it.
  std::uint64_t tick = 0;
};

/// As a recording holds it: `down left`, `move 310.5 200`.
std::string cue_text(const Cue& cue, const Program& program);
/// The reverse. Throws `RunError` with the scalar's place.
Cue read_cue(const DocNode& scalar, const Program& program);

}  // namespace phame
