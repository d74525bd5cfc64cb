#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/number_text.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/settable.hpp"
#include "compile/declare/tiled_state.hpp"
#include "compile/declare/type_rules.hpp"
#include "compile/program/map_spawns.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

using tiled::Object;

std::vector<Slot> slots_of(std::initializer_list<double> numbers) {
  std::vector<Slot> slots;
  for (const double number : numbers) slots.push_back({number});
  return slots;
}

class ObjectCompiler {
 public:
  ObjectCompiler(Unit& unit, SceneSymbols& scene, const MapAsset& map, const std::vector<Object>& objects)
      : unit_(unit), scene_(scene), art_(*map.art), objects_(objects) {}

  MapObjects compile() {
    choose_nodes();
    std::optional<std::size_t> layers_under;
    for (std::size_t i = 0; i < objects_.size(); ++i) {
      const Object& object = objects_[i];
      if (!made_.roles[i].spawn) continue;
      const ClassSymbol& type = class_of(object);
      if (is_3d(type.kind)) {
        unit_.report(ErrorKind::misplaced_node, locate(object.place),
                     fmt::format("{} is a 3D node, and a map's objects are 2D", type.name));
        continue;
      }
      MapObjects::Placed placed{{type.id, locate(object.place)}, object.corner, object.size};
      give_placement(object, type, placed);
      attempt([&] { give_solidity(object, type, placed.spawn); });
      for (const tiled::Property& property : object.properties) {
        if (type.is_prefab) attempt([&] { give_property(property, type, placed.spawn); });
      }
      if (type.is_prefab) layers_under = object.layers_so_far;
      made_.spawns.push_back(std::move(placed));
    }
    made_.layers_under_children = layers_under.value_or(art_.layers.size());
    return std::move(made_);
  }

 private:
  SourceLocation locate(const tiled::Place& place) { return unit_.tiled->locate(unit_.sources, place); }

  const ClassSymbol& class_of(const Object& object) {
    const auto found = scene_.prefabs.find(object.class_name);
    return found != scene_.prefabs.end() ? *found->second : *unit_.builtin_class("group");
  }

  void choose_nodes() {
    std::set<std::string> linked;
    for (const Object& object : objects_) {
      for (const tiled::Property& property : object.properties) {
        if (property.type == "object" && class_of(object).is_prefab) linked.insert(property.value);
      }
    }
    std::uint32_t count = 0;
    for (const Object& object : objects_) {
      const bool is_prefab = class_of(object).is_prefab;
      const std::string id = std::to_string(object.id);
      by_id_.emplace(id, made_.roles.size());
      const bool is_node =
          is_prefab || !object.name.empty() || object.solidity != Solidity::none || linked.contains(id);
      made_.roles.push_back({is_node ? std::optional(count++) : std::nullopt, !is_prefab});
    }
  }

  static void give(const ClassSymbol& type, std::string_view name, std::vector<Slot> value, MapSpawn& spawn) {
    spawn.values.push_back({find_property(type, name).value().place(), std::move(value)});
  }

  /// Only what differs from Tiled's defaults is given, so that a prefab keeps its own values.
  void give_placement(const Object& object, const ClassSymbol& type, MapObjects::Placed& placed) {
    MapSpawn& spawn = placed.spawn;
    const tiled::LayerState& layer = object.layer;
    if (!object.name.empty()) give(type, "name", {unit_.text(object.name)}, spawn);
    if (object.rotation != 0) give(type, "rotation", {{object.rotation}}, spawn);
    if (!object.visible || !layer.visible) give(type, "visible", {Slot::of(false)}, spawn);
    if (!type.is_prefab) return;
    if ((object.flips & tile_flip::horizontal) != 0) give(type, "flip_x", {Slot::of(true)}, spawn);
    if ((object.flips & tile_flip::vertical) != 0) give(type, "flip_y", {Slot::of(true)}, spawn);
    if (layer.tint.a != 1) give(type, "alpha", {{layer.tint.a}}, spawn);
    if (layer.tint.r * layer.tint.g * layer.tint.b != 1) {
      give(type, "color", slots_of({layer.tint.r, layer.tint.g, layer.tint.b, 1}), spawn);
    }
    if (layer.parallax != Vec2(1)) {
      give(type, "parallax", slots_of({layer.parallax.x, layer.parallax.y}), spawn);
      // A node's parallax counts from a camera that has not moved, and Tiled's from the map's own point.
      placed.corner += (1.0 - layer.parallax) * (Vec2(scene_.scene->window.size) / 2.0 - art_.parallax_origin);
    }
  }

  void give_solidity(const Object& object, const ClassSymbol& type, MapSpawn& spawn) {
    if (type.is_prefab || object.solidity == Solidity::none) return;
    const bool is_marker = !object.is_box && object.size == Vec2(0) && object.points.size() == 1;
    if (is_marker) return;
    if (!object.is_box) {
      unit_.fail(ErrorKind::bad_asset, spawn.at, "only rectangles and tiles can be solid or one-way",
                 "make slopes of tiles, or give this object the property solid = false");
    }
    give(type, object.solidity == Solidity::solid ? "solid" : "one_way", {Slot::of(true)}, spawn);
  }

  void give_property(const tiled::Property& property, const ClassSymbol& type, MapSpawn& spawn) {
    if (property.from_tile && find_var(type, property.name) == nullptr && !find_property(type, property.name)) return;
    const SourceLocation at = locate(property.place);
    const Settable target = find_settable(unit_, type, scalar(property.name, at), {});
    StoredPlace place = target.place;
    if (target.var != nullptr) place.offset = target.var->offset;
    const bool is_unset = property.type == "object"
                              ? property.value == "0"
                              : property.value.empty() && (property.type == "color" || property.type == "file");
    if (is_unset || target.type == Type::error) return;
    if (property.type == "object") {
      spawn.values.push_back(link(property, target.type, place));
    } else if (target.type == Type::text) {
      spawn.values.push_back({place, std::vector{unit_.text(property.value)}});
    } else {
      spawn.values.push_back({place, read_constant(unit_, scene_, as_yaml(property, target.type), target.type)});
    }
  }

  GivenValue link(const tiled::Property& property, Type wanted, const StoredPlace& place) {
    const SourceLocation at = locate(property.place);
    const auto found = by_id_.find(property.value);
    if (found == by_id_.end()) {
      unit_.fail(ErrorKind::bad_asset, at, fmt::format("this map has no object with the id {}", property.value));
    }
    const Object& other = objects_[found->second];
    if (wanted == unit_.program.types.list_of(Type::vec2)) return {place, other.points};
    const Type given = class_of(other).type;
    if (!fits(unit_, given, wanted)) {
      unit_.fail(ErrorKind::type_mismatch, at,
                 fmt::format("'{}' expects {}, found the object {}, which is a {}", property.name, unit_.name(wanted),
                             other.id, unit_.name(given)));
    }
    return {place, ObjectLink{made_.roles[found->second].spawn.value()}};
  }

  DocNode& scalar(std::string text, SourceLocation at) {
    return written_.emplace_back(DocNode{DocNode::Kind::scalar, false, at, std::move(text), {}, {}});
  }

  /// What an author would have written for the value in the scene, so that the same rules read and check it.
  const DocNode& as_yaml(const tiled::Property& property, Type type) {
    DocNode& node =
        scalar(type == Type::color ? tiled::alpha_last(property.value) : property.value, locate(property.place));
    node.quoted = type == Type::text || is_written_as_word(type, unit_.program);
    if (property.type == "class") {
      node.kind = DocNode::Kind::mapping;
      for (const tiled::Property& member : property.members) {
        const Field* field = unit_.info(type).field(member.name);
        node.entries.push_back({&scalar(member.name, locate(member.place)),
                                &as_yaml(member, field != nullptr ? field->type : Type::number)});
      }
    } else if (type == Type::number && !tiled::parse_number(property.value) && !property.value.ends_with("deg")) {
      unit_.fail(ErrorKind::type_mismatch, node.at,
                 fmt::format("'{}' expects a number, found '{:.40}'{}", property.name, property.value,
                             decimal_comma_hint(property.value)));
    } else if (type == Type::boolean && !node.flag().has_value()) {
      unit_.fail(ErrorKind::type_mismatch, node.at,
                 fmt::format("'{}' expects a bool, found '{:.40}'", property.name, property.value));
    }
    return node;
  }

  Unit& unit_;
  SceneSymbols& scene_;
  const MapArt& art_;
  const std::vector<Object>& objects_;
  std::map<std::string, std::size_t> by_id_;
  std::deque<DocNode> written_;
  MapObjects made_;
};

}  // namespace

std::shared_ptr<const MapObjects> compile_objects(Unit& unit, SceneSymbols& scene, const MapAsset& map,
                                                  const std::vector<Object>& objects) {
  return std::make_shared<const MapObjects>(ObjectCompiler(unit, scene, map, objects).compile());
}

}  // namespace phame
