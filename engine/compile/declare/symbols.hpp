#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compile/program/program.hpp"
#include "compile/syntax/syntax.hpp"
#include "document/doc_node.hpp"

// What a scene declares. Types are worked out when they are first needed, so the order of declarations does not matter.

namespace phame {

struct ClassSymbol;
struct SceneSymbols;
struct ValueSymbol;

template <typename Symbol>
using SymbolMap = std::map<std::string, Symbol*, std::less<>>;

/// Where code is written.
struct Scope {
  SceneSymbols* scene = nullptr;
  ClassSymbol* self = nullptr;
  /// The enclosing prefab, if there is one.
  ClassSymbol* root = nullptr;
  /// A replay or `--print`, which sees whichever scene is being played.
  bool outlives_scenes = false;
};

enum class Settling : std::uint8_t { untouched, under_way, done };

/// A var or property of `self` that an initial value reads.
struct SelfRead {
  const ValueSymbol* var;
  /// From the var's start, if it is one.
  StoredPlace place;
};

/// A var, global, id, field or parameter, or the value given to a property.
struct ValueSymbol {
  std::string name;
  SourceLocation at;
  Scope scope;
  /// Its initial value is one of these, or it has none.
  const DocNode* written = nullptr;
  const Expr* expression = nullptr;
  std::optional<TypeSyntax> stated = {};
  std::optional<Type> type = {};

  Bank bank = Bank::var;
  /// Known once every type is.
  std::uint32_t offset = 0;
  bool is_id = false;
  bool kept = false;
  bool saved = false;
  bool overridden = false;
  /// It is evaluated on every tick, and so must be pure.
  bool bound = false;

  Settling progress = Settling::untouched;
  /// The compiled initial value: a constant, else a function of `self`.
  std::vector<Slot> constant = {};
  FunctionId function = 0;

  [[nodiscard]] bool has_initial() const { return written != nullptr || expression != nullptr; }
};

struct FunctionSymbol {
  Signature signature;
  Scope scope;
  const DocNode* steps = nullptr;
  FunctionId id = 0;
  /// Its signature did not parse; calls to it are passed over.
  bool broken = false;
  std::vector<ValueSymbol*> parameters = {};
  std::optional<Type> result = {};
  Settling progress = Settling::untouched;
  /// A node's function has a place in its class's methods.
  std::optional<std::uint32_t> method = {};
  FunctionSymbol* overrides = nullptr;
};

/// A record or an event.
struct RecordSymbol {
  std::string name;
  SourceLocation at;
  std::vector<ValueSymbol*> fields = {};
  Type type = Type::error;
  EventId event = 0;
  Settling progress = Settling::untouched;
};

struct ClassSymbol {
  ClassId id = 0;
  Type type = Type::error;
  NodeKind kind = NodeKind::group;
  /// For messages: the prefab's name, the node's id, or its type.
  std::string name;
  SourceLocation at = {};
  ClassSymbol* base = nullptr;
  /// The mapping that declares it; for the stage, that of each file.
  std::vector<const DocNode*> mappings = {};
  Scope scope = {};
  bool is_prefab = false;
  bool is_stage = false;
  /// Its type is unknown, so its keys and members cannot be checked.
  bool broken = false;

  /// Its own, without its base's. A prefab's ids are among its vars.
  SymbolMap<ValueSymbol> vars = {};
  std::vector<ValueSymbol*> vars_in_order = {};
  SymbolMap<FunctionSymbol> functions = {};
  std::uint32_t method_count = 0;
  const ClassSymbol* parent = nullptr;
  std::vector<ClassSymbol*> children = {};
  std::vector<ClassSymbol*> filters = {};
  /// As in `NodeClass`, and the initial value of its `uniforms`.
  std::uint32_t shader = 0;
  ValueSymbol* uniforms = nullptr;
  /// The initial value of its `body`.
  ValueSymbol* body = nullptr;
  std::vector<ValueSymbol*> ids = {};
  ValueSymbol* root_var = nullptr;
  ValueSymbol* id_var = nullptr;

  bool members_declared = false;
  bool laid_out = false;
  bool assembled = false;
};

struct SceneSymbols {
  std::uint32_t index = 0;
  Scene* scene = nullptr;
  ClassSymbol* stage = nullptr;
  SymbolMap<ClassSymbol> prefabs;
  SymbolMap<RecordSymbol> records;
  SymbolMap<RecordSymbol> events;
  SymbolMap<ValueSymbol> buses;
  /// Names whose declaration failed, so that their uses give no more errors.
  std::vector<std::string> broken_assets;

  std::deque<ClassSymbol> all_classes;
  std::deque<ValueSymbol> all_values;
  std::deque<FunctionSymbol> all_functions;
  std::deque<RecordSymbol> all_records;

  [[nodiscard]] Scope global_scope() { return {this, stage}; }
  ValueSymbol* add_value(ValueSymbol value) { return &all_values.emplace_back(std::move(value)); }
};

}  // namespace phame
