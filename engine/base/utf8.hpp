#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// A character is a Unicode code point. A byte that is not valid UTF-8 counts as one, and decodes to U+FFFD.
namespace phame {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_control_byte(char byte) { return static_cast<unsigned char>(byte) < ' '; }

std::size_t character_count(std::string_view text);
/// The byte at which character `index` starts; the text's size when there are fewer.
std::size_t character_offset(std::string_view text, std::size_t index);
/// Its first characters and `…`, if it has more than so many.
std::string abridged(std::string_view text, std::size_t characters);
/// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);
/// The first byte that is not valid UTF-8, else `npos`.
std::size_t find_invalid_utf8(std::string_view text);
/// For formats that hold only characters: a byte that is none becomes U+FFFD, as it does when it is shown.
std::string as_characters(std::string_view text);

std::u32string decode_utf8(std::string_view text);
/// Reuses the storage of `characters`.
void decode_utf8(std::string_view text, std::u32string& characters);
void append_utf8(std::string& out, char32_t character);

/// With U+FFFD for each character that a terminal would obey rather than show, but for tabs and line ends.
std::string for_terminal(std::string_view text);

std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);

}  // namespace phame
