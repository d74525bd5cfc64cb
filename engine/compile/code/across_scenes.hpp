#pragma once

#include <functional>

#include "compile/code/body.hpp"

// A replay outlives its scene, and the same name may mean something else in the next. So each of its expressions and
// simple steps is compiled once for every scene in which it makes sense, and the scene being played picks the copy.

namespace phame {

/// Whether the code here must go through `across_scenes`.
bool spans_scenes(const Body& body);

/// `compile` emits the code for the scene in its body's scope. It returns a value of the type `nothing` if it has no
/// result, and does not throw.
Value across_scenes(Body& body, const std::function<Value(Body&)>& compile);

/// Before a replay uses a global: it fails if the var's scene is not being played, and an `until` does not hold.
void require_scene_of(Body& body, const ValueSymbol& global);

}  // namespace phame
