#include "base/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace phame {
namespace {

constexpr char32_t replacement_character = 0xfffd;

struct Decoded {
  char32_t character;
  std::size_t bytes;
  bool valid;
};

Decoded decode_at(std::string_view text, std::size_t offset) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data() + offset);
  if (*bytes < 0x80) return {*bytes, 1, true};
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length =
      utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size() - offset), &character);
  if (length <= 0) return {replacement_character, 1, false};
  return {static_cast<char32_t>(character), static_cast<std::size_t>(length), true};
}

std::string map_characters(std::string_view text, utf8proc_int32_t (*map)(utf8proc_int32_t)) {
  std::string mapped;
  mapped.reserve(text.size());
  for (std::size_t offset = 0; offset < text.size();) {
    const Decoded decoded = decode_at(text, offset);
    append_utf8(mapped, static_cast<char32_t>(map(static_cast<utf8proc_int32_t>(decoded.character))));
    offset += decoded.bytes;
  }
  return mapped;
}

}  // namespace

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < text.size(); offset += decode_at(text, offset).bytes) ++count;
  return count;
}

std::size_t character_offset(std::string_view text, std::size_t index) {
  std::size_t offset = 0;
  for (; index > 0 && offset < text.size(); --index) offset += decode_at(text, offset).bytes;
  return offset;
}

std::string abridged(std::string_view text, std::size_t characters) {
  const std::size_t cut = character_offset(text, characters);
  return std::string(text.substr(0, cut)) + (cut < text.size() ? "…" : "");
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Decoded decoded = decode_at(text, offset);
    if (!decoded.valid) return offset;
    offset += decoded.bytes;
  }
  return std::string_view::npos;
}

std::string as_characters(std::string_view text) {
  if (find_invalid_utf8(text) == std::string_view::npos) return std::string(text);
  std::string mended;
  for (const char32_t character : decode_utf8(text)) append_utf8(mended, character);
  return mended;
}

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  decode_utf8(text, characters);
  return characters;
}

void decode_utf8(std::string_view text, std::u32string& characters) {
  characters.clear();
  characters.reserve(text.size());
  for (std::size_t offset = 0; offset < text.size();) {
    const Decoded decoded = decode_at(text, offset);
    characters += decoded.character;
    offset += decoded.bytes;
  }
}

void append_utf8(std::string& out, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::string for_terminal(std::string_view text) {
  return map_characters(text, [](utf8proc_int32_t code) -> utf8proc_int32_t {
    const bool control = (code < 0x20 && code != '\t' && code != '\n') || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders ? static_cast<utf8proc_int32_t>(replacement_character) : code;
  });
}

std::string to_upper(std::string_view text) { return map_characters(text, utf8proc_toupper); }
std::string to_lower(std::string_view text) { return map_characters(text, utf8proc_tolower); }

}  // namespace phame
