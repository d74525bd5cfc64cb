#include "compile/declare/bodies.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/number_text.hpp"
#include "compile/code/definitions.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/body_rules.hpp"

namespace phame {
namespace {

Type body_record(Unit& unit, SceneSymbols& scene) {
  if (unit.body_type != Type::error) return unit.body_type;
  RecordSymbol& record = scene.all_records.emplace_back(RecordSymbol{"body", {}});
  unit.body_type = record.type = unit.program.types.add_record(record.name);
  for (const BodySetting& row : body_settings) {
    ValueSymbol* field = scene.add_value({std::string(row.name), {}, scene.global_scope()});
    field->type = row.is_list ? unit.program.types.list_of(row.type) : row.type;
    if (!row.is_list) field->written = &unit.documents.literal("body", std::string(row.initial));
    record.fields.push_back(field);
  }
  unit.records[record.type] = &record;
  return record.type;
}

/// Only what is written as a plain number can be checked at load.
std::optional<double> plain_number(const DocNode& node) { return parse_number<double>(node.text); }

void report_fault(Unit& unit, const DocNode& node, const std::optional<BodyFault>& fault) {
  if (fault) unit.report(ErrorKind::bad_body, node.at, fault->message, fault->fix);
}

void check_points(Unit& unit, const DocNode& points) {
  std::vector<Vec2> corners;
  for (const DocNode* point : points.items) {
    if (point->items.size() != 2) return;
    const std::optional<double> x = plain_number(*point->items[0]);
    const std::optional<double> y = plain_number(*point->items[1]);
    if (!x || !y) return;
    corners.emplace_back(*x, *y);
  }
  if (!corners.empty()) report_fault(unit, points, polygon_fault(corners));
}

void check_settings(Unit& unit, const DocNode& given) {
  for (const BodySetting& row : body_settings) {
    const DocNode* written = given.find(row.name);
    if (written == nullptr) continue;
    if (row.type == Type::vec2) check_points(unit, *written);
    if (row.type != Type::number) continue;
    for (const DocNode* one : row.is_list ? written->items : std::vector{written}) {
      if (const std::optional<double> number = plain_number(*one))
        report_fault(unit, *one, setting_fault(row, *number));
    }
  }
  if (const DocNode* shape = given.find("shape"); shape != nullptr && shape->is(DocNode::Kind::sequence)) {
    unit.fail(ErrorKind::bad_body, shape->at, "'shape' is box, circle or polygon", "give the corners as 'points'");
  }
}

const DocNode& over_base(Unit& unit, const DocNode& given, const ClassSymbol& owner) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): Documents owns every node.
  if (!given.is(DocNode::Kind::mapping)) return given;
  DocNode merged = given;
  if (owner.body != nullptr) {
    for (const DocNode::Entry& entry : owner.body->written->entries) {
      if (given.find(entry.key->text) == nullptr) merged.entries.push_back(entry);
    }
  }
  if (owner.kind == NodeKind::tilemap && merged.find("kind") == nullptr)
    merged.entries.push_back({&unit.documents.literal("body", "kind"), &unit.documents.literal("body", "static")});
  return unit.documents.keep(std::move(merged));
}

/// Whether the node or one of its prefabs has one of these keys.
bool writes_any(const ClassSymbol& node, std::initializer_list<std::string_view> keys) {
  for (const ClassSymbol* one = &node; one != nullptr; one = one->base) {
    for (const DocNode* mapping : one->mappings) {
      if (std::ranges::any_of(keys, [&](std::string_view key) { return mapping->find(key) != nullptr; })) return true;
    }
  }
  return false;
}

bool may_be_scaled(const ClassSymbol& node) {
  if (node.is_stage) return false;
  if (node.is_prefab || writes_any(node, {"scale", "scale_x", "scale_y", "bind"})) return true;
  return node.parent == nullptr || may_be_scaled(*node.parent);
}

/// What the node's size is sure to have wrong. A prefab may yet be given a size, and so may a node by a bind.
std::optional<BodyFault> size_fault(const ClassSymbol& owner, const NodeClass& made) {
  if (owner.is_prefab || !made.binds.empty() || owner.mappings[0]->find("bind") != nullptr) return std::nullopt;
  const Slot* look = made.properties.look.data();
  const Slot* hitbox = look + look_offset("hitbox") + 2;
  const Slot* size = hitbox->is(Tag::unset) ? look + look_offset("size") : hitbox;
  const bool is_circle = made.kind == NodeKind::circle;
  const double across = is_circle ? 2 * look[look_offset(NodeKind::circle, "radius")].number : 0;
  const bool knows_own = is_circle || made.kind == NodeKind::quad ||
                         (made.kind == NodeKind::group && owner.children.empty() && made.children.empty());
  double least = thinnest_body;
  for (const Slot side : std::span(size, 2)) {
    if (!side.is(Tag::unset) || knows_own)
      least = std::min(least, std::abs(side.is(Tag::unset) ? across : side.number));
  }
  if (least == 0) return no_area_fault();
  if (least < thinnest_body && !may_be_scaled(owner)) return too_thin_fault();
  return std::nullopt;
}

/// Keys that are sound in themselves, but that would do nothing here. `all` has its prefabs' too.
void check_combination(Unit& unit, const ClassSymbol& owner, const DocNode& given, const DocNode& all) {
  if (owner.kind == NodeKind::tilemap) {
    if (const DocNode* kind = given.find("kind"); kind != nullptr && kind->text == "dynamic") {
      report_fault(unit, *kind, dynamic_map_fault());
    }
    for (const std::string_view key : {"shape", "points"}) {
      if (const DocNode* written = given.find(key)) {
        report_fault(unit, *written,
                     BodyFault{"a tilemap's body has the shape of its tiles", "leave out 'shape' and 'points'"});
      }
    }
    return;
  }
  const DocNode* shape = all.find("shape");
  const DocNode* points = all.find("points");
  if (shape == nullptr || points == nullptr || points->items.empty()) return;
  if (shape->text != "box" && shape->text != "circle") return;
  const DocNode* own = given.find("shape") != nullptr ? shape : given.find("points");
  if (own != nullptr) report_fault(unit, *own, unused_points_fault());
}

}  // namespace

void declare_body(Unit& unit, ClassSymbol& owner) {
  owner.body = owner.base->body;
  if (owner.is_stage || owner.mappings.empty() || is_3d(owner.kind) || is_filter(owner.kind)) return;
  if (is_joint(owner.kind)) unit.program.has_bodies = true;
  const auto& entries = owner.mappings[0]->entries;
  const auto given = std::ranges::find_if(entries, [](const DocNode::Entry& one) { return one.key->text == "body"; });
  if (given == entries.end()) return;
  if (const ValueSymbol* own = find_var(owner, "body"); own != nullptr && owner.body == nullptr) {
    // A var of the author's wins, and the key sets it.
    if (own->is_id) unit.report_twice("body", own->at, given->key->at, "choose another id");
    return;
  }
  SceneSymbols& scene = *owner.scope.scene;
  ValueSymbol* value = scene.add_value({"body", given->key->at, owner.scope, &over_base(unit, *given->value, owner)});
  value->type = body_record(unit, scene);
  check_combination(unit, owner, *given->value, *value->written);
  if (!attempt([&] { check_settings(unit, *given->value); }))
    value->written = &unit.documents.keep({DocNode::Kind::mapping, false, value->at, {}, {}, {}});
  if (owner.body == nullptr) {
    owner.vars[value->name] = value;
    owner.vars_in_order.push_back(value);
  }
  owner.body = value;
  unit.program.has_bodies = true;
}

void give_body(Unit& unit, ClassSymbol& owner, NodeClass& made, InitialValues& values) {
  if (owner.body == nullptr) return;
  const ValueSymbol& var = *find_var(owner, "body");
  made.body_var = var.offset;
  made.body_at = owner.body->at;
  if (owner.body != owner.base->body) values.give({Bank::var, var.offset, unit.width(*var.type)}, *owner.body);

  const DocNode& written = *owner.body->written;
  if (owner.broken || !written.is(DocNode::Kind::mapping) || written.find("points") != nullptr) return;
  report_fault(unit, *owner.mappings[0], size_fault(owner, made));
}

void check_joints(Unit& unit, const ClassSymbol& node) {
  if (node.broken || node.body != nullptr || node.kind == NodeKind::tilemap) return;
  if (is_joint(node.kind) && !writes_any(node, {"to", "bind"})) {
    report_fault(unit, *node.mappings[0], idle_joint_fault());
  }
  for (const ClassSymbol* child : node.children) check_joints(unit, *child);
}

Type body_ray_record(Unit& unit) {
  // A ray meets solid tiles even in a game where nothing says `body`.
  unit.program.has_bodies = true;
  return unit.program.types.with_fields(
      TypeInfo::Kind::record, {},
      {{"node", Type::node}, {"point", Type::vec2}, {"normal", Type::vec2}, {"distance", Type::number}});
}

}  // namespace phame
