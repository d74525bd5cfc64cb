#include "world/nodes/construction.hpp"

#include <algorithm>
#include <span>

#include "world/nodes/properties.hpp"
#include "world/nodes/tree.hpp"
#include "world/pictures/frames.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

[[noreturn]] void fail_too_early(std::string fix) {
  throw RunError(ErrorKind::read_before_initialised, "this is read before it is initialised", std::move(fix));
}

[[noreturn]] void fail_later_node() {
  fail_too_early("globals, then nodes, get their values in file order: move that node up, or use bind or a script");
}

/// A row or column is measured by its children, which get their values after it.
void need_contents(const NodeStore& nodes, NodeId node) {
  const Slot* size = nodes.look(node) + look_offset("size");
  if (!is_layout(nodes.kind(node)) || !size[0].is(Tag::unset) || !size[1].is(Tag::unset)) return;
  children_first(nodes, node, [&](NodeId within) {
    const std::span look(nodes.look(within), look_size(nodes.kind(within)));
    if (within != node && std::ranges::any_of(look, [](Slot slot) { return slot.is(Tag::uninitialised); }))
      fail_too_early(
          "its size follows from its children, which get their values after it: use origin, bind or a script");
  });
}

void settle_clock(NodeStore& nodes, NodeId node) {
  const bool asks = nodes.look(node)[look_offset("clock")].flag();
  if (!asks && nodes.record(nodes.parent(node)).clock != ClockKind::real) return;
  nodes.set_clock(node, ClockKind::real);
  if (!asks) nodes.writable_look(node)[look_offset("clock")] = Slot::whole(static_cast<std::uint32_t>(ClockKind::real));
}

}  // namespace

class Construction::Depth {
 public:
  explicit Depth(Construction& construction) : owner_(construction), running_(construction.running_.size()) {
    ++owner_.depth_;
  }
  ~Depth() {
    --owner_.depth_;
    owner_.running_.resize(running_);
  }
  Depth(const Depth&) = delete;
  Depth& operator=(const Depth&) = delete;

 private:
  Construction& owner_;
  std::size_t running_;
};

const NodeSeed& Construction::seed_of(ClassId class_id) {
  if (class_id >= seeds_.size()) seeds_.resize(world_.program.classes.size());
  NodeSeed& seed = seeds_[class_id];
  if (seed.look == 0) {
    const NodeClass& made = world_.program.classes[class_id];
    seed = {made.kind, class_id, made.properties.columns, world_.arena.allocate(made.properties.look.size())};
    std::ranges::copy(made.properties.look, world_.arena.at(seed.look));
    resolve_frame(world_, made.kind, world_.arena.at(seed.look));
  }
  return seed;
}

NodeId Construction::create_bare(ClassId class_id, NodeId parent) {
  const NodeClass& made = world_.program.classes[class_id];
  NodeSeed seed = seed_of(class_id);
  if (!made.initial_vars.empty()) {
    seed.vars = world_.arena.allocate(made.initial_vars.size());
    std::ranges::copy(made.initial_vars, world_.arena.at(seed.vars));
  }
  return world_.nodes.create(seed, parent);
}

void Construction::enlist(NodeId node) {
  const NodeStore& nodes = world_.nodes;
  const NodeClass& made = world_.class_of(node);
  if (made.kind == NodeKind::movie_clip) world_.clips.add(node);
  if (is_of_model(made.kind)) world_.models.add(node);
  if (nodes.on_stage(node)) {
    for (const ClassId prefab : made.prefabs) world_.instances.add(prefab, node);
    if (!made.handlers.empty()) world_.events.add_listener(node);
    if (made.kind == NodeKind::camera) world_.cameras.add(node);
    if (is_ui(made.kind)) world_.ui.add(node);
    world_.ui.note_change(nodes, nodes.parent(node));
    if (made.kind == NodeKind::particles) world_.emitters.add(node);
    if (!made.draws.empty()) world_.canvases.add(node);
    if (made.kind == NodeKind::render_texture) world_.effects.add_render_texture(node);
    if (is_filter(made.kind)) world_.effects.add_filter(node);
  } else {
    world_.collector.note_removed();
  }
}

NodeId Construction::create(ClassId class_id, NodeId parent, NodeId root) {
  check_limit(++world_.spent.spawns, limits::spawns);
  const NodeClass& made = world_.program.classes[class_id];
  NodeStore& nodes = world_.nodes;
  if (is_3d(made.kind) != holds_3d(nodes.kind(parent)) && !is_filter(made.kind)) fail_misplaced(made);
  const NodeId node = create_bare(class_id, parent);
  nodes.record(node).awaits_initialising = true;
  if (made.root_var) *world_.arena.at(nodes.vars(node) + *made.root_var) = node_slot(root);
  if (made.id) store_slot(world_, root, made.id->bank, made.id->offset, node_slot(node));
  enlist(node);
  if (made.kind == NodeKind::model) world_.models.give_parts(node);
  create_children(node, made, root);
  return node;
}

NodeId Construction::create_outside(ClassId class_id) {
  const NodeId node = create(class_id, 0);
  world_.nodes.record(node).awaits_initialising = false;
  return node;
}

void Construction::create_children(NodeId node, const NodeClass& made, NodeId root) {
  if (!made.filters.empty()) {
    const Slot list = world_.heap.make_list(made.filters.size());
    world_.nodes.writable_look(node)[look_offset("filters")] = list;
    for (const NodeClass::Child& filter : made.filters) {
      const Slot one = node_slot(create(filter.class_id, node, filter.rooted_here ? node : root));
      world_.heap.append(list, &one, 1);
    }
  }
  for (const NodeClass::Child& child : made.children) create(child.class_id, node, child.rooted_here ? node : root);
}

void Construction::list_parents_first(NodeId node) {
  pending_.push_back(node);
  for (const NodeId filter : world_.effects.filters_owned_by(node)) list_parents_first(filter);
  if (world_.nodes.kind(node) == NodeKind::tilemap) world_.map_children.create(node);
  for (const NodeId child : world_.nodes.children(node)) {
    if (child != 0) list_parents_first(child);
  }
}

void Construction::initialise(NodeId top) {
  const std::size_t first = pending_.size();
  list_parents_first(top);
  give_values_from(first);
  start_behaviour(first);
}

void Construction::dress_stage(const Scene& scene) {
  NodeStore& nodes = world_.nodes;
  const NodeId stage = world_.stage;
  const NodeClass& made = world_.program.classes[scene.stage];
  nodes.record(stage).class_id = scene.stage;
  std::ranges::copy(made.properties.look, nodes.writable_look(stage));
  for (int i = 0; i < column_count_2d; ++i) nodes.column(static_cast<Column>(i))[stage] = made.properties.columns[i];
  world_.events.add_listener(stage);
}

void Construction::build_scene(const Scene& scene) {
  const NodeId stage = world_.stage;
  dress_stage(scene);
  create_children(stage, world_.class_of(stage), 0);

  list_parents_first(stage);
  initialise_globals(scene);
  give_values_from(1);
  start_behaviour(0);
}

void Construction::initialise_globals(const Scene& scene) {
  const Depth depth(*this);
  const auto is_due = [this](const Scene::Global& global) {
    return !global.is_id() && !world_.lasting.has_value(global);
  };
  for (const Scene::Global& global : scene.globals) {
    if (!is_due(global)) continue;
    std::fill_n(&world_.globals[global.field.offset], world_.program.types[global.field.type].width,
                Slot::marker(Tag::uninitialised));
  }
  for (const Scene::Global& global : scene.globals) {
    if (!is_due(global)) continue;
    const std::span<const Slot> value =
        global.initial.empty() ? world_.interpreter.call(global.function, world_.stage) : global.initial;
    std::ranges::copy(value, &world_.globals[global.field.offset]);
    if (global.kept) world_.lasting.adopt(scene, global);
  }
}

void Construction::give_values_from(std::size_t first) {
  for (std::size_t i = first; i < pending_.size(); ++i) {
    give_values(pending_[i]);
    if (world_.nodes.kind(pending_[i]) == NodeKind::tilemap) list_late_children(i);
  }
}

void Construction::list_late_children(std::size_t index) {
  const NodeId map = pending_[index];
  const std::ptrdiff_t end = std::ssize(pending_);
  for (const NodeId child : world_.map_children.create(map)) list_parents_first(child);
  if (end == std::ssize(pending_)) return;
  const auto is_within_map = [&](NodeId node) {
    while (node != 0 && node != map) node = world_.nodes.parent(node);
    return node == map;
  };
  const auto listed = pending_.begin() + end;
  std::rotate(std::find_if_not(pending_.begin() + static_cast<std::ptrdiff_t>(index), listed, is_within_map), listed,
              pending_.end());
}

void Construction::place_on_map(NodeId node) {
  // Its vars come later, so that one that remembers its position gets the final one.
  for (const Initialiser& initialiser : world_.class_of(node).initialisers) {
    const StoredPlace& place = initialiser.place;
    const bool places = place.bank == Bank::column && static_cast<Column>(place.offset) != Column::z;
    if (places || place.covers(Bank::look, look_offset("origin"))) run(node, initialiser);
  }
  need_shape(node, false);
  world_.map_children.place(node);
}

void Construction::give_values(NodeId node) {
  NodeStore& nodes = world_.nodes;
  const bool is_from_map = world_.map_children.awaits_placing(node);
  if (is_from_map) world_.map_children.give_values(node);
  nodes.record(node).awaits_initialising = false;
  const std::vector<Initialiser>& initialisers = world_.class_of(node).initialisers;
  if (!initialisers.empty() || is_from_map) {
    nodes.record(node).initialising = true;
    if (!nodes.look(node)[look_offset("clock")].is(Tag::uninitialised)) settle_clock(nodes, node);
    // A `with` that gives the text leaves it unbound.
    const auto bound = std::ranges::find_if(
        initialisers, [&](const Initialiser& one) { return one.bound && is_wanted(node, one, 0); });
    if (is_from_map) place_on_map(node);
    for (const Initialiser& initialiser : initialisers) {
      if (!initialiser.bound) run(node, initialiser);
    }
    if (bound != initialisers.end()) start_bound_text(node, *bound);
    nodes.record(node).initialising = false;
  }
  settle_clock(nodes, node);
  if (nodes.kind(node) == NodeKind::movie_clip) world_.clips.start(node);
  if (nodes.kind(node) == NodeKind::model) start_model(node);
}

void Construction::start_model(NodeId node) {
  const std::vector<Initialiser>& initialisers = world_.class_of(node).initialisers;
  const auto named = std::ranges::find(initialisers, "animation", &Initialiser::name);
  blame(named != initialisers.end() ? named->at : SourceLocation(), [&] { world_.models.start(node); });
}

void Construction::start_bound_text(NodeId node, const Initialiser& initialiser) {
  try {
    run(node, initialiser);
  } catch (const RunError&) {
    // It is a bind, so it may read what later nodes or scripts set. If it still fails in phase 6, that is reported.
    store_slot(world_, node, initialiser.place.bank, initialiser.place.offset, {});
    late_texts_.push_back({node, &initialiser});
  }
  world_.binds.start(node, {initialiser.name, initialiser.at, initialiser.place, initialiser.function});
}

void Construction::start_behaviour(std::size_t first) {
  for (; first == 0 && !late_texts_.empty(); late_texts_.pop_back()) {
    const auto [node, text] = late_texts_.back();
    try {
      store_slot(world_, node, text->place.bank, text->place.offset, world_.interpreter.call(text->function, node)[0]);
    } catch (const RunError&) {
      continue;
    }
  }
  for (std::size_t i = first; i < pending_.size(); ++i) {
    const NodeId node = pending_[i];
    if (!world_.nodes.on_stage(node)) continue;
    const NodeClass& made = world_.class_of(node);
    world_.platforms.note_made(node);
    if (world_.program.has_bodies) world_.bodies.note_made(node);
    for (const Bind& bind : made.binds) world_.binds.start(node, bind);
    for (const FunctionId script : made.scripts) world_.scheduler.enqueue(world_.coroutines.make(script, node));
  }
  pending_.resize(first);
}

bool Construction::is_wanted(NodeId node, const Initialiser& initialiser, std::uint32_t component) const {
  const StoredPlace& place = initialiser.place;
  return (place.bank == Bank::var || (initialiser.overridden >> component & 1U) == 0) &&
         stored_slot(world_, node, place.bank, place.offset + component).is(Tag::uninitialised);
}

void Construction::run(NodeId node, const Initialiser& initialiser) {
  const StoredPlace& place = initialiser.place;
  bool wanted = false;
  for (std::uint32_t i = 0; i < place.width; ++i) wanted = wanted || is_wanted(node, initialiser, i);
  if (!wanted) return;
  const Depth depth(*this);
  running_.push_back({node, &initialiser});
  const std::span<const Slot> value = world_.interpreter.call(initialiser.function, node);
  blame(initialiser.at, [&] {
    for (std::uint32_t i = 0; i < place.width; ++i) {
      if (is_wanted(node, initialiser, i)) store_slot(world_, node, place.bank, place.offset + i, value[i]);
    }
  });
}

void Construction::need(NodeId node, Bank bank, std::uint32_t offset) {
  if (bank != Bank::global && world_.nodes.record(node).awaits_initialising) fail_later_node();
  if (!stored_slot(world_, node, bank, offset).is(Tag::uninitialised)) return;
  if (bank == Bank::global) fail_too_early("globals get their values in file order: move this one up");
  for (const Initialiser& initialiser : world_.class_of(node).initialisers) {
    if (!initialiser.place.covers(bank, offset) || !is_wanted(node, initialiser, offset - initialiser.place.offset))
      continue;
    if (std::ranges::find(running_, Running{node, &initialiser}) != running_.end()) break;
    run(node, initialiser);
    return;
  }
  fail_too_early("its initial value needs itself, in a circle");
}

void Construction::need_derived(NodeId node, const DerivedProperty& property) {
  if (!property.stored && world_.nodes.kind(node) != NodeKind::tilemap) return;
  for (std::uint32_t i = 0; property.stored && i < property.width; ++i) {
    // Half of a size may be read while the other is being worked out.
    const bool half = property.offset == look_offset("size") && !world_.nodes.record(node).awaits_initialising;
    if (!half) need(node, Bank::look, property.offset + i);
  }
  need_shape(node, false);
  if (property.offset == look_offset("size")) need_contents(world_.nodes, node);
}

void Construction::need_for(Builtin builtin, std::uint32_t arguments, std::uint32_t count) {
  if (builtin < Builtin::to_stage || builtin > Builtin::to_screen) return;
  for (std::uint32_t i = 0; i < count; ++i) {
    const Slot argument = *world_.arena.at(arguments + i);
    if (!argument.is(Tag::node)) continue;
    if (world_.nodes.record(argument.index()).awaits_initialising) fail_later_node();
    need_shape(argument.index(), true);
  }
}

void Construction::need_shape(NodeId node, bool placed) {
  if (!world_.nodes.record(node).initialising) return;
  for (const Initialiser& initialiser : world_.class_of(node).initialisers) {
    const StoredPlace& place = initialiser.place;
    const bool sizes =
        place.bank == Bank::look && (place.offset <= look_offset("size") + 1 ||
                                     place.offset >= static_cast<std::uint32_t>(look_size(NodeKind::group)));
    const auto column = static_cast<Column>(place.offset);
    const bool is_speed = column >= Column::velocity_x && column <= Column::spin;
    const bool places =
        placed && place.bank == Bank::column && (is_3d(world_.nodes.kind(node)) ? !is_speed : column <= Column::y);
    if ((sizes || places) && std::ranges::find(running_, Running{node, &initialiser}) == running_.end())
      run(node, initialiser);
  }
  if (world_.nodes.kind(node) == NodeKind::movie_clip) world_.clips.start(node);
}

}  // namespace phame
