#include "render/models/model_painter.hpp"

#include "render/look_styles.hpp"

namespace phame {
namespace {

Paint part_paint(const MeshMaterial& material, const Slot* model_look, const Slot* part_look) {
  const Color tint = read_color(model_look + look_offset(NodeKind::model, "color")) *
                     read_color(part_look + look_offset(NodeKind::model_part, "color"));
  // A mask's own alpha is in its cutoff.
  const double alpha = unit(tint.a) * unit(model_look[look_offset(NodeKind::model, "alpha")].number) *
                       (material.alpha_mode == AlphaMode::blend ? material.color.a : 1);
  Color emissive = read_color(model_look + look_offset(NodeKind::model, "emissive"));
  if (!material.emissive_texture && !material.unlit) emissive += Color(material.emissive, 0);
  return {tint_rgb(tint * material.color) | tint_alpha(alpha), tint_rgb(emissive),
          static_cast<float>(material.specular), static_cast<float>(material.shininess)};
}

}  // namespace

void ModelPainter::begin(const WorldView& view, const SolidPoses& poses) {
  view_ = &view;
  poses_ = &poses;
  rigid_.clear();
}

MeshSurface ModelPainter::surface_of(const MeshMaterial& material) const {
  MeshSurface surface;
  surface.material = &material;
  surface.sampler = material.sampler;
  surface.sampler.smooth_magnified &= !view_->window.pixel_art;
  surface.uv_transform = material.uv_transform;
  surface.unlit = material.unlit;
  surface.double_sided = material.double_sided;
  surface.may_be_clear = material.alpha_mode == AlphaMode::blend;
  return surface;
}

std::uint32_t ModelPainter::rigid_surface(const ShownPart& shown, const ModelPiece& piece) {
  const auto [known, is_new] = rigid_.try_emplace(&shown.primitive(piece));
  if (!is_new) return known->second;
  MeshSurface surface = surface_of(shown.material(piece));
  surface.mesh = shown.mesh(piece);
  return known->second = batcher_->surface(surface);
}

void ModelPainter::paint(NodeId part, const Placement& placement) {
  const ModelInstances& models = view_->space3d.models();
  const ShownPart shown = models.shown(part);
  if (shown.pieces.empty()) return;
  models.place_joints(part, [this](NodeId node) { return Matrix(poses_->local(node)); }, joints_);
  const Slot* look = view_->nodes.look(shown.owner);
  const bool casts_shadow = look[look_offset(NodeKind::model, "casts_shadow")].flag();
  for (const ModelPiece& piece : shown.pieces) {
    const Primitive& primitive = shown.primitive(piece);
    list_->spend(drawing_cost::placing * (1 + joints_.size() + primitive.targets.size()));
    const Paint paint = part_paint(shown.material(piece), look, view_->nodes.look(part));
    const Deformation deformation = shown.deformation(piece, joints_);
    if (!deformation.changes(primitive)) {
      batcher_->add(rigid_surface(shown, piece), placement, paint, casts_shadow);
    } else if (batcher_->may_show(deformation.bounds(primitive), placement, casts_shadow)) {
      MeshSurface surface = surface_of(shown.material(piece));
      const DeformedMeshes::Bent bent = deformed_.bend(primitive, deformation, *list_);
      surface.mesh = bent.mesh;
      surface.pose = bent.pose;
      batcher_->add(batcher_->surface(surface), placement, paint, casts_shadow);
    }
  }
}

}  // namespace phame
