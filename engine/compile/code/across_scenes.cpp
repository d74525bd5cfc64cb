#include "compile/code/across_scenes.hpp"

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

/// The result's type in a scene, if the code has no mistake there.
std::optional<Type> try_in(const Body& body, SceneSymbols& scene, const std::function<Value(Body&)>& compile) {
  Diagnostics& diagnostics = body.unit.diagnostics;
  const std::size_t errors = diagnostics.size();
  Body trial = body.sibling(body.kind, body.rules);
  const Type type = compile_for(trial, scene, compile).type;
  const bool clean = diagnostics.size() == errors && type != Type::error;
  diagnostics.truncate(errors);
  return clean ? std::optional(type) : std::nullopt;
}

}  // namespace

bool spans_scenes(const Body& body) {
  return body.scope.outlives_scenes && !body.for_one_scene && body.unit.scenes.size() > 1;
}

Value across_scenes(Body& body, const std::function<Value(Body&)>& compile) {
  std::vector<SceneSymbols*> scenes;
  Type common = Type::error;
  for (SceneSymbols& scene : body.unit.scenes) {
    auto type = try_in(body, scene, compile);
    if (type && !scenes.empty()) type = unify(body.unit, common, *type);
    if (!type) continue;
    common = *type;
    scenes.push_back(&scene);
  }
  if (scenes.size() <= 1) return compile_for(body, scenes.empty() ? *body.scope.scene : *scenes[0], compile);

  const Value result = temporary(body, common);
  const Reg top = body.code.top();
  const Label end = body.code.label();
  // The first comes last, untested, and so also serves the scenes in which the code makes no sense.
  for (std::size_t i = scenes.size(); i-- > 0;) {
    const Label next = body.code.label();
    if (i > 0) {
      const Reg current = body.code.allocate(1);
      body.code.emit({Op::get_global, current, 0, 0, engine_global::scene});
      body.code.emit({Op::unless_equal_k, current, 0, 0, body.unit.constant(Slot::whole(scenes[i]->index))}, next);
    }
    copy_to(body, result.reg, kept(body, compile_for(body, *scenes[i], compile)));
    body.code.release(top);
    if (i > 0) body.code.emit({Op::jump}, end);
    body.code.bind(next);
  }
  body.code.bind(end);
  return result;
}

}  // namespace phame
