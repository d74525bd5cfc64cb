#include "render/render_textures.hpp"

#include <glm/common.hpp>

#include "render/filters/frames.hpp"
#include "world/effects/effects.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

bool accumulates(const WorldView& view, NodeId node) {
  return !view.nodes.look(node)[look_offset(NodeKind::render_texture, "clears")].flag();
}

std::span<const Effects::RenderTexture> render_textures_of(const WorldView& view) {
  return view.effects != nullptr ? view.effects->render_textures() : std::span<const Effects::RenderTexture>();
}

}  // namespace

bool any_accumulates(const WorldView& view) {
  return std::ranges::any_of(render_textures_of(view),
                             [&view](const auto& one) { return accumulates(view, one.node); });
}

void RenderTextures::begin_frame(const WorldView& view) {
  view_ = &view;
  wanted_.clear();
}

const Picture* RenderTextures::picture(NodeId node) {
  const NodeStore& nodes = view_->nodes;
  if (!nodes.on_stage(node) || nodes.kind(node) != NodeKind::render_texture) return nullptr;
  const Vec2 size = glm::abs(view_->space.size(node));
  const Vec2 wanted = size * nodes.look(node)[look_offset(NodeKind::render_texture, "resolution")].number;
  if (!(wanted.x > 0 && wanted.y > 0)) return nullptr;

  auto found = std::ranges::find(wanted_, node, &Wanted::node);
  if (found == wanted_.end()) {
    blame(view_->effects->written_at(node), [&] {
      check_limit(static_cast<std::uint64_t>(std::min(std::max(wanted.x, wanted.y), farthest)), limits::texture_side);
      wanted_.push_back({node, passes_->add(Pass::Kind::boxes, glm::round(wanted), Pass::Life::texture)});
    });
    found = wanted_.end() - 1;
    Pass& pass = (*passes_)[found->sheet];
    pass.serial = nodes.record(node).serial;
    pass.accumulates = accumulates(*view_, node);
  }
  picture_ = {passes_->cell(found->sheet), size};
  if (!view_->window.pixel_art) picture_.cell.last_level = last_mipmap_level(picture_.cell.size);
  return &picture_;
}

void RenderTextures::paint_all(std::vector<std::uint32_t>& must_draw) {
  for (const auto& [node, clearings] : render_textures_of(*view_)) {
    const Picture* kept = accumulates(*view_, node) ? picture(node) : nullptr;
    if (kept == nullptr) continue;
    must_draw.push_back(kept->cell.sheet);
    (*passes_)[kept->cell.sheet].era = clearings + 1;
  }
  // Painting one may add more.
  for (std::size_t i = 0; i < wanted_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const auto [node, sheet] = wanted_[i];
    const Pass& pass = (*passes_)[sheet];
    const Box box = view_->space.box(node);
    const Vec2 scale = Vec2(pass.size) / box.size();
    const ScreenFrame frame{
        .to_screen = scaling(scale, -box.min * scale), .box = box, .snaps = view_->window.pixel_art};
    const ScreenFrame world = world_around(view_->space, node, frame);
    const Inherited own{
        .frame = frame, .alpha = 1, .blend = Blend::normal, .clip = {{0, 0}, pass.size}, .world = &world};
    passes_->begin_list(sheet);
    if (!pass.accumulates || !view_->effects->is_paused(node)) {
      filters_->paint_root({node, own.frame, {own.clip.box(), glm::abs(scale)}, own.clip, pass.size}, own);
    }
    passes_->end_list(sheet);
  }
}

}  // namespace phame
