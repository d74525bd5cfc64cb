#include "runtime/replays/checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hasher.hpp"
#include "base/utf8.hpp"
#include "world/nodes/properties.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// More instances than this are summed up, and more characters cut.
constexpr std::size_t listed_instances = 3;
constexpr std::size_t shown_characters = 60;

std::string short_digest(const Hasher& hasher) { return fmt::format("({:06x})", hasher.digest() & 0xFFFFFFU); }

std::string shortened(std::string text) {
  if (character_count(text) <= shown_characters) return text;
  Hasher hasher;
  hasher.add(text);
  return fmt::format("{} {}", abridged(text, shown_characters), short_digest(hasher));
}

/// One value of each of some nodes.
class Tally {
 public:
  void add(double number) {
    sum_ += number;
    // Adding 0 makes the two zeros one, as they are in text.
    hasher_.add(number + 0.0);
    if (count_++ < listed_instances) first_.push_back(number_text(number));
  }
  void add(std::string text) {
    all_numbers_ = false;
    hasher_.add(text);
    if (count_++ < listed_instances) first_.push_back(std::move(text));
  }

  [[nodiscard]] std::string text() const {
    std::string listed = shortened(fmt::to_string(fmt::join(first_, " ")));
    if (count_ <= listed_instances) return listed;
    if (!all_numbers_) return fmt::format("{} … {}", listed, short_digest(hasher_));
    std::string mean;
    append_number(mean, sum_ / static_cast<double>(count_), {.decimals = 2});
    return fmt::format("mean {} {}", mean, short_digest(hasher_));
  }

 private:
  std::vector<std::string> first_;
  std::size_t count_ = 0;
  double sum_ = 0;
  bool all_numbers_ = true;
  Hasher hasher_;
};

class CheckpointTaker {
 public:
  CheckpointTaker(const World& world, Ornaments effects) : world_(world), program_(world.program), effects_(effects) {}

  Checkpoint take() {
    for (const Scene::Global& global : world_.scene->globals) {
      const Slot* value = &world_.globals[global.field.offset];
      if (!global.is_id()) {
        add_value(global.field.name, value, global.field.type);
      } else if (program_.types.is(global.field.type, TypeInfo::Kind::node) && world_.nodes.on_stage(value->index())) {
        const NodeClass& made = world_.class_of(value->index());
        if (!is_left_out(made)) add_node(global.field.name, value->index(), made);
      }
    }
    for (const auto& [name, prefab] : world_.scene->prefabs) add_instances(name, prefab);

    Checkpoint checkpoint;
    for (const auto& [name, tally] : tallies_) checkpoint.emplace(name, tally.text());
    return checkpoint;
  }

 private:
  [[nodiscard]] bool is_art(Type type) const {
    const TypeInfo& info = program_.types[type];
    if (info.is_collection()) return is_art(info.element);
    return is_asset(type) || is_handle(type) || type == Type::color || type == Type::frame || type == Type::animation;
  }

  [[nodiscard]] bool plays_out(const NodeClass& made) const {
    if (made.kind == NodeKind::particles) return true;
    if (made.kind == NodeKind::movie_clip && !made.properties.look[look_offset(NodeKind::movie_clip, "looping")].flag())
      return true;
    // Prefabs that each hold the next twice would be walked 2^100 times.
    if (const auto known = plays_out_.find(&made); known != plays_out_.end()) return known->second;
    return plays_out_[&made] = std::ranges::any_of(made.children, [this](const NodeClass::Child& child) {
             return plays_out(program_.classes[child.class_id]);
           });
  }

  [[nodiscard]] bool is_left_out(const NodeClass& made) const {
    const auto is_state = [this](const Field& var) {
      return !is_art(var.type) && !program_.types.is(var.type, TypeInfo::Kind::node);
    };
    return effects_ == Ornaments::left_out && std::ranges::none_of(made.vars, is_state) && plays_out(made);
  }

  void add_value(const std::string& name, const Slot* value, Type type) {
    const TypeInfo& info = program_.types[type];
    if (is_art(type)) return;
    if (type == Type::number) {
      tallies_[name].add(value->number);
    } else if (info.has_fields()) {
      for (const Field& field : info.fields) add_value(name + '.' + field.name, value + field.offset, field.type);
    } else {
      tallies_[name].add(value_text_or_start(world_, value, type));
    }
  }

  void add_node(const std::string& name, NodeId node, const NodeClass& as) {
    for_each_property(as.kind, [&](PlacedProperty property) {
      const Property& row = *property.row;
      if (row.name != "position" && !row.name.starts_with("rotation")) return;
      const Bank bank = row.storage == Storage::column ? Bank::column : Bank::look;
      for (int i = 0; i < builtin_width(row.type); ++i) {
        const std::string_view part = row.parts[i].empty() ? row.name : row.parts[i];
        tallies_[fmt::format("{}.{}", name, part)].add(stored_slot(world_, node, bank, property.offset + i).number);
      }
    });
    for (const Field& var : as.vars) {
      // Those that hold nodes are mostly the ids of its parts.
      if (program_.types.is(var.type, TypeInfo::Kind::node)) continue;
      add_value(name + '.' + var.name, world_.arena.at(world_.nodes.vars(node)) + var.offset, var.type);
    }
  }

  void add_instances(const std::string& name, ClassId prefab) {
    const NodeClass& made = program_.classes[prefab];
    if (is_left_out(made)) return;
    std::size_t count = 0;
    for (const NodeId node : world_.instances.of(prefab)) {
      // One of a derived prefab stands under that one's name.
      if (!world_.nodes.on_stage(node) || world_.class_of(node).prefabs.back() != prefab) continue;
      add_node(name, node, made);
      ++count;
    }
    tallies_[fmt::format("count({})", name)].add(static_cast<double>(count));
  }

  const World& world_;
  const Program& program_;
  Ornaments effects_;
  std::map<std::string, Tally> tallies_;
  mutable std::map<const NodeClass*, bool> plays_out_;
};

}  // namespace

Checkpoint take_checkpoint(const World& world, Ornaments effects) { return CheckpointTaker(world, effects).take(); }

}  // namespace phame
