#include "compile/declare/unit.hpp"

#include <fmt/core.h>

#include "base/look_alikes.hpp"
#include "compile/code/definitions.hpp"
#include "document/document_limits.hpp"
#include "schema/engine_globals.hpp"
#include "schema/voice.hpp"

namespace phame {
namespace {

std::uint64_t values_in(const DocNode& node) {
  std::uint64_t count = 1 + node.text.size() / yaml_bytes_per_value;
  for (const DocNode* item : node.items) count += values_in(*item);
  for (const DocNode::Entry& entry : node.entries) count += values_in(*entry.key) + values_in(*entry.value);
  return count;
}

}  // namespace

Unit::Unit(Program& target, Sources& all_sources, Diagnostics& errors)
    : program(target), sources(all_sources), diagnostics(errors), documents(all_sources, errors) {
  program.global_slots = engine_global::count;
  // No function starts at 0, so that 0 can mean "nowhere".
  program.code.push_back({Op::finish});
  program.origins.push_back({});

  ClassSymbol& any = builtin_classes_.emplace_back(ClassSymbol{.name = "node"});
  add_class(any, any.name);
  program.classes[any.id].lineage = {any.id};
  for (std::size_t kind = 0; kind < node_types.size(); ++kind) {
    ClassSymbol& symbol = builtin_classes_.emplace_back(ClassSymbol{.name = std::string(node_types[kind].name)});
    add_class(symbol, symbol.name);
    derive(symbol, static_cast<NodeKind>(kind) > NodeKind::node3d ? *builtin_class("node3d") : any);
    symbol.kind = program.classes[symbol.id].kind = static_cast<NodeKind>(kind);
  }
  for (ClassSymbol& symbol : builtin_classes_) {
    program.classes[symbol.id].properties = default_properties(symbol.kind);
    symbol.members_declared = symbol.laid_out = symbol.assembled = true;
  }
  add_voice_class();
}

void Unit::add_voice_class() {
  program.voice_class = static_cast<ClassId>(classes.size());
  classes.push_back(classes[any_node_class]);
  NodeClass& voice = program.classes.emplace_back(program.classes[any_node_class]);
  voice.name = "voice";
  const auto add_var = [&voice](std::string_view var, Type type, Slot initial) {
    voice.vars.push_back({std::string(var), type, static_cast<std::uint32_t>(voice.vars.size())});
    voice.initial_vars.push_back(initial);
  };
  for (const VoiceSetting& setting : voice_settings) add_var(setting.name, Type::number, {setting.initial});
  add_var("playing", Type::boolean, Slot::of(true));
}

void Unit::report(ErrorKind kind, SourceLocation at, std::string message, std::string fix) {
  if (fix.find("${") != std::string::npos && documents.is_bare_in_flow(at))
    fix += "; inside { } or [ ], a value with a splice needs quotes round the whole";
  if (at.file != 0 && (kind == ErrorKind::wrong_shape || kind == ErrorKind::bad_step)) {
    const std::string_view text = sources.text(at.file);
    if (std::string other = fix_for_bullet(text.substr(std::min<std::size_t>(at.offset, text.size()))); !other.empty())
      fix = std::move(other);
  }
  report_mistake(diagnostics, {kind, at, std::move(message), std::move(fix)});
  cost.add_mistake(at);
}

void Unit::fail(ErrorKind kind, SourceLocation at, std::string message, std::string fix) {
  report(kind, at, std::move(message), std::move(fix));
  throw Abandoned{};
}

void Unit::fail_limit(const Limit& limit, SourceLocation at, std::string fix) {
  fail(ErrorKind::program_limit, at, limit_passed(limit), std::move(fix));
}

void Unit::give_up_past(const Limit& limit, std::uint64_t amount, SourceLocation at) {
  if (amount <= limit.most) return;
  report(ErrorKind::program_limit, at, limit_passed(limit));
  throw GivenUp{};
}

void Unit::report_twice(std::string_view name, SourceLocation at, SourceLocation first, std::string fix) {
  if (first.file == at.file && first.offset > at.offset) std::swap(first, at);
  Diagnostic error{ErrorKind::defined_twice, at, fmt::format("'{}' is defined twice", name), std::move(fix)};
  if (first.file != 0) error.notes.push_back({first, "it is also defined here"});
  report_mistake(diagnostics, std::move(error));
}

const TypeInfo& Unit::info(Type type) {
  if (is(type, TypeInfo::Kind::record)) {
    if (const auto found = records.find(type); found != records.end()) settle_record(*this, *found->second);
  }
  return program.types[type];
}

std::uint32_t Unit::constant(Slot value) {
  const auto [found, added] = constants_.emplace(value.bits(), static_cast<std::uint32_t>(program.constants.size()));
  if (added) program.constants.push_back(value);
  return found->second;
}

Slot Unit::text(std::string_view value) {
  if (value.empty()) return {};
  const auto [found, added] = texts_.emplace(value, static_cast<std::uint32_t>(program.texts.size()));
  if (added) program.texts.emplace_back(value);
  return Slot::reference(Tag::constant_text, found->second);
}

FunctionId Unit::add_function(std::string name) {
  program.functions.emplace_back().name = std::move(name);
  facts.emplace_back();
  return static_cast<FunctionId>(facts.size() - 1);
}

void Unit::count_values(std::span<const DocNode* const> roots) {
  for (const DocNode* root : roots) cost.add(values_in(*root) * CheckingCost::value, root->at);
}

void Unit::add_class(ClassSymbol& symbol, std::string type_name) {
  if (symbol.at.file != 0) give_up_past(limits::written_nodes, ++written_nodes_, symbol.at);
  symbol.id = static_cast<ClassId>(classes.size());
  symbol.type = symbol.id == any_node_class
                    ? Type::node
                    : program.types.add_node(type_name == "text" ? "text_node" : type_name, symbol.id);
  classes.push_back(&symbol);
  program.classes.emplace_back().name = std::move(type_name);
}

void Unit::derive(ClassSymbol& symbol, ClassSymbol& base) {
  NodeClass& made = program.classes[symbol.id];
  symbol.base = &base;
  symbol.kind = made.kind = base.kind;
  has_3d = has_3d || (is_3d(base.kind) && !symbol.mappings.empty());
  symbol.broken = symbol.broken || base.broken;
  made.lineage = program.classes[base.id].lineage;
  made.lineage.push_back(symbol.id);
  made.prefabs = program.classes[base.id].prefabs;
  if (symbol.is_prefab) made.prefabs.push_back(symbol.id);
}

ClassSymbol* Unit::builtin_class(std::string_view type_name) {
  for (ClassSymbol& symbol : builtin_classes_) {
    if (symbol.name == type_name) return &symbol;
  }
  return nullptr;
}

}  // namespace phame
