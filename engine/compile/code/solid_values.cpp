#include "compile/code/solid_values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/yaml_values.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/mesh_lists.hpp"
#include "compile/program/misplaced.hpp"
#include "schema/keys.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

struct GeometryList {
  const char* key;
  Type item;
};
constexpr std::array<GeometryList, 4> geometry_lists{
    {{"positions", Type::vec3}, {"normals", Type::vec3}, {"uvs", Type::vec2}, {"indices", Type::number}}};

/// Adds the slots of a list's items. False if one is not a constant.
bool read_constants(Body& body, const DocNode* list, Type type, std::vector<Slot>& slots) {
  if (list == nullptr) return true;
  if (!list->is(DocNode::Kind::sequence)) return false;
  Body trial = body.sibling(body.kind, body.rules);
  for (const DocNode* item : list->items) {
    const Value value = checked(read_value(trial, *item, type));
    if (!value.is_constant()) return false;
    slots.insert(slots.end(), value.constant.begin(), value.constant.end());
  }
  return true;
}

Value constant_geometry(Unit& unit, const DocNode& mapping, const std::array<std::vector<Slot>, 4>& lists) {
  CheckedMesh made = mesh_from_slots({lists[0], lists[1], lists[2], lists[3]});
  if (!made.problem.empty()) {
    const DocNode* list = mapping.find(made.list);
    const DocNode* fault = list == nullptr ? &mapping : made.item ? list->items[*made.item] : list;
    unit.fail(ErrorKind::bad_value, fault->at, made.problem);
  }
  unit.program.mesh_digests.push_back(digest_of_mesh({lists[0], lists[1], lists[2], lists[3]}));
  auto& meshes = unit.program.assets.meshes;
  meshes.push_back(std::make_shared<const Mesh>(std::move(made.mesh)));
  return constant_value(Type::geometry, {Slot::whole(shape_names.size() + meshes.size() - 1)});
}

/// The class of a node, or of a prefab's instances; null for any other type.
const ClassSymbol* class_behind(Unit& unit, Type type) {
  return unit.is(type, Kind::node) || unit.is(type, Kind::prefab) ? &unit.class_of(type) : nullptr;
}

bool may_be_either(const ClassSymbol& symbol) { return symbol.id == any_node_class || symbol.broken; }

void check_when_run(Body& body, const Value& node, const std::string& what, bool as_container) {
  if (!body.unit.has_3d || node.type != Type::node || node.is_constant()) return;
  const Reg mark = body.code.top();
  call_internal(body, Builtin::check_2d, Type::nothing,
                {node, text_value(body, what), constant_value(Type::boolean, {Slot::of(as_container)})});
  body.code.release(mark);
}

/// Whether a built-in deals in the places of 2D nodes.
bool is_2d_only(const BuiltinRow& row) {
  return row.receiver != Receiver::none && row.receiver != Receiver::list && row.receiver != Receiver::map &&
         row.receiver != Receiver::node3d && row.receiver != Receiver::scene3d &&
         (row.id < Builtin::remove || row.id > Builtin::find);
}

}  // namespace

Value read_geometry(Body& body, const DocNode& mapping) {
  Unit& unit = body.unit;
  check_keys(unit, mapping, key_names(geometry_keys), "a geometry");
  if (mapping.find("positions") == nullptr)
    unit.fail(ErrorKind::missing_key, mapping.at, "a geometry needs 'positions'");

  std::array<std::vector<Slot>, 4> constants;
  bool constant = true;
  for (std::size_t i = 0; i < constants.size() && constant; ++i) {
    constant = read_constants(body, mapping.find(geometry_lists[i].key), geometry_lists[i].item, constants[i]);
  }
  if (constant) return constant_geometry(unit, mapping, constants);

  std::vector<Value> lists;
  for (const auto& [key, item] : geometry_lists) {
    const Type type = unit.program.types.list_of(item);
    const DocNode* written = mapping.find(key);
    lists.push_back(written != nullptr ? pinned(body, read_value(body, *written, type)) : constant_value(type, {{}}));
  }
  for (const Value& list : lists) checked(list);
  body.code.here = mapping.at;
  return call_internal(body, Builtin::make_geometry, Type::geometry, lists);
}

Type vec3_record(Unit& unit, std::initializer_list<const char*> names) {
  std::vector<Field> fields;
  for (const char* name : names) fields.push_back({name, Type::vec3});
  return unit.program.types.with_fields(Kind::record, {}, std::move(fields));
}

Type ray_record(Unit& unit) {
  constexpr Type node = type_of_kind(NodeKind::node3d);
  return unit.program.types.with_fields(Kind::record, {},
                                        {{"origin", Type::vec3},
                                         {"direction", Type::vec3},
                                         {"point", Type::vec3},
                                         {"normal", Type::vec3},
                                         {"distance", Type::number},
                                         {"node", node},
                                         {"part", node}});
}

Type child_type(Unit& unit, Type container) {
  return holds_3d(unit.class_of(container).kind) ? type_of_kind(NodeKind::node3d) : Type::node;
}

void check_property_dimension(Body& body, const Value& node, std::string_view name) {
  constexpr auto same_columns =
      std::to_array<std::string_view>({"x", "y", "scale_x", "scale_y", "velocity_x", "velocity_y"});
  if (is_shared_with_3d(name) || std::ranges::find(same_columns, name) != same_columns.end()) return;
  check_when_run(body, node, fmt::format("'{}'", name), false);
}

void check_setting_dimension(Unit& unit, Type wanted, Bank bank, std::string_view name, const Value& value) {
  if (wanted != Type::node || bank != Bank::look || !unit.is(value.type, Kind::node)) return;
  const ClassSymbol& given = unit.class_of(value.type);
  if (may_be_either(given) || !is_3d(given.kind)) return;
  unit.report(ErrorKind::type_mismatch, value.at, needs_2d_text(name, given.name), needs_2d_fix);
}

void check_call_dimension(Body& body, const BuiltinSignature& builtin, std::span<const Value> arguments) {
  Unit& unit = body.unit;
  if (builtin.row->id == Builtin::reparent)
    check_placing(unit, arguments[0].type, arguments[1].type, false, arguments[1].at);
  const bool wants_3d = builtin.receiver() == Receiver::node3d;
  if (!wants_3d && !is_2d_only(*builtin.row)) return;
  const std::string what = builtin.signature.name + "()";
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const ClassSymbol* symbol = class_behind(unit, arguments[i].type);
    if (symbol == nullptr) continue;
    const bool is_container = i > 0 && unit.is(arguments[i].type, Kind::node) &&
                              pattern_of(builtin.signature.parameters[i - 1].name.type).front() == "set";
    if (!wants_3d) check_when_run(body, arguments[i], what, is_container);
    if (may_be_either(*symbol) || (is_container ? holds_3d(symbol->kind) : is_3d(symbol->kind)) == wants_3d) continue;
    unit.fail(ErrorKind::type_mismatch, arguments[i].at,
              fmt::format("{} is for {} nodes here, and {} {} {}", what, wants_3d ? "3D" : "2D", symbol->name,
                          is_container ? "holds" : "is", wants_3d ? "2D" : "3D") +
                  (is_container ? " ones" : ""));
  }
}

void check_placing(Unit& unit, Type node, Type place, bool beside, SourceLocation at) {
  const ClassSymbol* child = class_behind(unit, node);
  const ClassSymbol* other = class_behind(unit, place);
  if (child == nullptr || other == nullptr || may_be_either(*child) || may_be_either(*other)) return;
  if (is_3d(child->kind) == (beside ? is_3d(other->kind) : holds_3d(other->kind))) return;
  unit.fail(ErrorKind::misplaced_node, at, misplaced_text(child->name, child->kind),
            beside || other->is_stage ? "say where it goes, with 'into'" : "");
}

}  // namespace phame
