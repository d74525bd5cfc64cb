#pragma once

#include <functional>
#include <string_view>

#include "compile/code/places.hpp"
#include "schema/verbs.hpp"

namespace phame {

/// A mapping with one verb. Its required options are there.
struct Step {
  const DocNode& mapping;
  const DocNode& verb;
  const DocNode& value;

  [[nodiscard]] const DocNode* option(std::string_view name) const { return mapping.find(name); }
};

/// One step or a list of them, with locals and defers of their own.
void compile_block(Body& body, const DocNode& steps);
/// All the steps of a function or coroutine, and its end. Returns whether that end can be reached.
bool compile_whole(Body& body, const DocNode& steps);
void compile_statement(Body& body, const DocNode& scalar);

/// Declares the name in an option such as `as`, if it is there, for a value in the topmost registers.
void declare_option(Body& body, const DocNode* name, const Value& value, bool read_only = false);
/// Compiles a step that holds no other steps, for each scene if it is a replay's. Returns its result, if it has one.
Value simple_step(Body& body, const std::function<Value(Body&)>& compile);
/// The property or var that a key of `tween` or `bind` names. `verb` is "tweened" or "bound". Throws `Abandoned`.
Place driven_place(Body& body, const DocNode& key, std::string_view verb);

/// Emits code that runs when the innermost block ends, however it ends.
void defer_code(Body& body, const std::function<void()>& compile);

inline const Value no_result{Type::nothing};

namespace verb {
#define PHAME_DECLARE(id, ...) void id(Body& body, const Step& step);
PHAME_VERBS(PHAME_DECLARE)
#undef PHAME_DECLARE
}  // namespace verb

}  // namespace phame
