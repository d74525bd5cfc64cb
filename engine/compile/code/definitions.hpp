#pragma once

#include "compile/declare/unit.hpp"

// Compiles each kind of definition. Those that others depend on are compiled when they are first needed.

namespace phame {

/// Its stated type, else that of its initial value.
Type type_of(Unit& unit, ValueSymbol& symbol);
void compile_initial(Unit& unit, ValueSymbol& symbol);
/// Gives a global another initial value, of the type that it has.
void override_initial(Unit& unit, ValueSymbol& global, const DocNode& value);

/// Throws `Abandoned` if too many definitions are waiting for one another.
void check_inference_depth(Unit& unit, SourceLocation at);

void settle_record(Unit& unit, RecordSymbol& record);
void settle_event(Unit& unit, RecordSymbol& event);
/// Throws `Abandoned` if the scene has no event of that name.
RecordSymbol& event_named(Unit& unit, const SceneSymbols& scene, const DocNode& name);

/// Its stated result, else the one that its steps give. `at` is the call that asks.
Type result_of(Unit& unit, FunctionSymbol& function, SourceLocation at);
void compile_function(Unit& unit, FunctionSymbol& function);
void check_override(Unit& unit, FunctionSymbol& function);

FunctionId compile_script(Unit& unit, const Scope& scope, const DocNode& steps);
Handler compile_handler(Unit& unit, const Scope& scope, const DocNode::Entry& entry);
FunctionId compile_draw(Unit& unit, const Scope& scope, const DocNode& steps);
/// Throws `Abandoned`.
Bind compile_bind(Unit& unit, const Scope& scope, const DocNode::Entry& entry);
/// Prints the value of an expression.
FunctionId compile_printed(Unit& unit, const Scope& scope, const DocNode& expression);

}  // namespace phame
