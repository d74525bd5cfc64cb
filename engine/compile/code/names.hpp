#pragma once

#include <string_view>

#include "compile/code/places.hpp"

namespace phame {

/// What a name, member or index stands for; any other expression gives its value. Throws `Abandoned`.
Place place_of(Body& body, const Expr& expr);

Value self_value(Body& body);
Value root_value(Body& body);
Value stage_value(Body& body);

/// Whether a local, var or global has this name here.
bool names_variable(const Body& body, std::string_view name);
/// The scene's, or a replay's own. Null if there is none.
FunctionSymbol* find_global_function(const Body& body, std::string_view name);
/// The node, if the name is the id of one.
std::optional<Value> render_texture_named(Body& body, std::string_view name);

/// For a bare name that `self` or `root` has and the author's globals have too.
[[noreturn]] void fail_ambiguous(Body& body, const Expr& expr, std::string_view owner, SourceLocation global);

}  // namespace phame
