#include "assets/xml_limits.hpp"

#include <algorithm>

#include "schema/limits.hpp"

namespace phame {
namespace {

void skip_past(std::string_view& text, std::string_view mark) {
  text.remove_prefix(std::min(std::min(text.find(mark), text.size()) + mark.size(), text.size()));
}

/// `text` starts within a tag, and is left after it.
std::uint64_t count_attributes(std::string_view& text) {
  for (std::uint64_t count = 0;; ++count) {
    text.remove_prefix(std::min(text.find_first_of("\"'>"), text.size()));
    if (text.empty() || text[0] == '>') return count;
    const std::string_view quote = text.substr(0, 1);
    text.remove_prefix(1);
    skip_past(text, quote);
  }
}

}  // namespace

std::string why_too_much_xml(std::string_view text) {
  std::uint64_t parts = 0;
  for (skip_past(text, "<"); !text.empty(); skip_past(text, "<")) {
    if (text[0] == '?' || text[0] == '!') {
      skip_past(text, text[0] == '?'                 ? "?>"
                      : text.starts_with("!--")      ? "-->"
                      : text.starts_with("![CDATA[") ? "]]>"
                                                     : ">");
    } else {
      const std::uint64_t attributes = count_attributes(text);
      if (attributes > limits::xml_attributes.most) return limit_passed(limits::xml_attributes);
      parts += attributes;
    }
    if (++parts > limits::xml_parts.most) return limit_passed(limits::xml_parts);
  }
  return {};
}

}  // namespace phame
