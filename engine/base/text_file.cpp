#include "base/text_file.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace phame {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// A lone surrogate or an odd last byte comes out as invalid UTF-8, to be reported at its place.
std::string from_utf16(std::string bytes) {
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return bytes;
  std::string text(bytes.size() / 2 * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  while (iconv(converter, &in, &left, &out, &room) == static_cast<std::size_t>(-1)) {
    const std::size_t skipped = std::min<std::size_t>(left, 2);
    in += skipped;
    left -= skipped;
    *out++ = '\xff';
    --room;
  }
  iconv_close(converter);
  text.resize(text.size() - room);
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
  if (bytes.starts_with("\xfe\xff") || bytes.starts_with("\xff\xfe")) bytes = from_utf16(std::move(bytes));
  // yaml-cpp would skip a second mark without counting it.
  std::size_t marks = 0;
  while (std::string_view(bytes).substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  bytes.erase(0, marks);
  unify_line_ends(bytes);
  return bytes;
}

std::string_view why_not_text(std::string_view text) {
  const bool is_wide = text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0');
  return is_wide ? "it is neither UTF-8, nor UTF-16 with a byte order mark; save it as UTF-8" : "";
}

}  // namespace phame
