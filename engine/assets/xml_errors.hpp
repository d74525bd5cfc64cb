#pragma once

#include <tinyxml2.h>

#include <string_view>

namespace phame {

inline std::string_view describe_xml_error(tinyxml2::XMLError error) {
  switch (error) {
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE: return "an attribute is malformed, repeated or cut short";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT: return "an element's closing tag does not match";
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "a comment is never closed";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION: return "a declaration is malformed or out of place";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested too deeply";
    default: return "an element is malformed or never closed; the file may be cut short";
  }
}

}  // namespace phame
