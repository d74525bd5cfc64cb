#include <tinyxml2.h>

#include "assets/bmfont/tags.hpp"
#include "assets/font_error.hpp"
#include "assets/xml.hpp"

namespace phame {
namespace {

void add_children(const tinyxml2::XMLElement& parent, FontTagReader& reader) {
  for (const auto* element = parent.FirstChildElement(); element != nullptr; element = element->NextSiblingElement()) {
    FontTag tag{element->Name(), element->GetLineNum(), {}};
    for (const auto* attribute = element->FirstAttribute(); attribute != nullptr; attribute = attribute->Next())
      tag.attributes.emplace_back(attribute->Name(), attribute->Value());
    reader.add(tag);
    add_children(*element, reader);
  }
}

/// Exporters note each glyph's `letter` or `char`, and some leave a quote there unescaped.
std::string with_quotes_escaped(std::string_view text) {
  constexpr std::string_view bare = R"(=""")";
  std::string mended;
  for (std::size_t at = text.find(bare); at != std::string_view::npos; at = text.find(bare)) {
    mended.append(text.substr(0, at)).append(R"(="&quot;")");
    text.remove_prefix(at + bare.size());
  }
  return mended.append(text);
}

}  // namespace

FontDescription read_xml_bmfont(std::string_view text) {
  tinyxml2::XMLDocument document;
  if (const auto problem = parse_xml(with_quotes_escaped(text), document))
    throw FontError(problem->cause, problem->line);
  const tinyxml2::XMLElement* font = document.FirstChildElement("font");
  if (font == nullptr) throw FontError("it is XML, but not a BMFont, which has a <font> element");
  FontTagReader reader;
  add_children(*font, reader);
  return reader.finish();
}

}  // namespace phame
