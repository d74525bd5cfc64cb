#include "base/text_file.hpp"

#include "base/utf8.hpp"

namespace phame {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// A lone surrogate or an odd last byte comes out as invalid UTF-8, to be reported at its place.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 2 > bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first * 256) + second : (second * 256) + first;
  };
  std::string text;
  for (std::size_t at = 0; at + 2 <= bytes.size(); at += 2) {
    char32_t character = unit(at);
    if ((character & 0xfc00U) == 0xd800 && (unit(at + 2) & 0xfc00U) == 0xdc00) {
      at += 2;
      character = 0x10000 + ((character & 0x3ffU) << 10U) + (unit(at) & 0x3ffU);
    }
    append_utf8(text, character);
  }
  if (bytes.size() % 2 != 0) text += '\xff';
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

}  // namespace

std::string to_source_text(std::string bytes) {
  const bool big_endian = bytes.starts_with("\xfe\xff");
  if (big_endian || bytes.starts_with("\xff\xfe")) bytes = from_utf16(bytes, big_endian);
  // yaml-cpp would skip a second mark without counting it.
  std::size_t marks = 0;
  while (std::string_view(bytes).substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  bytes.erase(0, marks);
  unify_line_ends(bytes);
  return bytes;
}

}  // namespace phame
