#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>

#include "assets/atlas/atlas_listing.hpp"
#include "assets/xml.hpp"
#include "base/number_text.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;
using tinyxml2::XMLElement;

class SubTexture {
 public:
  SubTexture(const fs::path& file, const XMLElement& element) : file_(&file), element_(&element) {
    const char* name = element.Attribute("name");
    if (name == nullptr) throw TextureFault(file, element.GetLineNum(), "a SubTexture has no 'name'");
    name_ = name;
    if (find_invalid_utf8(name_) != std::string::npos)
      throw TextureFault(file, element.GetLineNum(), "a frame's name is not UTF-8; save the file as UTF-8");
  }

  [[nodiscard]] TextureFrame frame() const {
    TextureFrame frame{.name = name_,
                       .region = {number("x"), number("y"), number("width"), number("height")},
                       .rotated = flag("rotated"),
                       .offset_x = -number("frameX", 0),
                       .offset_y = -number("frameY", 0),
                       .width = number("frameWidth", 0),
                       .height = number("frameHeight", 0)};
    // As in Starling, the offsets count only together with a full size.
    if (frame.width == 0 || frame.height == 0) {
      frame.offset_x = frame.offset_y = 0;
      frame.width = frame.rotated ? frame.region.height : frame.region.width;
      frame.height = frame.rotated ? frame.region.width : frame.region.height;
    }
    return frame;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw TextureFault(*file_, element_->GetLineNum(), fmt::format("the frame '{}' {}", name_, cause));
  }

  [[nodiscard]] int number(const char* key, std::optional<int> otherwise = std::nullopt) const {
    const char* written = element_->Attribute(key);
    if (written == nullptr && otherwise) return *otherwise;
    if (written == nullptr) fail(fmt::format("has no '{}'", key));
    const std::optional<double> value = parse_number<double>(trimmed(written));
    const std::optional<int> whole = value ? atlas_number(*value) : std::nullopt;
    if (!whole)
      fail(fmt::format(R"(has {}="{}", which is not a number of pixels{})", key, written, decimal_comma_hint(written)));
    return *whole;
  }

  [[nodiscard]] bool flag(const char* key) const {
    bool value = false;
    if (element_->QueryBoolAttribute(key, &value) == tinyxml2::XML_WRONG_ATTRIBUTE_TYPE)
      fail(fmt::format(R"(has {}="{}", which is neither true nor false)", key, element_->Attribute(key)));
    return value;
  }

  const fs::path* file_;
  const XMLElement* element_;
  std::string name_;
};

}  // namespace

std::vector<std::string> list_sparrow(const fs::path& file, const std::string& text, AtlasListing& listing) {
  tinyxml2::XMLDocument document;
  if (const auto problem = parse_xml(text, document)) throw TextureFault(file, problem->line, problem->cause);
  const XMLElement* root = document.RootElement();
  if (root == nullptr) throw TextureFault(file, 0, "it has no <TextureAtlas>; the file may be cut short");
  if (std::string_view(root->Name()) != "TextureAtlas") {
    throw TextureFault(file, root->GetLineNum(),
                       fmt::format("it is not a Sparrow atlas: it starts with <{}>, not <TextureAtlas>", root->Name()));
  }
  if (const XMLElement* second = root->NextSiblingElement())
    throw TextureFault(file, second->GetLineNum(), "bad XML: there is more after </TextureAtlas>");
  const XMLElement* element = root->FirstChildElement("SubTexture");
  if (const XMLElement* other = root->FirstChildElement(); element == nullptr && other != nullptr) {
    throw TextureFault(
        file, other->GetLineNum(),
        fmt::format("it lists <{}>, not <SubTexture>; export it for Sparrow or Starling", other->Name()));
  }

  for (; element != nullptr; element = element->NextSiblingElement("SubTexture")) {
    listing.frames.push_back({SubTexture(file, *element).frame(), element->GetLineNum()});
    listing.frames.back().frame.page = static_cast<int>(listing.pages.size());
  }
  const char* image = root->Attribute("imagePath");
  listing.pages.push_back({file, root->GetLineNum(), image == nullptr ? "" : image});
  // Our own addition: the format has one page to a file.
  if (const char* next = root->Attribute("nextPage")) return {next};
  return {};
}

}  // namespace phame
