#include <tinyxml2.h>

#include "assets/tiled/element.hpp"
#include "assets/xml.hpp"

namespace phame::tiled {
namespace {

/// `rest` starts just after a `<`.
bool opens(std::string_view rest, std::string_view tag) {
  return rest.starts_with(tag) && rest.substr(tag.size(), 1).find_first_of(" \t\n>") == 0;
}

/// Where the content that starts at `begin` ends, or `npos` if it is chunks or never ends.
std::size_t end_of_cells(std::string_view text, std::size_t begin) {
  for (std::size_t at = text.find('<', begin); at != npos; at = text.find('<', at + 1)) {
    const std::string_view rest = text.substr(at + 1);
    if (rest.starts_with("/data") || rest.starts_with("/chunk")) return at;
    if (rest.starts_with("chunk")) break;
  }
  return npos;
}

void lift_xml_cells(std::string_view text, Outline& outline) {
  for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
    const std::string_view rest = text.substr(++at);
    if (rest.starts_with("!--")) at = text.find("-->", at);
    if (rest.starts_with("![CDATA[")) at = text.find("]]>", at);
    if (!opens(rest, "data") && !opens(rest, "chunk")) continue;
    at = text.find('>', at);
    if (at == npos || text[at - 1] == '/') continue;
    const std::size_t end = end_of_cells(text, at + 1);
    if (end == npos && text.find("<chunk", at) == npos) break;
    if (end == npos) continue;
    outline.lift(at + 1, end);
    at = end;
  }
}

Element convert(const tinyxml2::XMLElement& from, const std::shared_ptr<const Source>& source, const Outline& outline) {
  Element element{from.Name(), {source, from.GetLineNum()}};
  for (const auto* attribute = from.FirstAttribute(); attribute != nullptr; attribute = attribute->Next()) {
    element.attributes.push_back({attribute->Name(), attribute->Value(), attribute->GetLineNum()});
  }
  if (const char* content = from.GetText()) element.content = content;
  if (element.tag == "data" || element.tag == "chunk") element.cells = outline.lifted(parse_number(element.content));
  for (const auto* child = from.FirstChildElement(); child != nullptr; child = child->NextSiblingElement()) {
    element.children.push_back(convert(*child, source, outline));
  }
  return element;
}

}  // namespace

Element read_xml(const std::filesystem::path& path, std::string_view text) {
  Outline outline(text);
  lift_xml_cells(text, outline);
  const std::shared_ptr<const Source> source = outline.finish(path);
  tinyxml2::XMLDocument document;
  if (const auto problem = parse_xml(source->text, document)) throw Fault{{source, problem->line}, problem->cause};
  if (document.RootElement() == nullptr) throw Fault{{source}, "the file has no element"};
  return convert(*document.RootElement(), source, outline);
}

}  // namespace phame::tiled
