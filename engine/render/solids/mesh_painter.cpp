#include "render/solids/mesh_painter.hpp"

#include <algorithm>

#include "world/effects/effects.hpp"

namespace phame {
namespace {

consteval int mesh_offset(std::string_view name) { return look_offset(NodeKind::mesh, name); }

/// The rows from `geometry` to `additive` make the surface. Those of `Paint` lie before them.
constexpr int surface_from = mesh_offset("geometry");
constexpr int surface_to = mesh_offset("additive") + 1;
static_assert(mesh_offset("shininess") < surface_from && mesh_offset("size") < surface_from);

bool have_same_surface(const Slot* a, const Slot* b) {
  std::uint64_t differences = 0;
  for (int i = surface_from; i < surface_to; ++i) differences |= a[i].bits() ^ b[i].bits();
  return differences == 0;
}

Paint paint_of(const Slot* look) {
  const Color color = read_color(look + mesh_offset("color"));
  return {tint_rgb(color) | tint_alpha(unit(color.a) * unit(look[mesh_offset("alpha")].number)),
          tint_rgb(read_color(look + mesh_offset("emissive"))),
          static_cast<float>(std::clamp(look[mesh_offset("specular")].number, 0.0, 1e6)),
          static_cast<float>(std::clamp(look[mesh_offset("shininess")].number, 1e-3, 1e6))};
}

}  // namespace

void MeshPainter::begin(const WorldView& view, const PoseReader& poses) {
  view_ = &view;
  poses_ = &poses;
  game_has_glsl_ = view.effects != nullptr &&
                   std::ranges::count(view.effects->shaders(), ShaderCode::Use::mesh, &ShaderCode::use) != 0;
  known_ = {};
  look_ = nullptr;
}

void MeshPainter::paint(NodeId node, const Placement& placement) {
  const Slot* look = view_->nodes.look(node);
  if (look != look_) {
    look_ = look;
    paint_ = paint_of(look);
    fit_ = view_->space3d.fit(look);
  }
  const bool casts_shadow = look[mesh_offset("casts_shadow")].flag();
  std::uint32_t surface = 0;
  if (game_has_glsl_ && view_->effects->shader_of(node) != nullptr) {
    surface_.shader.read(node, *view_, *poses_, *looks_);
    const bool displaces = surface_.shader.code->displaces;
    surface_.fit = displaces ? fit_ : Fit{};
    surface = make_surface(look);
    if (displaces) return batcher_->add(surface, placement, paint_, casts_shadow);
  } else {
    surface = plain_surface(look);
  }
  const Placement& m = placement;
  const Placement sized{m[0] * fit_.scale.x, m[1] * fit_.scale.y, m[2] * fit_.scale.z,
                        m[3] + m[0] * fit_.offset.x + m[1] * fit_.offset.y + m[2] * fit_.offset.z};
  batcher_->add(surface, sized, paint_, casts_shadow);
}

std::uint32_t MeshPainter::plain_surface(const Slot* look) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  const std::uint64_t mixed = look[mesh_offset("geometry")].bits() ^ look[mesh_offset("texture")].bits() >> 17U ^
                              look[mesh_offset("segments")].bits() >> 29U ^ look[mesh_offset("unlit")].bits() >> 41U;
  Known& known = known_[(mixed ^ mixed >> 32U) * golden_ratio >> 58U];
  if (known.look != look && (known.look == nullptr || !have_same_surface(known.look, look))) {
    surface_.shader = {};
    surface_.fit = {};
    known = {look, make_surface(look)};
  }
  return known.surface;
}

std::uint32_t MeshPainter::make_surface(const Slot* look) {
  const bool is_authored = surface_.shader.code != nullptr;
  const Slot texture = look[mesh_offset("texture")];
  const Picture* picture = looks_->picture_of(texture, Cut::repeating);
  surface_.mesh = view_->space3d.mesh(look);
  surface_.sheet = picture != nullptr ? picture->cell.sheet : 0;
  surface_.unlit = look[mesh_offset("unlit")].flag();
  surface_.double_sided = look[mesh_offset("double_sided")].flag();
  surface_.additive = look[mesh_offset("additive")].flag();
  surface_.may_be_clear = (is_authored && surface_.shader.code->shades) || is_pass(surface_.sheet) ||
                          (picture != nullptr && has_clear_texels(texture.integer()));

  // A shape that shows its picture once must not blend one edge of it into the other.
  const Vec2 repeat = read_vec2(look + mesh_offset("texture_repeat"));
  const double geometry = look[mesh_offset("geometry")].number;
  const auto wrap = [&](double times, bool goes_round) {
    const bool once = geometry < shape_names.size() && !is_authored && !goes_round && times >= 0 && times <= 1;
    return once ? TextureWrap::clamp : TextureWrap::repeat;
  };
  surface_.sampler = {.wrap_u = wrap(repeat.x, geometry == static_cast<int>(Shape::sphere)),
                      .wrap_v = wrap(repeat.y, false),
                      .smooth_magnified = !view_->window.pixel_art};
  surface_.uv_transform = {glm::vec2(repeat.x, 0), glm::vec2(0, repeat.y), glm::vec2(0)};
  return batcher_->surface(surface_);
}

bool MeshPainter::has_clear_texels(std::uint32_t texture) {
  if (texture >= clear_textures_.size()) clear_textures_.resize(texture + 1);
  std::optional<bool>& known = clear_textures_[texture];
  if (known) return *known;
  const TextureAsset& asset = view_->assets.texture(texture);
  const Image image = asset.cut(asset.frames()[0]);
  bool found = false;
  for (std::size_t i = 3; i < image.pixels.size() && !found; i += Image::channels) found = image.pixels[i] != 255;
  return known.emplace(found);
}

}  // namespace phame
