#include "runtime/inspector.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "world/nodes/properties.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

Inspector::Value shown_value(const World& world, std::string_view name, const Slot* value, Type type) {
  constexpr std::size_t shown_characters = 200;
  return {std::string(name), abridged(value_text_or_start(world, value, type), shown_characters)};
}

SourceLocation place_of_wait(const World& world, CoroutineId id) {
  // The instruction before a saved pc belongs to the step that waits.
  return world.program.origins[world.coroutines[id].pc - 1].at;
}

}  // namespace

Inspector::Node Inspector::stage() const { return world_.stage; }

std::vector<Inspector::Node> Inspector::children(Node node) const {
  std::vector<Node> found;
  std::ranges::remove_copy(world_.nodes.children(node), std::back_inserter(found), NodeId{0});
  return found;
}

std::string Inspector::label(Node node) const {
  if (node == world_.stage || node == world_.outsider) return node == world_.stage ? "stage" : "replay";
  const std::string_view name = world_.heap.text(world_.nodes.look(node)[look_offset("name")]);
  const std::string& type = world_.class_of(node).name;
  return name.empty() ? type : fmt::format("{} ({})", name, type);
}

std::uint64_t Inspector::serial(Node node) const { return world_.nodes.record(node).serial; }

Inspector::Node Inspector::with_serial(std::uint64_t wanted) const {
  for (NodeId node = 1; node < world_.nodes.end(); ++node) {
    if (world_.nodes.on_stage(node) && serial(node) == wanted) return node;
  }
  return 0;
}

std::array<Slot, 4> property_slots(World& world, Inspector::Node node, const PlacedProperty& property) {
  std::array<Slot, 4> value{};
  const Property& row = *property.row;
  if (const DerivedProperty& derived = derived_property(world.nodes.kind(node), property.index);
      derived.derive != nullptr) {
    read_property(world, node, derived, value.data());
  } else {
    const Bank bank = row.storage == Storage::column ? Bank::column : Bank::look;
    for (int i = 0; i < builtin_width(row.type); ++i) value[i] = stored_slot(world, node, bank, property.offset + i);
  }
  return value;
}

std::vector<Inspector::Value> Inspector::values(Node node) const {
  std::vector<Value> all;
  const auto add = [&](const Field& field, const Slot* base) {
    all.push_back(shown_value(world_, field.name, base + field.offset, field.type));
  };
  if (node == world_.stage) {
    add({"time", Type::number, engine_global::time}, world_.globals.data());
    add({"time_scale", Type::number, engine_global::time_scale}, world_.globals.data());
    add({"paused", Type::boolean, engine_global::paused}, world_.globals.data());
    for (const Scene::Global& global : world_.scene->globals) {
      if (!global.is_id()) add(global.field, world_.globals.data());
    }
    return all;
  }
  for (const Field& var : world_.class_of(node).vars) add(var, world_.arena.at(world_.nodes.vars(node)));
  for_each_property(world_.nodes.kind(node), [&](PlacedProperty property) {
    const Property& row = *property.row;
    // Reading `children` would make a list.
    if (row.type == Type::node_list) return;
    all.push_back(shown_value(world_, row.name, property_slots(world_, node, property).data(), row.type));
  });
  return all;
}

std::vector<Inspector::Waiter> Inspector::waiters() const {
  std::vector<Waiter> found;
  for (CoroutineId id = 1; id < world_.coroutines.pool().end(); ++id) {
    const Coroutine& coroutine = world_.coroutines[id];
    if (coroutine.ticket != 0 || coroutine.state == Coroutine::State::joining) found.push_back(id);
  }
  std::ranges::stable_sort(found, {}, [this](CoroutineId id) { return place_of_wait(world_, id); });
  return found;
}

Inspector::Wait Inspector::wait_of(Waiter waiter) const {
  const SourceLocation at = place_of_wait(world_, waiter);
  const std::string_view line = sources_.line_text(at);
  return {label(world_.coroutines[waiter].owner),
          fmt::format("{}:{}", sources_.path(at.file).filename().string(), sources_.line_and_column(at).line),
          std::string(line.substr(std::min(line.find_first_not_of(" -"), line.size()))), describe_wait(waiter)};
}

std::string Inspector::describe_wait(Waiter waiter) const {
  const Coroutine& coroutine = world_.coroutines[waiter];
  const double seconds = (coroutine.exact_end - world_.clocks[coroutine.clock].now) / world_.clocks.unit_rate;
  switch (coroutine.state) {
    case Coroutine::State::sleeping: return fmt::format("{:.2f} s more", seconds);
    case Coroutine::State::tweening: return fmt::format("a tween, {:.2f} s more", seconds);
    case Coroutine::State::ticking: return "the next tick";
    case Coroutine::State::testing: return "its condition";
    case Coroutine::State::listening: {
      const Events::Line& line = world_.events.line_of(coroutine.waits_on);
      return fmt::format("{} from {}", world_.program.events[line.event].name, label(line.node));
    }
    default: return "its branches";
  }
}

std::vector<Inspector::Node> Inspector::overlapping_nodes() const {
  std::vector<Node> found;
  for (NodeId node = 1; node < world_.nodes.end(); ++node) {
    if (node == world_.stage || !world_.nodes.on_stage(node) || is_3d(world_.nodes.kind(node))) continue;
    // A plain container's box only surrounds others.
    const bool is_container = world_.space.hitbox_follows_children(node) && world_.class_of(node).prefabs.empty();
    if (!is_container && world_.nodes.kind(node) != NodeKind::camera) found.push_back(node);
  }
  return found;
}

std::vector<Vec2> Inspector::hitbox(Node node) const {
  if (node == world_.stage || is_3d(world_.nodes.kind(node))) return {};
  const Box box = world_.space.stage_box(node);
  const Affine to_stage = world_.space.stage_transform(node);
  const Affine to_screen = world_.cameras.screen_frame(node).to_screen;
  std::vector<Vec2> corners{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
  for (Vec2& corner : corners) corner = to_screen.apply(to_stage.undo(corner));
  return corners;
}

}  // namespace phame
