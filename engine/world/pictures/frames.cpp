#include "world/pictures/frames.hpp"

#include "compile/program/picture_names.hpp"
#include "world/pictures/shown_frame.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// A new texture keeps the frame of the same name, else that of the same index, else it shows its first.
std::uint32_t frame_carried_over(const Assets& assets, ShownFrame old, const TextureAsset& to) {
  const std::string& name = assets.texture(old.texture).frames()[old.index].name;
  if (const auto namesake = name.empty() ? std::nullopt : to.find_frame(name)) return *namesake;
  return old.index < to.frames().size() ? old.index : 0;
}

void change_texture(World& world, NodeId node, std::uint32_t texture) {
  const Assets& assets = world.program.assets;
  const Slot frame = world.nodes.look(node)[frame_at];
  const ShownFrame old = shown_frame(world.nodes.look(node), assets);
  if (texture == 0 || texture == old.texture || frame.is(Tag::uninitialised)) return;
  const bool is_first = is_name(frame) || world.nodes.look(node)[texture_at].is(Tag::uninitialised);
  if (!is_first && old.texture == 0) return;
  const std::uint32_t index =
      is_first ? frame_index(world, texture, frame) : frame_carried_over(assets, old, assets.texture(texture));
  world.nodes.writable_look(node)[frame_at] = Slot::whole(index);
}

}  // namespace

void resolve_frame(const World& world, NodeKind kind, Slot* look) {
  // A clip's is one of its animation's, which `Clips::start` finds.
  if (!shows_frame(kind) || kind == NodeKind::movie_clip || !is_name(look[frame_at])) return;
  const std::uint32_t texture = shown_frame(look, world.program.assets).texture;
  if (texture != 0) look[frame_at] = Slot::whole(frame_index(world, texture, look[frame_at]));
}

Slot prepare_picture(World& world, NodeId node, std::uint32_t offset, Slot value) {
  if (world.nodes.kind(node) == NodeKind::movie_clip) return world.clips.prepare(node, offset, value);
  if (offset == texture_at) change_texture(world, node, texture_asset(value));
  if (offset != frame_at) return value;
  const std::uint32_t texture = shown_frame(world.nodes.look(node), world.program.assets).texture;
  return texture != 0 ? Slot::whole(frame_index(world, texture, value)) : value;
}

std::uint32_t frame_index(const World& world, std::uint32_t texture, Slot frame) {
  const FoundFrame found = is_name(frame) ? frame_named(world.program, texture, world.heap.text(frame))
                                          : frame_numbered(world.program, texture, frame.number);
  if (found.problem.empty()) return found.index;
  throw RunError(is_name(frame) ? ErrorKind::bad_operand : ErrorKind::index_out_of_range, found.problem, found.fix);
}

Slot read_frame(const World& world, NodeId node) {
  if (world.nodes.kind(node) == NodeKind::movie_clip) return Slot::whole(world.clips.step(node));
  return Slot::whole(shown_frame(world.nodes.look(node), world.program.assets).index);
}

}  // namespace phame
