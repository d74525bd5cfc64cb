#include "phame/box_list.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <numbers>
#include <vector>

#include "render/frame_builder.hpp"

namespace phame {
namespace {

/// Any renderer can be expected to take a picture of this size.
constexpr int listed_atlas_side = 4096;

Rgba to_rgba(const Color& color) { return {color.r, color.g, color.b, color.a}; }

Rgba on_black(const Color& color) { return to_rgba({glm::vec3(premultiplied(color)), 1}); }

Rgba tinted(const Texel& premultiplied_color, const Color& tint) {
  const Color color(premultiplied_color);
  return color.a > 0 ? to_rgba(Color(glm::dvec3(color) * glm::dvec3(tint) / color.a, color.a)) : Rgba{0, 0, 0, 0};
}

/// From a style's box to the drawable, with the style's flips.
Affine transform_of(const Instance& instance, std::span<const Texel> table, const Area& area, std::uint32_t flags) {
  const Texel& axes = table[instance.space];
  const Affine space{{axes.x, axes.y}, {axes.z, axes.w}, Vec2(table[instance.space + 1])};
  const double angle = static_cast<std::int32_t>(instance.turn) * (std::numbers::pi / 0x1p31);
  const Vec2 along(std::cos(angle), std::sin(angle));
  const Vec2 scale(instance.scale);
  const Vec2 flipped((flags & style_flag::flip_x) != 0, (flags & style_flag::flip_y) != 0);
  const Affine mirror{
      {1 - 2 * flipped.x, 0}, {0, 1 - 2 * flipped.y}, flipped * (2.0 * Vec2(area.corner) + Vec2(area.size))};
  return space * Affine{along * scale.x, Vec2(-along.y, along.x) * scale.y, Vec2(instance.position)} * mirror;
}

/// `style` is laid out as `Style` says.
void decorate(DrawnBox& box, const Texel* style, const Color& tint) {
  box.color = tinted(style[2], tint);
  box.color_to = tinted(style[3], tint);
  box.stroke = style[1].z;
  box.stroke_color = tinted(style[4], tint);
  const Vec2 progress(style[5]);
  if (progress == Vec2(0)) return;
  const Vec2 half_way = progress / (2 * glm::dot(progress, progress));
  box.gradient_from = 0.5 - half_way;
  box.gradient_to = 0.5 + half_way;
}

}  // namespace

struct BoxList::State {
  explicit State(std::uint64_t first_version) : version(first_version) { builder.draw_only_boxes(); }

  void copy_atlas() {
    const Atlas& atlas = builder.atlas();
    Sheet& sheet = sheets[0];
    const std::size_t row = std::size_t{Image::channels} * atlas.side();
    if (sheet.image.width != atlas.side())
      sheet = {{atlas.side(), atlas.side(), std::vector<std::uint8_t>(row * atlas.side())}, ++version};
    for (const Atlas::Upload& upload : atlas.uploads()) {
      if (upload.level != 0) continue;
      const std::size_t bytes = std::size_t{Image::channels} * upload.size.x;
      for (int y = 0; y < upload.size.y; ++y) {
        std::copy_n(atlas.staged(upload.offset + y * bytes), bytes,
                    &sheet.image.pixels[(upload.corner.y + y) * row + Image::channels * upload.corner.x]);
      }
      sheet.version = ++version;
    }
  }

  const Sheet& find_sheet(std::uint32_t number, const Assets& assets) {
    if (!sheets.contains(number)) {
      const OwnSheet& own = builder.atlas().own_sheet(number);
      const TextureAsset& asset = assets.texture(own.texture);
      sheets[number] = {asset.cut(asset.frames()[own.frame], own.part), ++version};
    }
    return sheets[number];
  }

  void add(const Instance& instance, const Batch& batch, const Assets& assets) {
    const std::span<const Texel> table = builder.list().table();
    const Texel* style = &table[instance.style & ~Instance::additive];
    const auto flags = static_cast<std::uint32_t>(style[1].x);
    const auto has = [flags](std::uint32_t flag) { return (flags & flag) != 0; };
    const auto channel = [&instance](unsigned index) { return (instance.tint >> (8 * index) & 255U) / 255.0; };
    const Color tint(channel(0), channel(1), channel(2), 1);
    const Area area{{style[0].x, style[0].y}, {style[0].z - style[0].x, style[0].w - style[0].y}};
    const Affine placed = transform_of(instance, table, area, flags);
    const bool shows = channel(3) > 0 && std::isnormal(placed.determinant() * area.size.x * area.size.y);
    if (!shows || (has(style_flag::textured) && is_pass(batch.material.sheet))) return;

    const Blend blend = (instance.style & Instance::additive) != 0 ? Blend::add : batch.blend;
    boxes.push_back(
        {.transform = {placed.x_axis.x, placed.x_axis.y, placed.y_axis.x, placed.y_axis.y, placed.offset.x,
                       placed.offset.y},
         .area = area,
         .corner_radius = std::min({double{style[1].y}, area.size.x / 2, area.size.y / 2}),
         .is_ellipse = has(style_flag::ellipse),
         .is_crisp = has(style_flag::snapped | style_flag::hard_edges) && !has(style_flag::ellipse) && style[1].y == 0,
         .color = to_rgba(tint),
         .color_to = to_rgba(tint),
         .alpha = channel(3),
         .is_pixel_art = has(style_flag::nearest),
         .blend = blend_names[static_cast<std::size_t>(blend)],
         .clip = {batch.clip.box().min, batch.clip.box().size()}});
    if (has(style_flag::decorated)) decorate(boxes.back(), style, tint);
    if (!has(style_flag::textured)) return;
    boxes.back().sheet = &find_sheet(batch.material.sheet, assets);
    boxes.back().source = {{style[2].x, style[2].y}, {style[2].z, style[2].w}};
  }

  FrameBuilder builder{listed_atlas_side};
  std::map<std::uint32_t, Sheet> sheets;
  /// The last that any sheet was given.
  std::uint64_t version;
  std::vector<DrawnBox> boxes;
  Viewport viewport;
  Rgba background;
  Rgba bar_color;
};

BoxList::BoxList() : state_(std::make_unique<State>(0)) {}
BoxList::~BoxList() = default;

void BoxList::forget() { state_ = std::make_unique<State>(state_->version); }

void BoxList::build(const Frame& frame) {
  State& state = *state_;
  WorldView view = frame.world;
  view.effects = nullptr;
  state.viewport = fit_stage(view.window, frame.drawable);
  state.background = on_black(view.window.background);
  state.bar_color = on_black(view.window.bar_color);
  state.builder.build(view, state.viewport, PoseReader(view, frame.history, frame.blend));
  state.copy_atlas();

  state.boxes.clear();
  const DrawList& list = state.builder.list();
  for (std::size_t i = 0; i < list.batches().size(); ++i) {
    for (const Instance& instance : list.instances_of(i)) state.add(instance, list.batches()[i], view.assets);
  }
}

const Viewport& BoxList::viewport() const { return state_->viewport; }
Rgba BoxList::background() const { return state_->background; }
Rgba BoxList::bar_color() const { return state_->bar_color; }
std::span<const DrawnBox> BoxList::boxes() const { return state_->boxes; }

}  // namespace phame
