#include "world/particles/particle_properties.hpp"

#include <algorithm>

#include "world/pictures/shown_frame.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr NodeKind kind = NodeKind::particles;
constexpr int start_color_at = look_offset(kind, "start_color");
constexpr int start_alpha_at = look_offset(kind, "start_alpha");

double given_or(Slot slot, double derived) { return slot.is(Tag::unset) ? derived : slot.number; }

double start_size(const Slot* look, const Assets& assets) {
  const ShownFrame shown = shown_frame(look, assets);
  const double natural =
      shown.texture != 0 ? assets.texture(shown.texture).frames()[shown.index].width : ParticleLook{}.start_size;
  return given_or(look[look_offset(kind, "start_size")], natural);
}

}  // namespace

ParticleLook read_particle_look(const Slot* look, const Assets& assets) {
  ParticleLook read{.start_size = start_size(look, assets), .start_color = read_color(look + start_color_at)};
  read.end_size = given_or(look[look_offset(kind, "end_size")], read.start_size);
  for (int i = 0; i < Color::length(); ++i) {
    read.end_color[i] = given_or(look[look_offset(kind, "end_color") + i], read.start_color[i]);
  }
  read.start_color.a *= look[start_alpha_at].number;
  read.end_color.a *= given_or(look[look_offset(kind, "end_alpha")], look[start_alpha_at].number);
  return read;
}

void derive_start_size(World& world, NodeId node, Slot* out) {
  out->number = start_size(world.nodes.look(node), world.program.assets);
}

void derive_end_size(World& world, NodeId node, Slot* out) { derive_start_size(world, node, out); }

void derive_end_color(World& world, NodeId node, Slot* out) {
  std::copy_n(world.nodes.look(node) + start_color_at, Color::length(), out);
}

void derive_end_alpha(World& world, NodeId node, Slot* out) { *out = world.nodes.look(node)[start_alpha_at]; }

void derive_alive(World& world, NodeId node, Slot* out) {
  const Emitter* emitter = world.emitters.find(node);
  *out = Slot::whole(emitter != nullptr ? emitter->alive() : 0);
}

}  // namespace phame
