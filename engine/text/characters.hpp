#pragma once

#include <hb.h>

#include <cstdint>
#include <string_view>

// What Unicode says of characters.
namespace phame {

/// `HB_SCRIPT_COMMON` for a character that any script may use.
hb_script_t script_of(char32_t character);
inline bool runs_from_the_right(hb_script_t script) {
  return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

/// An accent or the like, which belongs to the character before it.
bool is_mark(char32_t character);
/// A joiner, variation selector or the like, which shows nothing.
bool is_invisible(char32_t character);

/// The character at `at`, joined with the accents after it where Unicode has one character for them. Moves `at` on.
char32_t take_composed(std::u32string_view text, std::uint32_t& at);

}  // namespace phame
