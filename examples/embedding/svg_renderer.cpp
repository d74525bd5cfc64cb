#include "svg_renderer.hpp"

#include <algorithm>
#include <locale>
#include <string_view>

namespace {

template <typename... Parts>
std::string join(const Parts&... parts) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  (text << ... << parts);
  return text.str();
}

std::string css(const phame::Rgba& color) {
  return join("rgba(", 100 * color.r, "%,", 100 * color.g, "%,", 100 * color.b, "%,", color.a, ')');
}

/// An element that is left open for more attributes.
std::string open_rect(const phame::Area& area, double inset = 0) {
  return join("<rect x='", area.corner.x + inset, "' y='", area.corner.y + inset, "' width='", area.size.x - 2 * inset,
              "' height='", area.size.y - 2 * inset, "'");
}

std::string open_outline(const phame::DrawnBox& box, double inset) {
  const phame::Point size = box.area.size;
  const phame::Point radii =
      box.is_ellipse ? phame::Point(size.x / 2, size.y / 2) : phame::Point(box.corner_radius, box.corner_radius);
  return join(open_rect(box.area, inset), " rx='", std::max(radii.x - inset, 0.0), "' ry='",
              std::max(radii.y - inset, 0.0), "'");
}

phame::Point to_point(phame::Extent pixels) { return {static_cast<double>(pixels.x), static_cast<double>(pixels.y)}; }

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

}  // namespace

void SvgRenderer::show(const phame::Frame& frame) {
  list_.build(frame);
  const phame::Viewport& viewport = list_.viewport();
  out_.str({});
  urls_.clear();
  patterns_.clear();

  out_ << join("<svg xmlns='http://www.w3.org/2000/svg' width='", viewport.drawable.x, "' height='",
               viewport.drawable.y, "'>\n");
  out_ << open_rect({{0, 0}, to_point(viewport.drawable)}) << " fill='" << css(list_.bar_color()) << "'/>\n";
  out_ << open_rect({to_point(viewport.corner), to_point(viewport.size)}) << " fill='" << css(list_.background())
       << "'/>\n";
  for (const phame::RenderPass& pass : before_world) pass({viewport});
  for (const phame::DrawnBox& box : list_.boxes()) add_box(box);
  for (const phame::RenderPass& pass : after_world) pass({viewport});
  out_ << "</svg>\n";
}

std::string SvgRenderer::define(const std::string& tag, const std::string& attributes, const std::string& content) {
  const std::string rest = join("' ", attributes, '>', content, "</", tag, ">\n");
  const std::string id = join(tag, urls_.size());
  const auto [known, is_new] = urls_.try_emplace(rest, join("url(#", id, ')'));
  if (is_new) out_ << '<' << tag << " id='" << id << rest;
  return known->second;
}

void SvgRenderer::add_box(const phame::DrawnBox& box) {
  const std::string clip = define("clipPath", "", open_rect(box.clip) + "/>");
  out_ << join("<g clip-path='", clip, "' opacity='", box.alpha, "'");
  if (box.blend != "normal")
    out_ << " style='mix-blend-mode:" << (box.blend == "add" ? "plus-lighter" : box.blend) << "'";

  const auto& [a, b, c, d, e, f] = box.transform;
  out_ << join("><g transform='matrix(", a, ' ', b, ' ', c, ' ', d, ' ', e, ' ', f, ")'");
  if (box.is_crisp && b == 0 && c == 0) out_ << " shape-rendering='crispEdges'";
  out_ << '>';
  box.sheet != nullptr ? add_picture(box) : add_shape(box);
  out_ << "</g></g>\n";
}

void SvgRenderer::add_shape(const phame::DrawnBox& box) {
  std::string fill = css(box.blend == "erase" ? list_.background() : box.color);
  if (box.color_to != box.color) {
    fill = define("linearGradient",
                  join("x1='", box.gradient_from.x, "' y1='", box.gradient_from.y, "' x2='", box.gradient_to.x,
                       "' y2='", box.gradient_to.y, "'"),
                  join("<stop stop-color='", fill, "'/><stop offset='1' stop-color='", css(box.color_to), "'/>"));
  }
  out_ << open_outline(box, 0) << " fill='" << fill << "'/>";
  if (box.stroke == 0) return;
  // SVG centres a stroke on its edge.
  out_ << join(open_outline(box, box.stroke / 2), " fill='none' stroke='", css(box.stroke_color), "' stroke-width='",
               box.stroke, "'/>");
}

void SvgRenderer::add_picture(const phame::DrawnBox& box) {
  std::string& pattern = patterns_[box.sheet];
  if (pattern.empty()) {
    const phame::Image& image = box.sheet->image;
    Encoded& encoded = sheets_[box.sheet];
    if (encoded.version != box.sheet->version) encoded = {box.sheet->version, base64(phame::png_file(image))};
    const std::string size = join("width='", image.width, "' height='", image.height, "'");
    pattern = define("pattern", size + " patternUnits='userSpaceOnUse'",
                     join("<image ", size, box.is_pixel_art ? " image-rendering='optimizeSpeed'" : "",
                          " href='data:image/png;base64,", encoded.base64, "'/>"));
  }
  std::string tint = "none";
  if (box.color != phame::Rgba{1, 1, 1, 1}) {
    tint = define("filter", "color-interpolation-filters='sRGB'",
                  join("<feColorMatrix values='", box.color.r, " 0 0 0 0 0 ", box.color.g, " 0 0 0 0 0 ", box.color.b,
                       " 0 0 0 0 0 1 0'/>"));
  }
  // The part of the sheet is drawn where it lies, and then moved onto the box.
  const phame::Area& from = box.source;
  out_ << join(open_rect(from), " fill='", pattern, "' filter='", tint, "' transform='translate(", box.area.corner.x,
               ' ', box.area.corner.y, ") scale(", box.area.size.x / from.size.x, ' ', box.area.size.y / from.size.y,
               ") translate(", -from.corner.x, ' ', -from.corner.y, ")'/>");
}
