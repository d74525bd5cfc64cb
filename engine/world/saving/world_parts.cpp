#include "world/saving/world_parts.hpp"

#include "world/tilemaps/map_state.hpp"
#include "world/world.hpp"

namespace phame {

void describe_world(World& world, Archive& archive) {
  std::vector<Slot>& globals = world.globals;
  archive.part("clocks", [&](Archive& part) { world.clocks.describe(part); });
  archive.number("time_scale", globals[engine_global::time_scale].number, -Archive::largest);
  archive.value("paused", globals[engine_global::paused], Type::boolean);
  archive.number("master_volume", globals[engine_global::master_volume].number);
  archive.chance("chance", world.random);
  archive.whole("next_node", world.nodes.next_serial(), std::uint64_t{1} << 51U);
  archive.part("events", [&](Archive& part) { world.events.describe(part); });
  archive.part("input", [&](Archive& part) { world.input.describe(part); });
  archive.part("cameras", [&](Archive& part) { world.cameras.describe(part); });
  archive.part("emitters", [&](Archive& part) { world.emitters.describe(part); });
  archive.part("movement", [&](Archive& part) { world.platforms.describe(part); });
  archive.number("gravity_x", globals[engine_global::gravity_x].number);
  archive.number("gravity_y", globals[engine_global::gravity_y].number);
  if (world.program.has_bodies) archive.part("bodies", [&](Archive& part) { world.bodies.describe(part); });
  archive.part("sounds", [&](Archive& part) { world.sounds.describe(part); });
  if (world.ui.is_used()) archive.part("ui", [&](Archive& part) { world.ui.describe(part); });
}

void describe_node(World& world, NodeId node, Archive& archive) {
  const bool on_stage = world.nodes.on_stage(node);
  const NodeKind kind = world.nodes.kind(node);
  if (kind == NodeKind::movie_clip) world.clips.describe(node, archive);
  if (kind == NodeKind::tilemap) describe_map(world, node, archive);
  if (is_of_model(kind)) world.models.describe(node, archive);
  if (kind == NodeKind::camera && on_stage) world.cameras.describe(node, archive);
  if (kind == NodeKind::particles && on_stage) world.emitters.describe(node, archive);
}

}  // namespace phame
