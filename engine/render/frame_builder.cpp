#include "render/frame_builder.hpp"

#include <cmath>

#include "render/clipping.hpp"
#include "render/filters/frames.hpp"
#include "render/particle_painter.hpp"
#include "schema/limits.hpp"
#include "world/effects/effects.hpp"

namespace phame {
namespace {

/// A render texture is drawn only as a texture, and a 3D node only by its scene.
bool is_drawn_in_place(NodeKind kind) { return kind != NodeKind::render_texture && !is_filter(kind) && !is_3d(kind); }

}  // namespace

void FrameBuilder::build(const WorldView& view, const Viewport& viewport, const PoseReader& poses, Ground ground) {
  const Pixels corner = viewport.corner;
  const Pixels size = viewport.size;
  const Vec2 scale = Vec2(size) / Vec2(viewport.stage_size);
  const Inherited stage{.frame = {.to_screen = {{scale.x, 0}, {0, scale.y}, corner},
                                  .box = {{0, 0}, view.space.stage_size()},
                                  .snaps = view.window.pixel_art},
                        .alpha = 1,
                        .blend = Blend::normal,
                        .clip = {corner, corner + size},
                        .world = &stage.frame};
  const Surface screen{view.space.stage(), stage.frame,       {stage.clip.box(), scale},
                       stage.clip,         viewport.drawable, ground == Ground::background};
  atlas_.begin_frame();
  do {
    begin(view, poses);
    filters_.paint_root(screen, stage);
    finish();
  } while (atlas_.make_room());
}

void FrameBuilder::build_textures(const WorldView& view, const PoseReader& poses, NodeId also) {
  atlas_.begin_frame();
  do {
    begin(view, poses);
    if (const Picture* picture = rendered_.picture(also)) wanted_.push_back(picture->cell.sheet);
    finish();
  } while (atlas_.make_room());
}

void FrameBuilder::begin(const WorldView& view, const PoseReader& poses) {
  view_ = &view;
  poses_ = &poses;
  depth_ = 0;
  views_left_ = limits::shown_views.most;
  wanted_.clear();
  list_.clear();
  looks_.begin_frame(view);
  paths_.begin_frame();
  text_.begin_frame(view.window.pixel_art);
  maps_.begin_frame(view, poses);
  passes_.begin_frame(view, atlas_.generation());
  filters_.begin_frame(view, poses);
  rendered_.begin_frame(view);
  scenes_.begin_frame(view, poses);
}

void FrameBuilder::finish() {
  for (const Batch& batch : list_.batches()) {
    if (is_pass(batch.material.sheet)) wanted_.push_back(batch.material.sheet);
  }
  if (filtered_stage().sheet != 0) wanted_.push_back(filtered_stage().sheet);
  rendered_.paint_all(wanted_);
  list_.spend(0);
  passes_.finish();
}

void FrameBuilder::paint_children(NodeId parent, const Inherited& inherited) {
  if (inherited.clip.empty() || !std::isnormal(inherited.frame.to_screen.determinant())) return;
  LeafPainter leaves(list_, looks_, view_->nodes, *poses_, inherited);
  std::span<const NodeId> rest = order_.of(view_->nodes, parent, depth_++);
  list_.spend(rest.size() * drawing_cost::look);
  while (!(rest = rest.subspan(leaves.paint(rest))).empty()) {
    if (view_->nodes.look(rest.front())[look_offset("visible")].flag()) paint_node(rest.front(), inherited);
    rest = rest.subspan(1);
  }
  --depth_;
}

void FrameBuilder::paint_node(NodeId node, const Inherited& parent) try {
  const NodeStore& nodes = view_->nodes;
  const Slot* look = nodes.look(node);
  list_.spend(drawing_cost::placing);
  const DrawnPose pose = poses_->read<true>(node);
  if (pose.alpha == 0 || !is_drawn_in_place(nodes.kind(node))) return;

  const Inherited own{.frame = parent.frame.child(poses_->placement(node, pose), look, view_->space.size(node)),
                      .alpha = parent.alpha * pose.alpha,
                      .blend = inherit(read_blend(look), parent.blend),
                      .clip = parent.clip,
                      .world = parent.world,
                      .view_centre = parent.view_centre};
  look[look_offset("filters")].flag() ? filters_.paint(node, own, parent) : paint_placed(node, own);
} catch (const RunError&) {
  blame(view_->effects != nullptr ? view_->effects->written_at(node) : SourceLocation{}, [] { throw; });
}

void FrameBuilder::paint_apart(NodeId node, Inherited around) {
  const ScreenFrame world = world_around(view_->space, view_->nodes.parent(node), around.frame);
  around.world = &world;
  paint_node(node, around);
}

void FrameBuilder::paint_placed(NodeId node, Inherited own) {
  const NodeStore& nodes = view_->nodes;
  const Slot* look = nodes.look(node);
  const NodeKind kind = nodes.kind(node);
  if (kind == NodeKind::text) {
    paint_text(node, own);
  } else if (kind == NodeKind::tiled_image) {
    patterns_.paint_tiled(look, own.frame.box.size(), brush_for(node, own));
  } else if (kind == NodeKind::image && is_sliced(look)) {
    patterns_.paint_sliced(look, own.frame.box.size(), brush_for(node, own));
  } else if (kind == NodeKind::scene3d) {
    scenes_.paint(node, own.frame.box.size(), brush_for(node, own));
  } else if (kind == NodeKind::particles) {
    paint_particles(node, own, *view_, poses_->blend(), list_, looks_);
  } else if (is_ui(kind)) {
    widgets_.paint_behind(*view_, node, own);
  } else {
    paint_box(node, own);
  }
  if (view_->space.clips_children(node)) own.clip = clip_to_box(own.clip, own.frame.box, own.frame.to_screen, list_);
  if (kind == NodeKind::canvas) paint_canvas(node, own);
  if (kind == NodeKind::render_texture) {
    const NodeId shown = look[look_offset(NodeKind::render_texture, "shows")].index();
    if (nodes.on_stage(shown)) paint_apart(shown, own);
  }
  if (kind == NodeKind::camera) {
    own.view_centre = own.frame.to_screen.apply(own.frame.box.centre());
    own.frame = own.frame.through_camera(poses_->camera(node));
    own.world = &own.frame;
    paint_shown(node, own);
  }
  if (kind == NodeKind::tilemap) maps_.paint(node, MapPainter::Layers::under_children, own, brush_for(node, own));
  if (nodes.has_children(node) && !holds_3d(kind)) paint_children(node, own);
  if (is_ui(kind)) widgets_.paint_in_front(*view_, node, own);
  if (kind == NodeKind::tilemap) maps_.paint(node, MapPainter::Layers::over_children, own, brush_for(node, own));
}

void FrameBuilder::paint_shown(NodeId camera, const Inherited& world) {
  const NodeId shown = view_->cameras.shown_by(camera);
  // A game that has stopped at a cycle may still be drawn.
  if (shown == 0 || views_left_ == 0 || world.clip.empty()) return;
  --views_left_;
  const NodeStore& nodes = view_->nodes;
  if (nodes.kind(shown) == NodeKind::camera) {
    paint_shown(shown, world);
    return paint_children(shown, world);
  }
  // Its particles live in its own world, which may lie higher up than its parent.
  NodeId home = shown;
  while (nodes.parent(home) != 0 && nodes.kind(home) != NodeKind::camera) home = nodes.parent(home);
  ScreenFrame home_frame = world.frame;
  home_frame.to_screen = home_frame.to_screen * view_->space.transform_between(home, nodes.parent(shown));
  Inherited around = world;
  around.world = &home_frame;
  paint_node(shown, around);
}

void FrameBuilder::paint_box(NodeId node, const Inherited& own) {
  const LookStyle& look = looks_.find_even_if_hidden(node);
  if (look.style == 0) return;
  const Box around = own.frame.to_screen.apply(own.frame.box);
  if (!Box{around.min - 1.0, around.max + 1.0}.overlaps(own.clip.box())) return;

  // The node's flips are in both its style and its frame, so the instance takes one of them back.
  const Slot* slots = view_->nodes.look(node);
  const Vec2 flipped(slots[look_offset("flip_x")].flag(), slots[look_offset("flip_y")].flag());
  const std::uint32_t mixing =
      list_.use(look.material, own.blend, own.clip, look.area * own.frame.to_screen.determinant());
  list_.add({.position = flipped * (own.frame.box.min + own.frame.box.max),
             .scale = 1.0 - 2.0 * flipped,
             .turn = 0,
             .tint = look.rgb | tint_alpha(look.alpha * own.alpha),
             .style = look.style | mixing,
             .space = list_.add_space(own.frame.to_screen)});
}

void FrameBuilder::paint_text(NodeId node, const Inherited& own) {
  const Slot* look = view_->nodes.look(node);
  const TextLayout& layout = view_->space.text_layout(node);
  const auto align = static_cast<Align>(look[look_offset(NodeKind::text, "align")].integer());
  // Rounding error is forgiven, so that 0.29 of 100 characters is 29.
  const double revealed = unit(look[look_offset(NodeKind::text, "reveal")].number) * layout.characters + 1e-6;
  Brush brush = brush_for(node, own);
  brush.to_pixels.offset += brush.to_pixels.x_axis * ((own.frame.box.size().x - layout.size.x) * align_fraction(align));
  if (const double stroke = look[look_offset(NodeKind::text, "stroke")].number; stroke > 0) {
    Brush outliner = brush;
    outliner.color = read_color(look + look_offset(NodeKind::text, "stroke_color"));
    outliner.color.a = unit(outliner.color.a) * own.alpha;
    text_.paint(layout, static_cast<std::uint32_t>(revealed), outliner, stroke);
  }
  text_.paint(layout, static_cast<std::uint32_t>(revealed), brush);
}

void FrameBuilder::paint_canvas(NodeId node, const Inherited& own) {
  const auto drawing = view_->canvases.find(node);
  if (drawing != view_->canvases.end() && !own.clip.empty()) canvases_.paint(drawing->second, brush_for(node, own));
}

Brush FrameBuilder::brush_for(NodeId node, const Inherited& own) const {
  Color color = read_color(view_->nodes.look(node) + look_offset("color"));
  color.a = unit(color.a) * own.alpha;
  return {own.frame.to_screen * Affine{.offset = own.frame.box.min}, color, own.blend, own.clip};
}

}  // namespace phame
