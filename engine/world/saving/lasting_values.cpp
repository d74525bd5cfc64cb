#include "world/saving/lasting_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "world/input/bindings.hpp"
#include "world/saving/value_reader.hpp"
#include "world/saving/value_writer.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// Adds the fields that a record had when it was stored, and has no more.
void keep_old_fields(JsonValue& value, const JsonValue& old, Type type, const Types& types) {
  if (!types[type].has_fields() || old.kind != JsonValue::Kind::object) return;
  for (const JsonValue& member : old.items) {
    if (const Field* field = types[type].field(member.key)) {
      keep_old_fields(value.items[field - types[type].fields.data()], member, field->type, types);
    } else {
      value.items.push_back(member);
    }
  }
}

}  // namespace

void LastingValues::offer(JsonValue saved, JsonValue kept) {
  stored::as_object(saved);
  stored::as_object(kept);
  saved_ = std::make_shared<const JsonValue>(std::move(saved));
  kept_ = std::make_shared<const JsonValue>(std::move(kept));
}

std::span<Slot> LastingValues::slots_of(const Scene::Global& global) const {
  return {&world_.globals[global.field.offset], world_.program.types[global.field.type].width};
}

const JsonValue* LastingValues::offered(const Scene::Global& global) const {
  const JsonValue* all = (global.saved ? saved_ : kept_).get();
  return all != nullptr ? stored::find(*all, global.field.name) : nullptr;
}

void LastingValues::add(const Scene& scene, const Scene::Global& global) {
  has_value_.resize(world_.globals.size());
  has_value_[global.field.offset] = true;
  adopted_.push_back({&scene, &global});
}

void LastingValues::read(const Scene& scene, const Scene::Global& global, const JsonValue& value,
                         std::span<const Slot> initial) {
  const std::vector<Slot> slots = ValueReader(world_, scene).read(value, global.field.type, initial);
  std::ranges::copy(slots, slots_of(global).begin());
}

void LastingValues::read_offered(const Scene& scene, const Scene::Global& global) {
  const JsonValue* value = offered(global);
  try {
    if (value != nullptr) read(scene, global, *value, slots_of(global));
  } catch (const Unfit& unfit) {
    if (global.saved) set_aside(*value, unfit.what());
  }
}

void LastingValues::adopt(const Scene& scene, const Scene::Global& global) {
  add(scene, global);
  if (!global.saved || !global.overridden) read_offered(scene, global);
}

void LastingValues::resume(const Scene& scene, const JsonValue& saved_then) {
  for (const Scene::Global& global : scene.globals) {
    if (!global.kept || has_value(global)) continue;
    const JsonValue* value = global.saved ? stored::find(saved_then, global.field.name) : nullptr;
    if (value == nullptr) value = offered(global);
    if (value == nullptr) continue;
    try {
      read(scene, global, *value, {});
    } catch (const Unfit&) {
      // Another scene's is tried again when that is built.
      if (&scene == world_.scene) throw;
      continue;
    }
    add(scene, global);
    if (global.saved) read_offered(scene, global);
  }
}

void LastingValues::resume(const JsonValue& kept, const JsonValue& saved_then, const JsonValue& saved) {
  offer(saved, kept);
  // The world that this one replaces may have changed them since they were last written.
  own_has_changed_ = own(bindings_key) != nullptr;
  bind_actions(world_);
  resume(*world_.scene, saved_then);
  for (const Scene& scene : world_.program.scenes) resume(scene, saved_then);
}

bool LastingValues::may_hold_assets() const {
  std::vector<Type> types(adopted_.size());
  std::ranges::transform(adopted_, types.begin(), [](const Adopted& one) { return one.global->field.type; });
  for (std::set<Type> seen; !types.empty();) {
    const Type type = types.back();
    types.pop_back();
    if (is_asset(type)) return true;
    if (!seen.insert(type).second) continue;
    types.push_back(world_.program.types[type].element);
    for (const Field& field : world_.program.types[type].fields) types.push_back(field.type);
  }
  return false;
}

void LastingValues::set_aside(const JsonValue& value, std::string_view problem) {
  JsonValue all = *saved_;
  std::string key = value.key + " (old)";
  for (int number = 2; stored::find(all, key) != nullptr; ++number) key = fmt::format("{} (old {})", value.key, number);
  std::ranges::find(all.items, value.key, &JsonValue::key)->key = key;
  warnings_.push_back(fmt::format(
      "the saved value of '{}' does not fit the game: {}. It starts afresh, and the old one is kept as '{}'", value.key,
      problem, key));
  saved_ = std::make_shared<const JsonValue>(std::move(all));
}

JsonValue LastingValues::gather(bool saved) const {
  const JsonValue* waiting = (saved ? saved_ : kept_).get();
  JsonValue all = waiting != nullptr ? *waiting : stored::object();
  for (const auto& [scene, global] : adopted_) {
    if (global->saved != saved) continue;
    JsonValue value = ValueWriter(world_, *scene).write(slots_of(*global).data(), global->field.type);
    if (const JsonValue* old = offered(*global)) keep_old_fields(value, *old, global->field.type, world_.program.types);
    stored::set(all, global->field.name, std::move(value));
  }
  return all;
}

const JsonValue* LastingValues::own(std::string_view key) const {
  return saved_ ? stored::find(*saved_, key) : nullptr;
}

void LastingValues::set_own(std::string_view key, JsonValue value) {
  JsonValue all = saved_ ? *saved_ : stored::object();
  stored::set(all, key, std::move(value));
  saved_ = std::make_shared<const JsonValue>(std::move(all));
  own_has_changed_ = true;
}

bool LastingValues::has_changed() const {
  if (own_has_changed_) return true;
  std::size_t next = 0;
  for (const Adopted& one : adopted_) {
    if (!one.global->saved) continue;
    for (const Slot slot : slots_of(*one.global)) {
      if (next == written_.size() || written_[next++].bits() != slot.bits()) return true;
    }
  }
  return false;
}

void LastingValues::note_written() {
  written_.clear();
  own_has_changed_ = false;
  for (const Adopted& one : adopted_) {
    if (one.global->saved) written_.insert(written_.end(), slots_of(*one.global).begin(), slots_of(*one.global).end());
  }
  world_.heap.share(written_.data(), written_.size());
}

}  // namespace phame
