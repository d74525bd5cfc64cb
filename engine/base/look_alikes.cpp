#include "base/look_alikes.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include "base/utf8.hpp"

namespace phame {

std::string LookAlike::name() const {
  if (kind == Kind::quote) return "a curly quote";
  if (character == U'\u00a0' || character == U'\u202f') return "a no-break space";
  return fmt::format("the {} U+{:04X}", kind == Kind::space ? "special space" : "invisible character",
                     static_cast<std::uint32_t>(character));
}

std::string LookAlike::complaint() const {
  return fmt::format("this holds {}; {}", name(),
                     kind == Kind::space   ? "type an ordinary one in its place"
                     : kind == Kind::quote ? "use straight quotes"
                                           : "remove it");
}

std::optional<LookAlike> look_alike_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || static_cast<unsigned char>(text[offset]) < 0xc2) return std::nullopt;
  const char32_t character = decode_utf8(text.substr(offset, 4))[0];
  const auto is_one_of = [character](std::u32string_view set) { return set.find(character) != set.npos; };
  if (is_one_of(U"‘’‚“”„«»")) return LookAlike{LookAlike::Kind::quote, character, offset};
  if (is_one_of(U"\u00ad\u200b\u200e\u200f\u2060\ufeff"))
    return LookAlike{LookAlike::Kind::invisible, character, offset};
  if (utf8proc_category(static_cast<utf8proc_int32_t>(character)) != UTF8PROC_CATEGORY_ZS) return std::nullopt;
  return LookAlike{LookAlike::Kind::space, character, offset};
}

std::optional<LookAlike> find_look_alike(std::string_view text, std::size_t from) {
  for (; from < text.size(); ++from) {
    if (const std::optional<LookAlike> found = look_alike_at(text, from)) return found;
  }
  return std::nullopt;
}

std::string fix_for_bullet(std::string_view text) {
  for (const std::string_view bullet : {"– ", "— ", "− ", "• "}) {
    if (text.starts_with(bullet))
      return fmt::format("start a list's item with the hyphen, '- ', not with '{}'", bullet);
  }
  return {};
}

}  // namespace phame
