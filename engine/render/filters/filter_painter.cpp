#include "render/filters/filter_painter.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "render/clipping.hpp"
#include "render/filters/drawn_area.hpp"
#include "render/filters/frames.hpp"
#include "render/frame_builder.hpp"
#include "world/effects/effects.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

constexpr Box everywhere{Vec2(-farthest), Vec2(farthest)};

/// A buffer that would be larger is drawn at a lower resolution.
constexpr double most_buffer_side = 8192;
constexpr double most_buffer_pixels = 4096.0 * 4096;

/// Pixels to a unit along each of a space's axes. It is rounded, so that turning a node does not change it.
Vec2 density_of(const Affine& to_screen) {
  const auto rounded = [](double length) {
    const double step = std::exp2(std::floor(std::log2(length)) - 16);
    return std::round(length / step) * step;
  };
  return {rounded(glm::length(to_screen.x_axis)), rounded(glm::length(to_screen.y_axis))};
}

}  // namespace

void FilterPainter::begin_frame(const WorldView& view, const PoseReader& poses) {
  view_ = &view;
  poses_ = &poses;
  depth_ = 0;
  filtered_stage_ = {};
}

void FilterPainter::paint_root(const Surface& surface, const Inherited& own) {
  surface_ = surface;
  paint(surface.root, own, own);
}

void FilterPainter::paint(NodeId node, const Inherited& own, const Inherited& parent) {
  // A node that is a part of its own mask is drawn there without its filters.
  const auto is_this = [node](const Job& job) { return job.node == node; };
  if (view_->effects == nullptr || std::any_of(jobs_.begin(), jobs_.begin() + static_cast<int>(depth_), is_this)) {
    return tree_->paint_placed(node, own);
  }
  if (depth_ == jobs_.size()) jobs_.emplace_back();
  Job& job = jobs_[depth_];
  job.node = node;
  job.around = parent.frame;
  list_->spend(view_->effects->filters_of(node).size() * drawing_cost::placing);
  list_filters(job, definite_box(node, own.frame.box).has_value());
  if (job.internal.empty() && job.external.empty()) return tree_->paint_placed(node, own);
  if (own.clip.empty() || !std::isnormal(own.frame.to_screen.determinant())) return;

  blame(view_->effects->written_at((job.internal.empty() ? job.external : job.internal)[0]), [&] {
    check_limit(++depth_, limits::filter_depth);
    job.external.empty() ? paint_internal(job, own) : paint_external(job, own);
    --depth_;
  });
}

std::optional<Box> FilterPainter::definite_box(NodeId node, const Box& box) const {
  const NodeKind kind = view_->nodes.kind(node);
  const Slot* look = view_->nodes.look(node);
  const Box sorted = Box::between(box.min, box.max);
  const bool is_endless = kind == NodeKind::tiled_image && look[look_offset(NodeKind::tiled_image, "infinite")].flag();
  const bool is_root = node == view_->space.stage() || kind == NodeKind::render_texture;
  if (!has_area(sorted) || kind == NodeKind::particles || is_endless || is_root) return std::nullopt;
  if (kind != NodeKind::text) return common_part(sorted, everywhere);
  // Letters and their outlines reach a little past a text's box.
  const double stroke = std::max(look[look_offset(NodeKind::text, "stroke")].number, 0.0);
  const double overhang = std::abs(look[look_offset(NodeKind::text, "font_size")].number) / 4;
  return common_part(grown(sorted, Vec2(stroke + overhang)), everywhere);
}

void FilterPainter::list_filters(Job& job, bool has_box) const {
  job.internal.clear();
  job.external.clear();
  for (const Slot listed : view_->effects->filters_of(job.node)) {
    const NodeId filter = listed.index();
    if (!view_->nodes.on_stage(filter) || !is_filter(view_->nodes.kind(filter))) continue;
    const Slot* look = view_->nodes.look(filter);
    if (!look[look_offset(NodeKind::blur, "enabled")].flag()) continue;
    const bool is_external = look[look_offset(NodeKind::blur, "space")].flag() || !has_box;
    (is_external ? job.external : job.internal).push_back(filter);
  }
}

Vec2 FilterPainter::reach_of(std::span<const NodeId> filters, const FilterSpace& space) const {
  list_->spend(filters.size() * 3 * drawing_cost::look);
  Vec2 reach(0);
  for (const NodeId filter : filters)
    reach += filter_reach(view_->nodes.kind(filter), view_->nodes.look(filter), space);
  return reach;
}

bool FilterPainter::has(std::span<const NodeId> filters, NodeKind kind) const {
  return std::ranges::any_of(filters, [&](NodeId filter) { return view_->nodes.kind(filter) == kind; });
}

void FilterPainter::paint_external(Job& job, const Inherited& own) {
  const Box bounds = surface_.clip.box();
  const bool is_whole = has(job.external, NodeKind::shader);
  const Box needed = is_whole ? bounds : grown(own.clip.box(), reach_of(job.external, surface_.space));
  Inherited alone = own;
  alone.alpha = 1;
  alone.blend = Blend::normal;
  alone.clip = touched_pixels(surface_.clip, needed);

  const std::uint32_t sheet = passes_->add(Pass::Kind::boxes, {1, 1});
  Pass& pass = (*passes_)[sheet];
  pass.drawable = surface_.drawable;
  pass.is_opaque = surface_.is_bare_screen && surface_.root == job.node;
  passes_->begin_list(sheet);
  job.internal.empty() ? tree_->paint_placed(job.node, alone) : paint_internal(job, alone);
  passes_->end_list(sheet);

  // Sizes go up in steps, so that the pool still serves while things move.
  constexpr Vec2 step(32);
  const Box drawn = is_whole || pass.is_opaque ? bounds : drawn_area(pass.list);
  if (!has_area(drawn)) return;
  const Box area = common_part(on_grid(grown(drawn, Vec2(1)), step), alone.clip.box());
  pass.corner = area.min;
  passes_->resize(sheet, area.size());
  Surface within = surface_;
  within.space.is_internal = false;
  const Layer result = run_chain(job, {sheet, area}, within, bounds, own.clip.box());
  pass.is_opaque ? void(filtered_stage_ = result) : show(result, {}, own);
}

Box FilterPainter::open_sides(const Job& job, const Affine& to_screen, const Box& box) const {
  Box bounds = everywhere;
  const bool casts = has(job.internal, NodeKind::glow) || has(job.internal, NodeKind::drop_shadow);
  if (casts || has(job.internal, NodeKind::shader) || !keeps_axes(to_screen)) return bounds;
  // A side that lies on the screen's edge is one, and so are those of a backdrop that reaches past both edges.
  constexpr double near = 0.01;
  const Box screen = inverse_of(to_screen).apply(surface_.space.box);
  for (int axis = 0; axis < 2; ++axis) {
    const bool spans = box.min[axis] < screen.min[axis] + near && box.max[axis] > screen.max[axis] - near;
    if (spans || std::abs(box.min[axis] - screen.min[axis]) < near) bounds.min[axis] = std::ceil(box.min[axis] - near);
    if (spans || std::abs(box.max[axis] - screen.max[axis]) < near) bounds.max[axis] = std::floor(box.max[axis] + near);
  }
  return bounds;
}

void FilterPainter::paint_internal(Job& job, const Inherited& own) {
  const Box local = *definite_box(job.node, own.frame.box);
  const bool is_whole = has(job.internal, NodeKind::shader);
  const bool ends_coarse = view_->nodes.kind(job.internal.back()) == NodeKind::blur;
  const double screen_pixels = static_cast<double>(surface_.drawable.x) * surface_.drawable.y;

  // The chain's pixels are as large as the screen's, and count from the top left of the box.
  FilterSpace space{.box = {}, .density = density_of(own.frame.to_screen), .is_internal = true};
  Affine to_screen;
  Box box;
  Box seen;
  Box area;
  for (double excess = 2; excess > 1;
       space.density /= excess > 1 ? std::exp2(std::ceil(std::log2(excess) * 4) / 4) : 1) {
    const Affine to_chain = scaling(space.density, -local.min * space.density);
    to_screen = own.frame.to_screen * inverse_of(to_chain);
    box = to_chain.apply(local);
    space.box = to_chain.apply(own.frame.box);
    const Vec2 reach = reach_of(job.internal, space);
    const Box in_view = on_grid(grown(inverse_of(to_screen).apply(own.clip.box()), Vec2(1)), Vec2(64));
    if (!in_view.overlaps(grown(box, reach))) return;
    // All of a small node is kept, so that it can move without being drawn again.
    const Vec2 full = box.size() + 2.0 * reach;
    seen = is_whole || full.x * full.y <= 2 * screen_pixels ? everywhere : in_view;
    area = common_part(on_grid(box), on_grid(grown(seen, reach)));
    const Vec2 fine_reach = reach_of(std::span(job.internal).first(job.internal.size() - (ends_coarse ? 1 : 0)), space);
    const Vec2 most = common_part(grown(box, fine_reach), grown(seen, reach)).size() + 64.0;
    excess = std::max(std::max(most.x, most.y) / most_buffer_side,
                      std::sqrt(most.x * most.y / std::max(most_buffer_pixels, 2 * screen_pixels)));
  }
  if (!has_area(area)) return;

  const Box bounds = open_sides(job, to_screen, box);
  const bool is_framed = !is_whole;
  const Box buffer = common_part(grown(area, Vec2(is_framed ? 1 : 0)), bounds);
  if (!has_area(buffer)) return;
  const std::uint32_t sheet = passes_->add(Pass::Kind::boxes, buffer.size(), Pass::Life::cached);
  const Affine to_buffer = scaling(space.density, -local.min * space.density - buffer.min);
  const Affine screen_to_buffer = to_buffer * inverse_of(own.frame.to_screen);
  Inherited alone = own;
  const ScreenFrame world = seen_through(*own.world, screen_to_buffer);
  alone.world = &world;
  if (own.view_centre) alone.view_centre = screen_to_buffer.apply(*own.view_centre);
  alone.frame = seen_through(own.frame, screen_to_buffer);
  // Exactly, so that it is the same however the node is placed.
  alone.frame.to_screen = to_buffer;
  alone.alpha = 1;
  alone.blend = Blend::normal;
  const Box inside = common_part(area, buffer).moved(-buffer.min);
  alone.clip = {inside.min, inside.max};

  // From here on, pixels count from the buffer's corner.
  space.box = space.box.moved(-buffer.min);
  Surface within{job.node, alone.frame, space, alone.clip, buffer.size()};
  if (view_->nodes.kind(job.node) == NodeKind::camera)
    within.frame = alone.frame.through_camera(poses_->camera(job.node));
  const Surface outer = std::exchange(surface_, within);
  passes_->begin_list(sheet);
  tree_->paint_placed(job.node, alone);
  passes_->end_list(sheet);
  surface_ = outer;

  const Layer source{sheet, buffer.moved(-buffer.min), Vec2(1), is_framed};
  Layer result = run_chain(job, source, within, bounds.moved(-buffer.min), seen.moved(-buffer.min));
  if (result.sheet != 0) result.sheet = passes_->shared(sheet, result.sheet);
  show(result, to_screen * Affine{.offset = buffer.min}, own);
}

Layer FilterPainter::run_chain(Job& job, Layer layer, const Surface& within, const Box& bounds, const Box& seen) {
  std::span<const NodeId> rest = within.space.is_internal ? job.internal : job.external;
  while (!rest.empty() && layer.sheet != 0) {
    list_->spend(rest.size() * drawing_cost::look);
    const NodeId filter = rest.front();
    const bool is_whole = has(rest, NodeKind::shader);
    rest = rest.subspan(1);
    const Box limit = is_whole ? bounds : common_part(bounds, grown(seen, reach_of(rest, within.space)));
    FilterUse use{view_->nodes.kind(filter), view_->nodes.look(filter), within.space, limit};
    if (use.kind == NodeKind::mask || use.kind == NodeKind::displace) {
      use.map = paint_map(job, filter, within, filtered_area(use, layer));
      if (use.map.sheet == 0) continue;
    }
    if (use.kind == NodeKind::shader) job.authored.read(filter, *view_, *poses_, *looks_);
    use.authored = &job.authored;
    layer = apply_filter(use, layer, *passes_);
  }
  if (layer.sheet != 0) (*passes_)[layer.sheet].life = Pass::Life::cached;
  return layer;
}

void FilterPainter::show(const Layer& layer, const Affine& to_pixels, const Inherited& own) {
  if (layer.sheet == 0) return;
  // While it is upright, each of its pixels lies on one of the surface's, as a quad's edges do.
  Affine placed = to_pixels;
  const bool is_exact = keeps_axes(placed) && glm::length(density_of(placed) - 1.0) < 1e-4;
  if (is_exact) placed = {glm::round(placed.x_axis), glm::round(placed.y_axis), glm::floor(placed.offset + snap_bias)};
  const bool is_crisp = layer.grain == Vec2(1) && (is_exact || view_->window.pixel_art);
  const Style style(layer.area, is_crisp ? style_flag::nearest | style_flag::hard_edges : 0,
                    passes_->cell(layer.sheet));
  const double area = layer.area.size().x * layer.area.size().y * placed.determinant();
  const std::uint32_t mixing = list_->use(style.material(), own.blend, own.clip, area);
  list_->add({{0, 0}, {1, 1}, 0, to_tint({1, 1, 1, own.alpha}), looks_->add(style) | mixing, list_->add_space(placed)});
}

}  // namespace phame
