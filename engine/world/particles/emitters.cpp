#include "world/particles/emitters.hpp"

#include "world/run_error.hpp"
#include "world/saving/archive.hpp"
#include "world/space/placement.hpp"
#include "world/space/space.hpp"

namespace phame {
namespace {

/// Far above the streams that gameplay and cameras draw from.
constexpr std::uint64_t first_stream = std::uint64_t{1} << 32U;

/// Calls `visit(node, parent)` for a node and its ancestors, up to the camera or stage that is its world.
template <typename Visit>
void up_to_world(const NodeStore& nodes, NodeId node, Visit visit) {
  for (; nodes.parent(node) != 0 && nodes.kind(node) != NodeKind::camera; node = nodes.parent(node)) {
    visit(node, nodes.parent(node));
  }
}

}  // namespace

void Emitters::add(NodeId node) {
  positions_[node] = entries_.size();
  entries_.push_back({node, Emitter(Random(seed_, first_stream + made_++))});
}

const Emitter* Emitters::find(NodeId node) const {
  return nodes_->on_stage(node) ? &entries_[positions_.at(node)].emitter : nullptr;
}

void Emitters::burst(NodeId node, double count) {
  if (!nodes_->on_stage(node)) return;
  count_in(entries_[positions_.at(node)].emitter.burst(settings_of(node), to_world(node), count));
}

void Emitters::advance(double game_seconds, double real_seconds) {
  particles_ = 0;
  for (auto& [node, emitter] : entries_) {
    if (!nodes_->on_stage(node)) continue;
    if (has_jumped(node)) emitter.snap();
    const bool is_real = nodes_->record(node).clock == ClockKind::real;
    count_in(emitter.advance(settings_of(node), to_world(node), is_real ? real_seconds : game_seconds));
  }
}

void Emitters::settle() {
  std::size_t kept = 0;
  for (Entry& entry : entries_) {
    if (!nodes_->on_stage(entry.node)) {
      positions_.erase(entry.node);
      continue;
    }
    if (has_jumped(entry.node)) entry.emitter.snap_to(to_world(entry.node));
    if (&entry != &entries_[kept]) {
      positions_[entry.node] = kept;
      entries_[kept] = std::move(entry);
    }
    ++kept;
  }
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(kept), entries_.end());
}

void Emitters::hash(Hasher& hasher) const {
  for (const Entry& entry : entries_) entry.emitter.hash(hasher);
}

EmitterSettings Emitters::settings_of(NodeId node) const {
  constexpr NodeKind kind = NodeKind::particles;
  const Slot* look = nodes_->look(node);
  return {.emitting = look[look_offset(kind, "emitting")].flag(),
          .rate = look[look_offset(kind, "rate")].number,
          .capacity = look[look_offset(kind, "capacity")].number,
          .lifetime = read_vec2(look + look_offset(kind, "lifetime")),
          .speed = read_vec2(look + look_offset(kind, "speed")),
          .direction = look[look_offset(kind, "direction")].number,
          .spread = look[look_offset(kind, "spread")].number,
          .gravity = read_vec2(look + look_offset(kind, "gravity")),
          .local = look[look_offset(kind, "local")].flag(),
          .area = space_->box(node)};
}

Affine Emitters::to_world(NodeId node) const {
  Affine transform;
  up_to_world(*nodes_, node, [&](NodeId one, NodeId parent) {
    transform =
        local_transform(read_pose(*nodes_, one), nodes_->look(one), space_->box(one), space_->box(parent)) * transform;
  });
  return transform;
}

bool Emitters::has_jumped(NodeId node) const {
  bool jumped = false;
  up_to_world(*nodes_, node, [&](NodeId one, NodeId /*parent*/) { jumped = jumped || nodes_->snapped(one); });
  return jumped;
}

void Emitters::count_in(std::size_t particles) { check_limit(particles_ += particles, limits::particles); }

void Emitters::describe(Archive& archive) {
  archive.bits("seed", seed_);
  archive.whole("made", made_);
}

}  // namespace phame
