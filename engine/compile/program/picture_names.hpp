#pragma once

#include <string>
#include <string_view>

#include "assets/animation.hpp"
#include "compile/program/program.hpp"

// A texture's frames and animations, found in the same way at load and while the game runs. `texture` is not 0.

namespace phame {

/// Whether a `frame` or `animation` holds text.
constexpr bool is_name(Slot slot) { return slot.is(Tag::text) || slot.is(Tag::constant_text); }

struct FoundFrame {
  std::uint32_t index = 0;
  /// Empty if there is such a frame.
  std::string problem = {};
  std::string fix = {};
};

FoundFrame frame_named(const Program& program, std::uint32_t texture, std::string_view name);
/// Rounds down.
FoundFrame frame_numbered(const Program& program, std::uint32_t texture, double index);

/// The same within an animation, where the result is a place in `Animation::frames`.
FoundFrame step_named(const Program& program, std::uint32_t texture, const Animation& animation, std::string_view name);
FoundFrame step_numbered(const Animation& animation, double index);

/// For a name that `find_animation` does not know.
std::string no_such_animation(const Program& program, std::uint32_t texture, std::string_view name);

}  // namespace phame
