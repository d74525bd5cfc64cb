// The half of Models that makes parts. models.cpp moves them.
#include <algorithm>
#include <utility>

#include "world/nodes/tree.hpp"
#include "world/world.hpp"

namespace phame {

const Model& Models::model_of(const ModelInstance& instance) const {
  return *world_.program.assets.model(instance.asset).model;
}

const std::vector<NodeSeed>& Models::seeds_of(std::uint32_t asset) {
  if (asset >= seeds_.size()) seeds_.resize(asset + 1);
  std::vector<NodeSeed>& seeds = seeds_[asset];
  if (!seeds.empty()) return seeds;
  const auto& [model, names] = world_.program.assets.model(asset);
  const PropertyValues& usual = default_properties(NodeKind::model_part);
  const ClassId class_id = world_.program.types[type_of_kind(NodeKind::model_part)].class_id;
  for (const ModelPart& part : model->parts) {
    NodeSeed seed{NodeKind::model_part, class_id, usual.columns, world_.arena.allocate(usual.look.size())};
    std::ranges::copy(usual.look, world_.arena.at(seed.look));
    *world_.arena.at(seed.look + look_offset("name")) = names[seeds.size()];
    for (const auto& [first, value] :
         {std::pair(Column::x, part.rest.position), std::pair(Column::scale_x, part.rest.scale),
          std::pair(Column::rotation_x, euler_angles(part.rest.rotation))}) {
      for (int axis = 0; axis < 3; ++axis) seed.columns[static_cast<int>(first) + axis].number = value[axis];
    }
    seeds.push_back(seed);
  }
  return seeds;
}

void Models::make_parts(NodeId node, ModelInstance& instance) {
  const Slot asset = world_.nodes.look(node)[look_offset(NodeKind::model, "model")];
  instance.asset = asset.is_marker() ? 0 : asset.integer();
  if (instance.asset == 0) return;
  const Model& model = model_of(instance);
  check_limit(world_.spent.spawns += model.parts.size(), limits::spawns);
  instance.weights = model.weights;
  instance.parts.reserve(model.parts.size());
  for (const NodeSeed& seed : seeds_of(instance.asset)) {
    const std::uint32_t above = model.parts[instance.parts.size()].parent;
    const NodeId part = world_.nodes.create(seed, above == ModelPart::none ? node : instance.parts[above]);
    world_.space3d.models().link(part, node, instance.parts.size());
    if (!world_.nodes.on_stage(part)) world_.collector.note_removed();
    instance.parts.push_back(part);
  }
}

void Models::add(NodeId node) {
  if (world_.nodes.kind(node) == NodeKind::model_part) return world_.space3d.models().link(node, 0, 0);
  world_.space3d.models().add(node);
  if (world_.nodes.on_stage(node)) on_stage_.push_back(node);
}

void Models::give_parts(NodeId node) { make_parts(node, world_.space3d.models().of(node)); }

void Models::change_model(NodeId node, ModelInstance& instance) {
  if (world_.nodes.look(node)[look_offset(NodeKind::model, "model")].integer() == instance.asset) return;
  for (const NodeId part : instance.parts) {
    world_.space3d.models().link(part, 0, 0);
    remove_node(world_, part);
  }
  instance = {.started = instance.started};
  make_parts(node, instance);
  if (!instance.started || instance.asset == 0) return;
  // An animation that both have goes on from where it was.
  Slot* look = world_.nodes.writable_look(node);
  Slot& name = look[look_offset(NodeKind::model, "animation")];
  if (!model_of(instance).find_animation(world_.heap.text(name))) {
    name = look[look_offset(NodeKind::model, "animation_time")] = Slot{};
  }
  start(node);
}

void Models::forget_removed() {
  std::erase_if(on_stage_, [this](NodeId node) { return !world_.nodes.on_stage(node); });
}

}  // namespace phame
