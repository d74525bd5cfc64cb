#include "text/characters.hpp"

#include <utf8proc.h>

namespace phame {

hb_script_t script_of(char32_t character) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

bool is_mark(char32_t character) {
  const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK || category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

bool is_invisible(char32_t character) {
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

char32_t take_composed(std::u32string_view text, std::uint32_t& at) {
  hb_codepoint_t character = text[at++];
  hb_codepoint_t joined = 0;
  for (; at < text.size() && hb_unicode_compose(hb_unicode_funcs_get_default(), character, text[at], &joined); ++at)
    character = joined;
  return character;
}

}  // namespace phame
