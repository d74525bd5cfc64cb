#include "render/widget_painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "render/clipping.hpp"
#include "world/space/space.hpp"
#include "world/ui/ui.hpp"
#include "world/ui/widget_shapes.hpp"

namespace phame {
namespace {

constexpr double disabled_alpha = 0.4;
constexpr double focus_ring_width = 2;
constexpr double label_margin = 4;

Color faded(Color color, double alpha) { return {color.r, color.g, color.b, unit(color.a) * alpha}; }

/// It keeps its own opacity, so a clear fill stays clear.
Color shaded(const Color& color, const Color& towards, double share) {
  return {glm::dvec3(color) + (glm::dvec3(towards) - glm::dvec3(color)) * (share * unit(towards.a)), color.a};
}

bool is_light(const Color& color) { return color.r + color.g + color.b > 1.5; }

}  // namespace

class WidgetPainter::Job {
 public:
  Job(const WidgetPainter& painter, const WorldView& view, NodeId node, const Inherited& own)
      : painter_(painter),
        space_(view.space),
        ui_(view.ui),
        node_(node),
        kind_(view.nodes.kind(node)),
        look_(view.nodes.look(node)),
        skin_(skin_of(kind_, look_)),
        box_{{0, 0}, own.frame.box.size()},
        ink_(read_color(look_ + look_offset("color"))),
        brush_{own.frame.to_screen * Affine{.offset = own.frame.box.min}, Color(1), own.blend, own.clip} {
    const bool is_faint = is_widget(kind_) && ui_ != nullptr && !ui_->is_enabled(node);
    brush_.color.a = own.alpha * (is_faint ? disabled_alpha : 1);
  }

  [[nodiscard]] bool may_show() const {
    return !brush_.clip.empty() && brush_.to_pixels.apply(box_).overlaps(brush_.clip.box());
  }

  void paint_behind() {
    Color fill = skin_.background;
    if (kind_ == NodeKind::text_field) fill = shaded(fill, Color(glm::dvec3(is_light(ink_) ? 0 : 1), 1), 0.45);
    if (is_widget(kind_)) {
      const bool is_pushed = is_pressed() && (kind_ == NodeKind::button || kind_ == NodeKind::toggle);
      const bool is_capturing = kind_ == NodeKind::button && look_[capturing_at].flag();
      if (is_focused() && kind_ != NodeKind::text_field) fill = shaded(fill, accent(), 0.18);
      if (is_hovered()) fill = shaded(fill, ink_, kind_ == NodeKind::text_field ? 0.04 : 0.1);
      if (is_pushed || is_capturing) fill = shaded(fill, accent(), 0.6);
    }
    paint_box(box_, skin_.corner_radius, fill);
    if (skin_.stroke > 0) paint_ring(skin_.stroke, skin_.stroke_color);
  }

  void paint_in_front() {
    switch (kind_) {
      case NodeKind::scroll_panel: paint_scroll_bar(); break;
      case NodeKind::text_field: paint_field(); break;
      case NodeKind::button:
        paint_label(align_fraction(static_cast<Align>(look_[look_offset(NodeKind::button, "align")].integer())),
                    box_.max.x);
        break;
      case NodeKind::toggle: paint_switch(); break;
      case NodeKind::slider: paint_slider(); break;
      default: return;
    }
    if (is_focused()) paint_ring(focus_ring_width, read_color(look_ + focus_color_at(kind_)));
  }

 private:
  [[nodiscard]] bool is_focused() const { return ui_ != nullptr && ui_->focus() == node_; }
  [[nodiscard]] bool is_hovered() const { return ui_ != nullptr && ui_->is_hovered(node_); }
  [[nodiscard]] bool is_pressed() const { return ui_ != nullptr && ui_->is_pressed(node_); }
  [[nodiscard]] Color accent() const { return read_color(look_ + look_offset(NodeKind::button, "accent")); }

  void add(const Style& style, const Color& tint) {
    DrawList& list = *painter_.list_;
    if (!space_index_) space_index_ = list.add_space(brush_.to_pixels);
    const double area = style.size().x * style.size().y * brush_.to_pixels.determinant();
    const std::uint32_t mixing = list.use(style.material(), brush_.blend, brush_.clip, area);
    list.add(
        {{0, 0}, {1, 1}, 0, to_tint(faded(tint, brush_.color.a)), painter_.looks_->add(style) | mixing, *space_index_});
  }

  void paint_box(const Box& box, double radius, const Color& color) {
    if (color.a > 0) add(Style(box, style_flag::snapped, radius), color);
  }

  void paint_ring(double width, const Color& color) {
    const Decoration ring{.fill = Color(0), .fill_to = Color(0), .stroke_color = color, .stroke = width};
    if (color.a > 0) add(Style(box_, style_flag::snapped, skin_.corner_radius, ring), Color(1));
  }

  void paint_pill(const Box& box, const Color& color) {
    paint_box(box, std::min(box.size().x, box.size().y) / 2, color);
  }

  void paint_disc(Vec2 centre, double radius, const Color& color) {
    add(Style({centre - radius, centre + radius}, style_flag::ellipse), color);
  }

  void paint_text(Vec2 corner, const Color& color) {
    Brush pen = brush_;
    pen.to_pixels.offset = pen.to_pixels.apply(corner);
    pen.color = faded(color, brush_.color.a);
    const TextLayout& layout = space_.text_layout(node_);
    painter_.text_->paint(layout, layout.characters, pen);
  }

  /// One that would pass `limit` is shown from its start, and cut off.
  void paint_label(double align, double limit) {
    const Box inner = inner_box(space_, node_);
    const Vec2 size = space_.text_layout(node_).size;
    Vec2 corner = inner.min + (inner.size() - size) * Vec2{align, 0.5};
    const Clip whole = brush_.clip;
    if (size.x > 0 && (corner.x < 0 || corner.x + size.x > limit)) {
      corner.x = inner.min.x;
      const double right = std::max(std::min(limit, inner.max.x), 0.0);
      brush_.clip = clip_to_box(whole, {{0, 0}, {right, box_.max.y}}, brush_.to_pixels, *painter_.list_);
    }
    if (!brush_.clip.empty()) paint_text(corner, ink_);
    brush_.clip = whole;
  }

  void paint_switch() {
    const Box track = toggle_switch(space_, node_);
    paint_label(0, track.min.x - label_margin);
    const bool is_on = look_[widget_value_at].flag();
    const double half = track.size().y / 2;
    paint_pill(track, is_on ? accent() : faded(ink_, 0.2));
    paint_disc({is_on ? track.max.x - half : track.min.x + half, track.centre().y}, half * 0.76,
               faded(ink_, is_on ? 1 : 0.75));
  }

  void paint_slider() {
    const auto [left, right, radius] = slider_track(space_, node_);
    paint_label(0, left - radius - label_margin);
    const Vec2 knob{left + (right - left) * slider_fraction(look_), box_.centre().y};
    const double half = radius / 3;
    paint_pill({{left - half, knob.y - half}, {right + half, knob.y + half}}, faded(ink_, 0.2));
    paint_pill({{left - half, knob.y - half}, knob + half}, accent());
    if (is_hovered() || is_pressed()) paint_disc(knob, radius * (is_pressed() ? 1.7 : 1.45), faded(accent(), 0.4));
    paint_disc(knob, radius, ink_);
  }

  void paint_field() {
    const Box inner = inner_box(space_, node_);
    const TextLayout& layout = space_.text_layout(node_);
    const Ui::Editing editing = is_focused() ? ui_->editing() : Ui::Editing{};
    const Vec2 corner{inner.min.x - editing.shift, inner.centre().y - layout.size.y / 2};
    const auto column = [&](double from, double to) { return Box{{from, 0}, {to, layout.size.y}}.moved(corner); };
    const double caret_width = std::max(std::round(widget_em(look_) / 12), 1.0);

    const Clip whole = brush_.clip;
    // A clip ends a batch, so only a text that does not fit gets one.
    if (layout.size.x > inner.size().x || layout.size.y > box_.max.y) {
      const Box window{{inner.min.x - caret_width, 0}, {inner.max.x + caret_width, box_.max.y}};
      brush_.clip = clip_to_box(whole, window, brush_.to_pixels, *painter_.list_);
    }
    if (!brush_.clip.empty()) {
      for (const auto& [from, to] : selected_stretches(layout, editing.selection))
        paint_box(column(from, to), 0, faded(accent(), 0.65));
      paint_text(corner, faded(ink_, layout.spans.empty() ? 0.4 : 1));
      const double caret = layout.caret_x(editing.selection.caret) - caret_width / 2;
      if (is_focused() && editing.selection.empty() && ui_->shows_caret())
        paint_box(column(caret, caret + caret_width), 0, ink_);
    }
    brush_.clip = whole;
  }

  /// Each from its left to its right. There are several where the text runs in both directions.
  static std::vector<CharacterSpan> selected_stretches(const TextLayout& layout, Selection selection) {
    constexpr double touching = 0.01;
    std::vector<CharacterSpan> stretches;
    for (std::size_t i = selection.from(); i < std::min(selection.to(), layout.spans.size()); ++i) {
      const auto [left, right] = std::minmax(layout.spans[i].begin, layout.spans[i].end);
      if (stretches.empty() || left > stretches.back().end + touching || right < stretches.back().begin - touching) {
        stretches.push_back({left, right});
      } else {
        stretches.back() = {std::min(stretches.back().begin, left), std::max(stretches.back().end, right)};
      }
    }
    return stretches;
  }

  void paint_scroll_bar() {
    const double most = max_scroll(space_, node_);
    if (!(most > 0)) return;
    const ScrollBar bar = scroll_bar(space_, node_, most);
    const auto slim = [](const Box& box) { return Box{box.min + Vec2{5, 0}, box.max - Vec2{3, 0}}; };
    paint_pill(slim(bar.track), faded(ink_, 0.08));
    paint_pill(slim(bar.thumb), faded(ink_, is_pressed() ? 0.8 : is_hovered() ? 0.6 : 0.35));
  }

  const WidgetPainter& painter_;
  const Space& space_;
  const Ui* ui_;
  NodeId node_;
  NodeKind kind_;
  const Slot* look_;
  UiSkin skin_;
  Box box_;
  Color ink_;
  /// Its colour is only the opacity of the whole.
  Brush brush_;
  std::optional<std::uint32_t> space_index_;
};

void WidgetPainter::paint_behind(const WorldView& view, NodeId node, const Inherited& own) {
  if (Job job(*this, view, node, own); job.may_show()) job.paint_behind();
}

void WidgetPainter::paint_in_front(const WorldView& view, NodeId node, const Inherited& own) {
  if (Job job(*this, view, node, own); job.may_show()) job.paint_in_front();
}

}  // namespace phame
