#include "render/particle_painter.hpp"

#include <cmath>

#include "world/particles/particle_properties.hpp"
#include "world/particles/particle_view.hpp"

namespace phame {
namespace {

/// A particle that is 1 wide and reaches `half` from its centre.
Style unit_style(const Picture* picture, Vec2 half, bool pixel_art, const LookStyles& looks) {
  // Snapping would make small, slow particles flicker.
  const std::uint32_t flags = pixel_art ? looks.image_flags() : 0;
  if (picture == nullptr) return {{-half, half}, pixel_art ? flags : style_flag::ellipse};
  return {picture->within({-half, half}), flags, picture->cell};
}

/// The world's space, moved by the parallax of the node and of those between.
Affine world_to_pixels(const ScreenFrame& world, const ScreenFrame& own) {
  Affine to_pixels = world.to_screen;
  to_pixels.offset += (own.carried_by_x - world.carried_by_x) + (own.carried_by_y - world.carried_by_y);
  return to_pixels;
}

/// Writes the instances of those that show, and returns their end. There must be room for the whole block.
template <bool aligned>
Instance* pack(const DrawnParticles& drawn, const ParticleBlock& block, Instance like, Instance* out) {
  if (drawn.showing == 0) return out;
  for (std::size_t lane = 0; lane < ParticleBlock::lanes; ++lane) {
    if (aligned && drawn.shows(lane)) like.turn = to_turn(std::atan2(block.velocity_y[lane], block.velocity_x[lane]));
    *out = {{drawn.x[lane], drawn.y[lane]},
            glm::vec2(drawn.size[lane]),
            like.turn,
            drawn.tint[lane],
            like.style,
            like.space};
    // Which are dead cannot be predicted, so each is written and only then kept or not.
    out += static_cast<int>(drawn.shows(lane));
  }
  return out;
}

}  // namespace

void paint_particles(NodeId node, const Inherited& own, const WorldView& view, double blend, DrawList& list,
                     LookStyles& looks) {
  const Slot* look = view.nodes.look(node);
  const ParticleLook ramps = read_particle_look(look, view.assets);
  Color tint = read_color(look + look_offset("color"));
  tint.a = unit(tint.a) * own.alpha;
  ParticleView particles(*view.emitters.find(node), ramps, tint, blend);
  const Affine home = particles.local() ? own.frame.to_screen : world_to_pixels(*own.world, own.frame);
  if (particles.blocks().empty() || !std::isnormal(home.determinant())) return;

  const Affine to_pixels = home * Affine{.offset = particles.origin()};
  const Picture* picture = looks.shown_picture(look);
  const Vec2 half = picture != nullptr ? picture->size / (2 * picture->size.x) : Vec2(0.5);
  const Style shape = unit_style(picture, half, view.window.pixel_art, looks);
  particles.cull(to_pixels.undo(own.clip.box().centre()), half_view(to_pixels, own.clip), std::hypot(half.x, half.y));
  const double area = ramps.start_size * ramps.end_size * to_pixels.determinant();
  Instance like{};
  like.style = looks.add(shape) | list.use(shape.material(), own.blend, own.clip, area);
  like.space = list.add_space(to_pixels);

  const bool aligned = look[look_offset(NodeKind::particles, "aligned")].flag();
  list.spend(particles.blocks().size() * ParticleBlock::lanes * drawing_cost::look);
  Instance* out = list.reserve(particles.blocks().size() * ParticleBlock::lanes);
  for (const ParticleBlock& block : particles.blocks()) {
    const DrawnParticles drawn = particles.sample(block);
    out = aligned ? pack<true>(drawn, block, like, out) : pack<false>(drawn, block, like, out);
  }
  list.commit(out);
}

}  // namespace phame
