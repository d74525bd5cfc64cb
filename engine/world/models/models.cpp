#include "world/models/models.hpp"

#include <algorithm>
#include <cmath>

#include "compile/program/model_names.hpp"
#include "schema/builtin_events.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using Layer = ModelInstance::Layer;

constexpr std::uint32_t at_rest = ModelPart::none;
constexpr int animation_name_at = look_offset(NodeKind::model, "animation");
constexpr int time_at = look_offset(NodeKind::model, "animation_time");
/// Files hold their times as floats.
constexpr double forgiven_seconds = 1e-6;
/// Only an animation that changes every few ticks has so many fading at once.
constexpr std::size_t most_layers = 8;

double speed_of(const Slot* look) { return look[look_offset(NodeKind::model, "animation_speed")].number; }

/// Adds `step` to the layer's time. Gives whether that reached the end that it is heading for.
bool move_on(Layer& layer, double length, double step) {
  if (!std::isfinite(layer.time + step)) return false;
  const bool at_start = layer.time == 0;
  layer.time += step;
  const bool ends = step > 0 ? layer.time >= length - forgiven_seconds : step < 0 && layer.time <= forgiven_seconds;
  if (!layer.looping || length == 0) {
    layer.time = ends ? (step > 0 ? length : 0) : std::clamp(layer.time, 0.0, length);
    return ends && !layer.looping;
  }
  layer.time = std::max(layer.time - std::floor((layer.time + forgiven_seconds) / length) * length, 0.0);
  if (layer.time <= forgiven_seconds && ends) layer.time = 0;
  // Going backwards, the start is also where a pass begins.
  return ends && !(step < 0 && at_start);
}

}  // namespace

std::uint32_t Models::named_animation(NodeId node, const ModelInstance& instance) const {
  const std::string_view name = world_.heap.text(world_.nodes.look(node)[animation_name_at]);
  if (instance.asset == 0 || name.empty()) return at_rest;
  if (const auto found = model_of(instance).find_animation(name)) return *found;
  const NamedValue unknown = unknown_model_animation(world_.program, instance.asset, name);
  throw RunError(ErrorKind::bad_operand, unknown.problem, unknown.fix);
}

void Models::start(NodeId node) {
  ModelInstance& instance = world_.space3d.models().of(node);
  instance.started = true;
  instance.layers = {{.animation = named_animation(node, instance)}};
  pose(node, instance);
}

void Models::note_written(NodeId node, std::uint32_t offset) {
  ModelInstance& instance = world_.space3d.models().of(node);
  if (offset == look_offset(NodeKind::model, "model")) change_model(node, instance);
  if (!instance.started) return;
  if (offset == animation_name_at) change_animation(node, instance);
  if (offset == time_at) pose(node, instance);
}

void Models::change_animation(NodeId node, ModelInstance& instance) {
  const std::uint32_t animation = named_animation(node, instance);
  if (animation == instance.layers.back().animation) return;
  Slot* look = world_.nodes.writable_look(node);
  const double fade = look[look_offset(NodeKind::model, "cross_fade")].number;
  const bool backwards = animation != at_rest && speed_of(look) < 0;
  look[time_at].number = backwards ? model_of(instance).animations[animation].length : 0;
  instance.layers.push_back({.animation = animation, .share = fade > 0 ? 0.0 : 1.0, .fade_seconds = fade});
  if (instance.layers.size() > most_layers) instance.layers[1].share = 1;
  instance.finished = false;
  pose(node, instance);
}

void Models::advance() {
  for (const NodeId node : on_stage_) {
    const ClockKind clock = world_.nodes.record(node).clock;
    if (!world_.nodes.on_stage(node) || world_.is_paused(clock)) continue;
    ModelInstance& instance = world_.space3d.models().of(node);
    if (instance.layers.size() > 1 || instance.layers[0].animation != at_rest)
      advance(node, instance, world_.dt(clock));
  }
}

void Models::advance(NodeId node, ModelInstance& instance, double seconds) {
  Slot* look = world_.nodes.writable_look(node);
  Layer& newest = instance.layers.back();
  newest.time = look[time_at].number;
  newest.looping = look[look_offset(NodeKind::model, "looping")].flag();
  const double step = seconds * speed_of(look);
  const double before = newest.time;
  bool ends = false;
  for (Layer& layer : instance.layers) {
    if (layer.share < 1) layer.share += seconds / layer.fade_seconds;
    if (layer.share > 1 - forgiven_seconds) layer.share = 1;
    ends = layer.animation != at_rest && move_on(layer, model_of(instance).animations[layer.animation].length, step);
  }
  look[time_at].number = newest.time;
  if (newest.time != before) instance.finished = false;
  if (ends && !instance.finished) {
    world_.events.emit(static_cast<EventId>(BuiltinEvent::complete), std::array{node_slot(node), Slot{}});
    instance.finished = !newest.looping;
  }
  pose(node, instance);
}

void Models::pose(NodeId node, ModelInstance& instance) {
  std::vector<Layer>& layers = instance.layers;
  layers.back().time = world_.nodes.look(node)[time_at].number;
  layers.back().looping = world_.nodes.look(node)[look_offset(NodeKind::model, "looping")].flag();
  if (layers.size() == 1 && layers[0].animation == at_rest) return;
  const Model& model = model_of(instance);
  // The newest that has faded in hides all before it.
  const auto lowest = std::ranges::find(layers.rbegin(), layers.rend(), 1.0, &Layer::share).base() - 1;
  for (auto layer = lowest; layer != layers.end(); ++layer) {
    ModelPose& made = layer == lowest ? pose_ : layer_pose_;
    made.rest(model);
    if (layer->animation != at_rest) made.play(model, model.animations[layer->animation], layer->time);
    if (layer != lowest) pose_.blend(made, layer->share);
  }
  // What only the hidden ones moved is written this last time, at rest. All else is left to scripts.
  for (const Layer& layer : layers) {
    if (layer.animation == at_rest) continue;
    for (const Track& track : model.animations[layer.animation].tracks) write(track, instance);
  }
  layers.erase(layers.begin(), lowest);
  instance.weights = pose_.weights;
}

void Models::write(const Track& track, ModelInstance& instance) {
  NodeStore& nodes = world_.nodes;
  const NodeId part = instance.parts[track.part];
  const PartPose& pose = pose_.parts[track.part];
  const auto set = [&](Column first, const Vec3& value) {
    for (int axis = 0; axis < 3; ++axis) {
      const auto column = static_cast<Column>(static_cast<int>(first) + axis);
      nodes.column(column)[part].number = value[axis];
      nodes.note_writing(part, column);
    }
  };
  if (track.target == Track::Target::position) set(Column::x, pose.position);
  if (track.target == Track::Target::rotation) set(Column::rotation_x, euler_angles(pose.rotation));
  if (track.target == Track::Target::scale) set(Column::scale_x, pose.scale);
  nodes.note_change(part, watch::properties);
}

void Models::hash(NodeId node, Hasher& hasher) const {
  const ModelInstance& instance = world_.space3d.models().of(node);
  hasher.add(static_cast<std::uint64_t>(instance.finished));
  for (const Layer& layer : instance.layers) {
    if (layer.animation != at_rest) hasher.add(model_of(instance).animations[layer.animation].name);
    for (const double number : {layer.time, layer.share, layer.fade_seconds}) hasher.add(number);
    hasher.add(static_cast<std::uint64_t>(layer.looping));
  }
}

}  // namespace phame
