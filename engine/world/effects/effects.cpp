#include "world/effects/effects.hpp"

#include <algorithm>

#include "world/nodes/tree.hpp"
#include "world/world.hpp"

namespace phame {

void Effects::add_filter(NodeId filter) { owned_[world_.nodes.parent(filter)].push_back(filter); }

void Effects::note_left(NodeId node) {
  const bool leaves_alone = is_filter(world_.nodes.kind(node));
  const auto found = owned_.find(leaves_alone ? world_.nodes.parent(node) : node);
  if (found == owned_.end()) return;
  if (leaves_alone) {
    std::erase(found->second, node);
    return;
  }
  const auto gone = owned_.extract(found);
  for (const NodeId filter : gone.mapped()) leave_stage(world_, filter);
}

void Effects::settle() {
  std::erase_if(render_textures_, [this](const RenderTexture& one) { return !world_.nodes.on_stage(one.node); });
  for (RenderTexture& one : render_textures_) {
    if (world_.nodes.look(one.node)[look_offset(NodeKind::render_texture, "clears")].flag()) ++one.clearings;
  }
}

std::span<const NodeId> Effects::filters_owned_by(NodeId node) const {
  if (owned_.empty() || world_.class_of(node).filters.empty()) return {};
  const auto found = owned_.find(node);
  return found != owned_.end() ? found->second : std::span<const NodeId>();
}

std::span<const Slot> Effects::filters_of(NodeId node) const {
  const Slot list = world_.nodes.look(node)[look_offset("filters")];
  return list.is(Tag::list) ? world_.heap.list(list).items : std::span<const Slot>();
}

NodeId Effects::render_texture_named(std::string_view name) const {
  const auto found = std::ranges::find(render_textures_, name, [this](const RenderTexture& one) {
    return world_.heap.text(world_.nodes.look(one.node)[look_offset("name")]);
  });
  return found != render_textures_.end() ? found->node : 0;
}

const std::deque<ShaderCode>& Effects::shaders() const { return world_.program.shaders; }

const ShaderCode* Effects::shader_of(NodeId node) const {
  const std::uint32_t number = world_.class_of(node).shader;
  return number != 0 ? &shaders()[number - 1] : nullptr;
}

const Slot* Effects::uniforms_of(NodeId node) const {
  return world_.arena.at(world_.nodes.vars(node) + world_.class_of(node).uniforms_var);
}

double Effects::time(NodeId node, double ticks_back) const {
  const ClockKind clock = world_.nodes.record(node).clock;
  const double now = world_.globals[clock == ClockKind::game ? engine_global::time : engine_global::real_time].number;
  return is_paused(node) ? now : now - ticks_back * world_.dt(clock);
}

std::uint64_t Effects::tick() const { return world_.clocks.tick; }

bool Effects::is_paused(NodeId node) const { return world_.is_paused(world_.nodes.record(node).clock); }

SourceLocation Effects::written_at(NodeId node) const { return world_.class_of(node).at; }

}  // namespace phame
