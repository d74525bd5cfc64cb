#include "assets/packing/atlas_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"

namespace phame {
namespace {

bool is_control(char letter) { return static_cast<unsigned char>(letter) < 0x20; }

/// tinyxml2's printer leaves tabs and line ends as they are, and readers then turn them into spaces.
std::string xml_quoted(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    switch (letter) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default: out += is_control(letter) ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
  }
  return out + '"';
}

std::string json_quoted(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') out += '\\';
    out += is_control(letter) ? fmt::format("\\u{:04x}", int{letter}) : std::string(1, letter);
  }
  return out + '"';
}

bool is_trimmed(const TextureFrame& frame) { return kept_part(frame) != ImageRegion{0, 0, frame.width, frame.height}; }

std::string write_xml(const PageText& page) {
  std::string out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  out += fmt::format(R"(<TextureAtlas imagePath={} width="{}" height="{}")", xml_quoted(page.image), page.width,
                     page.height);
  if (!page.later_pages.empty()) out += " nextPage=" + xml_quoted(page.later_pages[0]);
  out += ">\n";
  for (const TextureFrame& frame : page.frames) {
    const auto [x, y, width, height] = frame.region;
    out += fmt::format(R"(  <SubTexture name={} x="{}" y="{}" width="{}" height="{}")", xml_quoted(frame.name), x, y,
                       width, height);
    if (frame.rotated) out += R"( rotated="true")";
    if (is_trimmed(frame)) {
      out += fmt::format(R"( frameX="{}" frameY="{}" frameWidth="{}" frameHeight="{}")", -frame.offset_x,
                         -frame.offset_y, frame.width, frame.height);
    }
    out += "/>\n";
  }
  return out + "</TextureAtlas>\n";
}

std::string json_box(int x, int y, int width, int height) {
  return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", x, y, width, height);
}

std::string json_size(int width, int height) { return fmt::format(R"({{"w": {}, "h": {}}})", width, height); }

std::string write_json(const PageText& page) {
  std::string out = "{\n  \"frames\": {";
  std::string_view comma;
  for (const TextureFrame& frame : page.frames) {
    const auto [x, y, width, height] = kept_part(frame);
    out += fmt::format("{}\n    {}: ", std::exchange(comma, ","), json_quoted(frame.name));
    out += fmt::format(R"({{"frame": {}, "rotated": {}, "trimmed": {}, "spriteSourceSize": {}, "sourceSize": {}}})",
                       json_box(frame.region.x, frame.region.y, width, height), frame.rotated, is_trimmed(frame),
                       json_box(x, y, width, height), json_size(frame.width, frame.height));
  }
  out += "\n  },\n";
  out += fmt::format(
      R"(  "meta": {{"app": "phame make-atlas", "image": {}, "format": "RGBA8888", "size": {}, "scale": "1")",
      json_quoted(page.image), json_size(page.width, page.height));
  if (page.first && !page.later_pages.empty()) {
    out += R"(, "related_multi_packs": [)";
    comma = {};
    for (const std::string& name : page.later_pages) out.append(std::exchange(comma, ", ")).append(json_quoted(name));
    out += ']';
  }
  return out + "}\n}\n";
}

}  // namespace

std::string write_page_text(const PageText& page, AtlasFormat format) {
  return format == AtlasFormat::xml ? write_xml(page) : write_json(page);
}

std::string why_unwritable(std::string_view name, AtlasFormat format) {
  if (find_invalid_utf8(name) != std::string_view::npos) return "its name is not UTF-8; rename it";
  const auto barred = [](char32_t character) {
    return character < 0x20 ? character != '\t' && character != '\n' && character != '\r'
                            : character == 0xfffe || character == 0xffff;
  };
  if (format == AtlasFormat::xml && std::ranges::any_of(decode_utf8(name), barred))
    return "its name has a control character, which XML cannot hold; rename it, or use --format json";
  return {};
}

}  // namespace phame
