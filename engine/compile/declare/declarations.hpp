#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "compile/declare/unit.hpp"

// The passes that turn a scene's files into a Scene, in the order in which they run. `roots` are the files' mappings.

namespace phame {

using Roots = std::span<const DocNode* const>;

void read_window(Unit& unit, SceneSymbols& scene, Roots roots);
void declare_assets(Unit& unit, SceneSymbols& scene, Roots roots);
/// The built-in events, the actions, the author's events, and the records.
void declare_events_and_records(Unit& unit, SceneSymbols& scene, Roots roots);
/// The prefabs and the stage's nodes, with their ids.
void declare_nodes(Unit& unit, SceneSymbols& scene, Roots roots);
/// A class's vars and functions; for the stage, the globals.
void declare_members(Unit& unit, ClassSymbol& owner);
/// Replaces `Unit::replay_functions` with those of the mapping, which may be null.
void declare_replay_functions(Unit& unit, const Scope& scope, const DocNode* mapping);
/// Gives the globals their places and initial values.
void assemble_globals(Unit& unit, SceneSymbols& scene);
/// Gives a class's vars their places.
void lay_out_class(Unit& unit, ClassSymbol& symbol);
/// Fills in the NodeClass, compiling its properties, scripts, handlers and binds.
void assemble_class(Unit& unit, ClassSymbol& symbol);

/// The vars or fields in a mapping of `name as type: value`.
std::vector<ValueSymbol*> read_declarations(Unit& unit, const Scope& scope, const DocNode* mapping);
/// Throws `Abandoned` unless the key is a name that starts with a capital.
std::string capitalised_name(Unit& unit, const DocNode& key, std::string_view what);
/// The asset of that type that a name or a path stands for. Throws `Abandoned` if there is none.
Slot asset_named(Unit& unit, SceneSymbols& scene, Type type, const std::string& word, SourceLocation at);
/// A YAML value that must be known at load. Throws `Abandoned` if it is not.
std::vector<Slot> read_constant(Unit& unit, SceneSymbols& scene, const DocNode& node, Type type);

}  // namespace phame
