#include "world/world.hpp"

#include "world/events/input_events.hpp"
#include "world/input/bindings.hpp"
#include "world/nodes/tree.hpp"
#include "world/state/kept_prefabs.hpp"

namespace phame {

World::World(const Program& code, std::uint64_t seed, std::function<void(std::string_view)> printer)
    : program(code),
      print(std::move(printer)),
      heap(code.texts),
      globals(code.global_slots),
      random(seed),
      nodes(arena),
      space(nodes, heap, code.assets, &tilemaps),
      cameras(nodes, space, seed),
      overlaps(nodes, space),
      space3d(nodes, heap, code.assets),
      emitters(nodes, space, seed) {
  stage = construction.create_outside(any_node_class);
  outsider = construction.create_outside(any_node_class);
  nodes.set_clock(outsider, ClockKind::real);
  globals[engine_global::stage] = node_slot(stage);
  globals[engine_global::master_volume] = {1};
}

void World::publish() {
  globals[engine_global::tick] = Slot::whole(clocks.tick);
  globals[engine_global::time].number = clocks[ClockKind::game].now / clocks.unit_rate;
  globals[engine_global::real_time].number = clocks[ClockKind::real].now / clocks.unit_rate;
  globals[engine_global::pointer_x].number = input.pointer().x;
  globals[engine_global::pointer_y].number = input.pointer().y;
}

void World::enter_scene(std::uint32_t index, Vec2 stage_size) {
  const bool is_first = scene == nullptr;
  scene = &program.scenes[index];
  globals.resize(program.global_slots);
  globals[engine_global::scene] = Slot::whole(index);
  globals[engine_global::paused] = Slot::of(false);
  globals[engine_global::time_scale] = {1};
  globals[engine_global::gravity_x] = {0};
  globals[engine_global::gravity_y] = {usual_gravity};
  clocks.tick_rate = scene->window.tick_rate;
  if (is_first) clocks.unit_rate = clocks.tick_rate;
  publish();

  bind_actions(*this);
  space.set_stage(stage, stage_size);
  invalidate_indexes();
}

void World::build_scene(std::uint32_t index, Vec2 stage_size) {
  enter_scene(index, stage_size);
  rename_kept_prefabs(*this);
  construction.build_scene(*scene);
}

void World::end_scripts() {
  // What the defers start would outlive the scene, so it is cancelled in turn, before it has run.
  for (bool again = true; again;) {
    children_first(nodes, stage, [this](NodeId node) { coroutines.cancel_owned_by(node); });
    again = coroutines.has_cancelled();
    coroutines.unwind_cancelled();
  }
  events.discard_queue();
}

void World::clear_scene() {
  end_scripts();
  sounds.end_scene();
  bodies.end_scene();
  remove_children(*this, stage);
  effects.note_left(stage);
  events.forget_listeners(true);
  input.clear_nodes();
  binds.evaluate();
  for (const Scene::Global& global : scene->globals) {
    if (!global.kept) std::fill_n(&globals[global.field.offset], program.types[global.field.type].width, Slot{});
  }
}

void World::renew_limits() {
  spent = {};
  nodes.effort().start_afresh();
}

void World::advance(const std::function<void()>& before_input) {
  renew_limits();
  requests.copied.clear();
  ++clocks.tick;
  const double units = clocks.unit_rate / clocks.tick_rate;
  clocks[ClockKind::real].advance(units);
  clocks[ClockKind::game].advance(is_paused(ClockKind::game) ? 0 : time_scale() * units);
  publish();
  nodes.begin_tick();
  scheduler.begin_tick();
  sounds.voices().forget_commands();

  before_input();
  deliver_input(*this);
  bodies.hold();
  move_nodes(*this);
  bodies.put_back();
  models.advance();
  tweens.advance();
  clips.advance();
  bodies.advance();
  platforms.advance();
  invalidate_indexes();
  emitters.advance(is_paused(ClockKind::game) ? 0 : dt(ClockKind::game), dt(ClockKind::real));
  sounds.advance();
  scheduler.run_queue();
  scheduler.wake_sleepers();
  scheduler.wake_tickers();
  untils.test_and_resume();
  scheduler.expire_timeouts();
}

void World::invalidate_indexes() {
  overlaps.invalidate();
  if (nodes.has_3d()) overlaps3d.invalidate();
}

void World::forget_indexes() {
  for (NodeId node = 1; node < nodes.end(); ++node) nodes.stop_watching(node, watch::properties | watch::children);
  invalidate_indexes();
}

void World::take_over(Voices heard) {
  forget_indexes();
  for (NodeId node = 1; node < nodes.end(); ++node) nodes.snap(node);
  heard.restore(sounds.voices());
  sounds.voices() = std::move(heard);
  sounds.end_tick();
}

void World::settle() {
  ui.stretch();
  binds.evaluate();
  map_children.refill();
  if (ui.needs_settling(is_paused(ClockKind::game))) ui.settle();
  platforms.settle();
  cameras.update(dt(ClockKind::game), dt(ClockKind::real), is_paused(ClockKind::game));
  if (ui.is_shown()) ui.settle_hover();
  canvases.draw();
  clips.forget_removed();
  models.forget_removed();
  emitters.settle();
  sounds.end_tick();
  space3d.geometries().tidy();
  effects.settle();
  nodes.compact();
  instances.compact(nodes, false);
  collector.collect_if_due();
}

void World::finish_tick() {
  scheduler.run_queue();
  sounds.end_tick();
}

}  // namespace phame
