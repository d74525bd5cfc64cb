#include "compile/declare/bodies.hpp"

#include <algorithm>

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

const DocNode& over_base(Unit& unit, const DocNode& given, const ValueSymbol* base) {
  if (base == nullptr || !given.is(DocNode::Kind::mapping)) return given;
  DocNode merged = given;
  for (const DocNode::Entry& entry : base->written->entries) {
    if (given.find(entry.key->text) == nullptr) merged.entries.push_back(entry);
  }
  return unit.documents.keep(std::move(merged));
}

/// Whether the node is sure to have no area. A prefab may yet be given a size, and so may a node by a bind.
bool lacks_area(const ClassSymbol& owner, const NodeClass& made) {
  if (owner.is_prefab || !made.binds.empty() || owner.mappings[0]->find("bind") != nullptr) return false;
  const Slot* look = made.properties.look.data();
  const Slot* hitbox = look + look_offset("hitbox") + 2;
  const Slot* size = hitbox->is(Tag::unset) ? look + look_offset("size") : hitbox;
  const bool has_no_own = made.kind == NodeKind::quad ||
                          (made.kind == NodeKind::group && owner.children.empty() && made.children.empty()) ||
                          (made.kind == NodeKind::circle && look[look_offset(NodeKind::circle, "radius")].number == 0);
  return std::any_of(size, size + 2, [&](Slot side) { return side.is(Tag::unset) ? has_no_own : side.number == 0; });
}

}  // namespace

void declare_body(Unit& unit, ClassSymbol& owner) {
  owner.body = owner.base->body;
  if (owner.is_stage || owner.mappings.empty() || is_3d(owner.kind) || is_filter(owner.kind)) return;
  const auto& entries = owner.mappings[0]->entries;
  const auto given = std::ranges::find_if(entries, [](const DocNode::Entry& one) { return one.key->text == "body"; });
  if (given == entries.end()) return;
  if (const ValueSymbol* own = find_var(owner, "body"); own != nullptr && owner.body == nullptr) {
    // A var of the author's wins, and the key sets it.
    if (own->is_id) unit.report_twice("body", own->at, given->key->at, "choose another id");
    return;
  }
  SceneSymbols& scene = *owner.scope.scene;
  ValueSymbol* value =
      scene.add_value({"body", given->key->at, owner.scope, &over_base(unit, *given->value, owner.body)});
  value->type = body_record(unit, scene);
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
  if (lacks_area(owner, made)) report_fault(unit, *owner.mappings[0], no_area_fault());
}

Type body_ray_record(Unit& unit) {
  return unit.program.types.with_fields(
      TypeInfo::Kind::record, {},
      {{"node", Type::node}, {"point", Type::vec2}, {"normal", Type::vec2}, {"distance", Type::number}});
}

}  // namespace phame
