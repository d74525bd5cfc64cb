#include "compile/code/across_scenes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/values.hpp"
#include "compile/declare/type_rules.hpp"
#include "schema/engine_globals.hpp"

namespace phame {
namespace {

Value compile_for(Body& body, SceneSymbols& scene, const std::function<Value(Body&)>& compile) {
  const Temporarily scope(body.scope, Scope{&scene, scene.stage, nullptr, true});
  const Temporarily one(body.for_one_scene, true);
  return compile(body);
}

/// The result in a scene, if the code has no mistake there.
std::optional<Value> try_in(const Body& body, SceneSymbols& scene, const std::function<Value(Body&)>& compile) {
  Diagnostics& diagnostics = body.unit.diagnostics;
  const std::size_t errors = diagnostics.size();
  Body trial = body.sibling(body.kind, body.rules);
  trial.is_trial = true;
  const Value value = compile_for(trial, scene, compile);
  const bool clean = diagnostics.size() == errors && !value.failed();
  diagnostics.truncate(std::max(errors, body.unit.lasting_errors));
  return clean ? std::optional(value) : std::nullopt;
}

bool same_constant(const Value& a, const Value& b) {
  return a.is_constant() && std::ranges::equal(a.constant, b.constant, {}, &Slot::bits, &Slot::bits);
}

void jump_if_playing(Body& body, const SceneSymbols& scene, bool when, Label target) {
  const Reg current = body.code.allocate(1);
  body.code.emit({Op::get_global, current, 0, 0, engine_global::scene});
  body.code.emit(
      {when ? Op::if_equal_k : Op::unless_equal_k, current, 0, 0, body.unit.constant(Slot::whole(scene.index))},
      target);
  body.code.release(current);
}

}  // namespace

void require_scene_of(Body& body, const ValueSymbol& global) {
  if (!body.scope.outlives_scenes || global.is_id || global.kept) return;
  const SceneSymbols& scene = *global.scope.scene;
  const Label present = body.code.label();
  jump_if_playing(body, scene, true, present);
  if (body.rules.place == rules::until.place) {
    body.code.emit({Op::answer, 0, 0, 0, 0});
  } else {
    const std::string message = fmt::format("'{}' is a var of {}, which is not the scene being played", global.name,
                                            scene.scene->path.filename().string());
    call_internal(body, Builtin::fail_operand, Type::nothing, {text_value(body, message)});
  }
  body.code.bind(present);
}

bool spans_scenes(const Body& body) {
  return body.scope.outlives_scenes && !body.for_one_scene && body.unit.scenes.size() > 1;
}

Value across_scenes(Body& body, const std::function<Value(Body&)>& compile) {
  std::vector<SceneSymbols*> scenes;
  Type common = Type::error;
  Value first;
  bool varies = false;
  for (SceneSymbols& scene : body.unit.scenes) {
    const auto value = try_in(body, scene, compile);
    if (!value) continue;
    const auto type = scenes.empty() ? value->type : unify(body.unit, common, value->type);
    if (!type) continue;
    if (scenes.empty()) first = *value;
    varies = varies || (!scenes.empty() && !same_constant(first, *value));
    common = *type;
    scenes.push_back(&scene);
  }
  // A literal stays a constant, since it may have to be a colour, a case or a scene's path.
  if (!varies) return compile_for(body, scenes.empty() ? *body.scope.scene : *scenes[0], compile);

  Value result = temporary(body, common);
  result.at = first.at;
  result.spliced = first.spliced;
  const Reg top = body.code.top();
  const Label end = body.code.label();
  // The first comes last, untested, and so also serves the scenes in which the code makes no sense.
  for (std::size_t i = scenes.size(); i-- > 0;) {
    const Label next = body.code.label();
    if (i > 0) jump_if_playing(body, *scenes[i], false, next);
    copy_to(body, result.reg, kept(body, compile_for(body, *scenes[i], compile)));
    body.code.release(top);
    if (i > 0) body.code.emit({Op::jump}, end);
    body.code.bind(next);
  }
  body.code.bind(end);
  return result;
}

}  // namespace phame
