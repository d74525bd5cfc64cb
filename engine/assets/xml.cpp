#include "assets/xml.hpp"

#include <algorithm>

#include "base/look_alikes.hpp"
#include "base/text_file.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

void skip_past(std::string_view& text, std::string_view mark) {
  text.remove_prefix(std::min(std::min(text.find(mark), text.size()) + mark.size(), text.size()));
}

/// tinyxml2 has no limits but on depth, and takes any character beyond ASCII for a letter of a name.
std::optional<XmlProblem> check_tags(std::string_view whole) {
  std::string_view text = whole;
  std::uint64_t parts = 0;
  for (skip_past(text, "<"); !text.empty(); skip_past(text, "<")) {
    if (++parts > limits::xml_parts.most) return XmlProblem{limit_passed(limits::xml_parts)};
    if (text[0] == '?' || text[0] == '!') {
      skip_past(text, text[0] == '?'                 ? "?>"
                      : text.starts_with("!--")      ? "-->"
                      : text.starts_with("![CDATA[") ? "]]>"
                                                     : ">");
      continue;
    }
    for (std::uint64_t attributes = 1;; ++attributes) {
      const std::string_view names = text.substr(0, text.find_first_of("\"'>"));
      if (const std::optional<LookAlike> found = find_look_alike(names)) {
        const std::string_view before = whole.substr(0, whole.size() - text.size() + found->offset);
        return XmlProblem{"bad XML: " + found->complaint(), static_cast<int>(std::ranges::count(before, '\n')) + 1};
      }
      text.remove_prefix(names.size());
      if (text.empty() || text[0] == '>') break;
      if (attributes > limits::xml_attributes.most) return XmlProblem{limit_passed(limits::xml_attributes)};
      if (++parts > limits::xml_parts.most) return XmlProblem{limit_passed(limits::xml_parts)};
      const std::string_view quote = text.substr(0, 1);
      text.remove_prefix(1);
      skip_past(text, quote);
    }
  }
  return std::nullopt;
}

std::string_view describe_xml_error(tinyxml2::XMLError error) {
  switch (error) {
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE: return "an attribute is malformed, repeated or cut short";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT: return "an element's closing tag does not match";
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "a comment is never closed";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION: return "a declaration is malformed or out of place";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested too deeply";
    default: return "an element is malformed or never closed; the file may be cut short";
  }
}

}  // namespace

std::optional<XmlProblem> parse_xml(std::string_view text, tinyxml2::XMLDocument& document) {
  if (const std::string_view cause = why_not_text(text); !cause.empty()) return XmlProblem{std::string(cause)};
  if (std::optional<XmlProblem> problem = check_tags(text)) return problem;
  if (document.Parse(text.data(), text.size()) == tinyxml2::XML_SUCCESS) return std::nullopt;
  return XmlProblem{"bad XML: " + std::string(describe_xml_error(document.ErrorID())), document.ErrorLineNum()};
}

}  // namespace phame
