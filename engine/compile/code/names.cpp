#include "compile/code/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/color.hpp"
#include "base/maths.hpp"
#include "compile/code/across_scenes.hpp"
#include "compile/code/definitions.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/code/sound_steps.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/foreign_words.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/type_rules.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/engine_globals.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

/// `node` gives the owner, and is not asked for a global.
template <typename Node>
Place var_place(Body& body, ValueSymbol& var, Node node) {
  Place place{Place::Kind::stored, type_of(body.unit, var)};
  place.bank = var.bank;
  place.var = &var;
  if (var.bank == Bank::var) {
    const Value holder = node();
    place.reg = in_registers(body, holder);
    place.holder = holder.type;
  }
  if (var.bank == Bank::global) require_scene_of(body, var);
  if (var.is_id) place.read_only = "is an id, which always names the same node";
  return place;
}

Place property_place(Body& body, const ClassSymbol& owner, const PropertyMember& member, const Value& node) {
  const StoredPlace stored = member.place();
  Place place{Place::Kind::stored, member.type()};
  place.reg = in_registers(body, node);
  place.holder = node.type;
  check_property_dimension(body, node, member.part ? member.whole.row->parts[*member.part] : member.whole.row->name);
  if (place.type == Type::node_list) place.type = body.unit.program.types.list_of(child_type(body.unit, owner.type));
  place.bank = stored.bank;
  place.offset = stored.offset;
  place.property = member.whole;
  place.node_kind = owner.kind;
  const Storage storage = member.whole.row->storage;
  if (storage == Storage::computed || owner.is_stage) place.read_only = "is read-only";
  if (storage == Storage::fixed) place.read_only = "is fixed once the node is made";
  return place;
}

Place engine_place(Type type, engine_global::Index index, bool writable) {
  Place place{Place::Kind::stored, type};
  place.bank = Bank::global;
  place.offset = index;
  if (!writable) place.read_only = "is read-only";
  return place;
}

ValueSymbol* find_global(const Body& body, std::string_view name) {
  if (ValueSymbol* global = find_var(*body.scope.scene->stage, name)) return global;
  if (!body.scope.outlives_scenes) return nullptr;
  for (const SceneSymbols& scene : body.unit.scenes) {
    if (ValueSymbol* global = find_var(*scene.stage, name)) return global;
  }
  return nullptr;
}

std::optional<Place> authored_place(Body& body, const Expr& expr) {
  const Scope& scope = body.scope;
  const std::string& name = expr.word;
  ValueSymbol* global = find_global(body, name);
  ValueSymbol* own = body.has_self() ? find_var(*scope.self, name) : nullptr;
  const auto property = find_property(*scope.self, name);
  ValueSymbol* of_root = scope.root != nullptr ? find_var(*scope.root, name) : nullptr;
  if (global != nullptr && body.has_self() && (own != nullptr || property || of_root != nullptr)) {
    fail_ambiguous(body, expr, own != nullptr || property ? "self" : "root", global->at);
  }
  if (own != nullptr) return var_place(body, *own, [&] { return self_value(body); });
  if (global != nullptr) return var_place(body, *global, [] { return Value{}; });
  if (property) return property_place(body, *scope.self, *property, self_value(body));
  if (of_root != nullptr) return var_place(body, *of_root, [&] { return root_value(body); });
  const auto prefab = scope.scene->prefabs.find(name);
  if (prefab == scope.scene->prefabs.end()) return std::nullopt;
  const Type type = body.unit.program.types.prefab_of(prefab->second->type);
  return place_of_value(constant_value(type, {Slot::whole(prefab->second->id)}));
}

std::optional<Place> builtin_place(Body& body, const std::string& name) {
  if (name == "self") return place_of_value(self_value(body));
  if (name == "root") return place_of_value(root_value(body));
  if (name == "stage") return place_of_value(stage_value(body));
  const auto* global = std::ranges::find(engine_globals, name, &EngineGlobal::name);
  if (global != engine_globals.end()) return engine_place(global->type, global->index, global->writable);
  if (name != "pi" && name != "dt") return std::nullopt;
  Place place = place_of_value(name == "pi" ? number_value(maths::pi) : temporary(body, Type::number));
  if (name == "dt") body.code.emit({Op::get_dt, place.value.reg});
  place.read_only = "is read-only";
  return place;
}

/// For a word that was most likely not meant as a variable at all.
std::string unquoted_word_fix(const Body& body, const std::string& name) {
  if (const ClassSymbol* type = body.unit.builtin_class(name); name != "node" && type && !is_filter(type->kind)) {
    return fmt::format("{} is a type of node; to find nodes, give them an id, a prefab or a container", name);
  }
  if (parse_color(name)) {
    return fmt::format("a colour is written '{0}' in an expression, and declared as in 'tint as color: {0}'", name);
  }
  const bool is_input = !value_named(name, Type::input, *body.scope.scene->scene, body.unit.program).slots.empty();
  return is_input && name.size() > 1 ? fmt::format("for the input, put it in quotes: '{}'", name) : "";
}

std::string unknown_name_fix(const Body& body, const std::string& name) {
  const Scope& scope = body.scope;
  if (name == "buses") return "name one of them, as in 'buses.music'";
  if (name == "event") return "there is an event only in a handler and in where; await names its own with as";
  const bool is_function = find_function(*scope.self, name) != nullptr || find_global_function(body, name) != nullptr ||
                           scope.scene->records.contains(name);
  if (is_function) return fmt::format("to call it, write '{}()'", name);
  if (scope.root != nullptr && find_property(*scope.root, name)) return fmt::format("write 'root.{}'", name);

  std::vector<std::string> names{"self", "root", "stage", "pi", "dt", "true", "false", "none"};
  for (const Local& local : body.locals) names.push_back(local.name);
  append(names, member_names(*scope.self));
  if (scope.root != nullptr) append(names, keys_of(scope.root->vars));
  append(names, member_names(*scope.scene->stage));
  append(names, keys_of(scope.scene->prefabs));
  for (const EngineGlobal& global : engine_globals) names.emplace_back(global.name);
  std::string fix = did_you_mean(name, names);
  if (const std::string other = unquoted_word_fix(body, name); !other.empty())
    fix += (fix.empty() ? "" : " If not, ") + other;
  if (fix.empty()) {
    fix = body.rules.place == rules::initial_value.place
              ? fmt::format("if it is text, put it in quotes: '{}'", name)
              : "declare it under vars or with let, or, if it is text, put it in quotes";
  }
  return foreign_word_fix(Usage::name, name, fix);
}

Place name_place(Body& body, const Expr& expr) {
  if (const Local* local = body.find_local(expr.word)) {
    Place place{Place::Kind::local, local->type};
    place.reg = local->reg;
    place.parameter = local->parameter;
    if (local->read_only) place.read_only = "is read-only: copy it with let to change it";
    return place;
  }
  if (auto place = authored_place(body, expr)) return std::move(*place);
  if (auto place = builtin_place(body, expr.word)) return std::move(*place);
  if (body.scope.self->broken || (body.scope.root != nullptr && body.scope.root->broken)) throw Abandoned{};
  body.unit.fail(ErrorKind::unknown_name, expr.at, fmt::format("unknown name '{}'", expr.word),
                 body.is_trial ? "" : unknown_name_fix(body, expr.word));
}

[[noreturn]] void fail_member(Body& body, const Expr& expr, Type owner, const std::vector<std::string>& names,
                              const std::string& hint = {}) {
  const std::string nearest = did_you_mean(expr.word, names);
  body.unit.fail(ErrorKind::unknown_member, expr.at,
                 fmt::format("{} has no member '{}'", body.unit.name(owner), expr.word), hint.empty() ? nearest : hint);
}

std::string node_member_hint(const Body& body, const ClassSymbol& owner, const std::string& name) {
  if (find_function(owner, name) != nullptr) return fmt::format("to call it, write '{}()'", name);
  if (name == "body") return "only a node that is written with 'body' has one; say which: '(… as Crate).body'";
  if (owner.is_stage && name == "size") return "write 'vec2(stage.width, stage.height)'";
  if (owner.is_stage && find_property(*owner.base, name)) {
    return "the stage has only width and height; put its nodes in a group or camera, which has the rest";
  }
  for (const auto& prefab : body.scope.scene->prefabs) {
    if (prefab.second->vars.contains(name) && body.unit.program.derives(prefab.second->id, owner.id)) {
      return fmt::format("{0} has it: write '(… as {0}).{1}'", prefab.first, name);
    }
  }
  return type_with_property(name);
}

Place node_member(Body& body, const Expr& expr, const Place& node) {
  const ClassSymbol& owner = body.unit.class_of(node.type);
  if (ValueSymbol* var = find_var(owner, expr.word)) return var_place(body, *var, [&] { return read(body, node); });
  const ClassSymbol& holder = owner.is_stage && expr.word == "children" ? *owner.base : owner;
  if (const auto property = find_property(holder, expr.word)) {
    return property_place(body, owner, *property, read(body, node));
  }
  if (owner.broken) throw Abandoned{};
  fail_member(body, expr, node.type, member_names(owner), node_member_hint(body, owner, expr.word));
}

/// `buses.music`, unless the author has something else of that name.
std::optional<Place> bus_place(Body& body, const Expr& expr) {
  const Expr& owner = expr.operands[0];
  if (!owner.is(Expr::Kind::name) || owner.word != "buses" || body.find_local(owner.word) != nullptr)
    return std::nullopt;
  for (const ClassSymbol* holder : {body.scope.self, body.scope.root, body.scope.scene->stage}) {
    if (holder != nullptr && find_var(*holder, owner.word) != nullptr) return std::nullopt;
  }
  return var_place(body, bus_named(body, expr.word, expr.at), [] { return Value{}; });
}

Place member_place(Body& body, const Expr& expr) {
  Unit& unit = body.unit;
  if (auto bus = bus_place(body, expr)) return std::move(*bus);
  const Place owner = place_of(body, expr.operands[0]);
  if (unit.is(owner.type, Kind::node)) return node_member(body, expr, owner);
  if (owner.type == Type::voice) return voice_member(body, expr, owner);
  if (owner.type == Type::task && expr.word == "done") {
    return place_of_value(call_internal(body, Builtin::task_done, Type::boolean, {read(body, owner)}));
  }
  std::vector<std::string> names;
  unit.cost.add(unit.info(owner.type).fields.size() * 10, expr.at);
  for (const Field& field : fields_of(unit, owner.type)) {
    if (field.name == expr.word) return part_of(body, owner, field.offset, field.type);
    names.push_back(field.name);
  }
  std::string hint;
  if (unit.is(owner.type, Kind::map)) hint = fmt::format("a map is indexed: ['{}']", expr.word);
  if (unit.is(owner.type, Kind::list) || owner.type == Type::text) hint = "for its length, write len(…)";
  if (unit.is(owner.type, Kind::prefab)) hint = "a prefab is not one of its instances: use first(…) or for";
  fail_member(body, expr, owner.type, names, hint);
}

Place component_place(Body& body, const Place& vector, const Value& index) {
  const double at = index.is_constant() ? index.constant[0].number : -1;
  const int width = builtin_width(vector.type);
  if (at >= 0 && at < width && at == std::floor(at)) {
    return part_of(body, vector, static_cast<std::uint32_t>(at), Type::number);
  }
  body.unit.fail(ErrorKind::type_mismatch, index.at,
                 fmt::format("the index of a {} is a constant from 0 to {}", body.unit.name(vector.type), width - 1));
}

Place index_place(Body& body, const Expr& expr) {
  Unit& unit = body.unit;
  Place owner;
  attempt([&] { owner = place_of(body, expr.operands[0]); });
  const bool is_map = unit.is(owner.type, Kind::map);
  const Value given = expression(body, expr.operands[1]);
  if (owner.type == Type::error) throw Abandoned{};
  const TypeInfo& info = unit.info(owner.type);
  const bool is_vector = is_numeric(owner.type) && owner.type != Type::number;
  if (!is_vector && owner.type != Type::text && (!info.is_collection() || info.element == Type::nothing)) {
    unit.fail(ErrorKind::type_mismatch, expr.at, fmt::format("{} cannot be indexed", unit.name(owner.type)));
  }
  const Value index = checked(convert(body, given, is_map ? Type::text : Type::number));
  if (is_vector) return component_place(body, owner, index);
  if (owner.type == Type::text) {
    const Value text = read(body, owner);
    body.code.here = expr.at;
    return place_of_value(call_internal(body, Builtin::character, Type::text, {text, index}));
  }
  Place place{is_map ? Place::Kind::entry : Place::Kind::item, info.element};
  place.reg = in_registers(body, index);
  place.container = std::make_shared<const Place>(std::move(owner));
  return place;
}

}  // namespace

Place place_of(Body& body, const Expr& expr) {
  body.code.here = expr.at;
  Place place;
  switch (expr.kind) {
    case Expr::Kind::name: place = name_place(body, expr); break;
    case Expr::Kind::member: place = member_place(body, expr); break;
    case Expr::Kind::index: place = index_place(body, expr); break;
    default: place = place_of_value(expression(body, expr));
  }
  if (place.type == Type::error) throw Abandoned{};
  place.at = place.value.at = expr.at;
  place.name = expr.source;
  return place;
}

Value self_value(Body& body) {
  return body.has_self() ? Value{body.scope.self->type, self_register, {}, body.code.here} : stage_value(body);
}

Value root_value(Body& body) {
  ValueSymbol* root = body.scope.self->root_var;
  if (root == nullptr) return self_value(body);
  Place place = var_place(body, *root, [&] { return self_value(body); });
  place.at = body.code.here;
  return read(body, place);
}

Value stage_value(Body& body) {
  Place place = engine_place(body.scope.scene->stage->type, engine_global::stage, false);
  place.at = body.code.here;
  return read(body, place);
}

bool names_variable(const Body& body, std::string_view name) {
  if (body.find_local(name) != nullptr) return true;
  const Scope& scope = body.scope;
  return std::ranges::any_of(std::array{scope.self, scope.root, scope.scene->stage}, [name](const ClassSymbol* owner) {
    const ValueSymbol* var = owner != nullptr ? find_var(*owner, name) : nullptr;
    return var != nullptr && !var->is_id;
  });
}

FunctionSymbol* find_global_function(const Body& body, std::string_view name) {
  const SymbolMap<FunctionSymbol>& own = body.unit.replay_functions;
  if (const auto found = own.find(name); body.scope.outlives_scenes && found != own.end()) return found->second;
  return find_function(*body.scope.scene->stage, name);
}

std::optional<Value> render_texture_named(Body& body, std::string_view name) {
  const Scope& scope = body.scope;
  for (ClassSymbol* owner : {scope.self, scope.root, scope.scene->stage}) {
    ValueSymbol* id = owner != nullptr ? find_var(*owner, name) : nullptr;
    if (id == nullptr || !id->is_id || body.unit.class_of(*id->type).kind != NodeKind::render_texture) continue;
    Place place = var_place(body, *id, [&] { return owner == scope.self ? self_value(body) : root_value(body); });
    place.at = body.code.here;
    return read(body, place);
  }
  return std::nullopt;
}

void fail_ambiguous(Body& body, const Expr& expr, std::string_view owner, SourceLocation global) {
  report_mistake(body.unit.diagnostics,
                 {ErrorKind::ambiguous_name,
                  expr.at,
                  fmt::format("'{}' is both a member of {} and a global", expr.word, owner),
                  fmt::format("write '{1}.{0}' or 'stage.{0}', or rename the global", expr.word, owner),
                  {{global, "the global is declared here"}},
                  global});
  throw Abandoned{};
}

}  // namespace phame
