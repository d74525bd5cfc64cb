#include "world/state/state_hash.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/hasher.hpp"
#include "world/input/bindings.hpp"
#include "world/nodes/properties.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;
using State = Coroutine::State;

class StateHasher {
 public:
  StateHasher(const World& world, const Sources& sources) : world_(world), program_(world.program), sources_(sources) {}

  std::uint64_t digest() {
    hasher_.add(world_.clocks.tick);
    hasher_.add(world_.clocks[ClockKind::game].now);
    hasher_.add(world_.time_scale());
    add_count(world_.is_paused(ClockKind::game) ? 1 : 0);
    for (const std::uint64_t word : world_.random.state()) hasher_.add(word);
    world_.input.hash(hasher_);
    hash_bindings(world_, hasher_);
    world_.ui.hash(hasher_);
    world_.cameras.hash(hasher_);
    world_.emitters.hash(hasher_);
    world_.platforms.hash(hasher_);
    world_.bodies.hash(hasher_);
    world_.sounds.voices().hash(hasher_, world_.arena);
    if (const double volume = world_.globals[engine_global::master_volume].number; volume != 1) hasher_.add(volume);
    for (const Scene::Global& global : world_.scene->globals) {
      if (!global.is_id()) add_field(global.field, world_.globals.data());
    }
    add_binds();
    add_coroutines();
    add_tree(world_.stage);
    // Hashing one may reach more.
    for (std::size_t i = 0; i < removed_.size(); ++i) add_tree(removed_[i]);  // NOLINT(modernize-loop-convert)
    return hasher_.digest();
  }

 private:
  struct Pending {
    const Slot* value;
    Type type;
  };

  void add_count(std::size_t count) { hasher_.add(static_cast<std::uint64_t>(count)); }

  void add_place(SourceLocation at) {
    const LineAndColumn place = sources_.line_and_column(at);
    add_count(place.line);
    add_count(place.column);
  }

  void add_node_name(NodeId node) {
    hasher_.add(world_.nodes.record(node).serial);
    if (node != 0 && !world_.nodes.on_stage(node) && seen_.insert(node).second) removed_.push_back(node);
  }

  /// Not by recursion, since values nest to any depth.
  void add_value(const Slot* value, Type type) {
    for (pending_ = {{value, type}}; !pending_.empty();) {
      const Pending next = pending_.back();
      pending_.pop_back();
      add_outside(next.value, next.type);
    }
  }

  /// Values share their parts, so a small heap can hold 2^100 of them. Past a point only their lengths are hashed.
  bool can_afford(std::uint64_t values) { return (values_ += values) <= 2 * limits::list_length.most; }

  void add_outside(const Slot* value, Type type) {
    const TypeInfo& info = program_.types[type];
    const std::uint32_t width = program_.types[info.element].width;
    if (is_numeric(type)) {
      for (std::uint32_t i = 0; i < info.width; ++i) hasher_.add(value[i].number);
    } else if (info.kind == Kind::list) {
      const std::vector<Slot>& items = world_.heap.list(*value).items;
      add_count(items.size());
      if (!can_afford(items.size())) return;
      for (std::size_t i = 0; i < items.size(); i += width) pending_.push_back({&items[i], info.element});
    } else if (info.kind == Kind::map) {
      const MapObject& map = world_.heap.map(*value);
      add_count(map.positions.size());
      if (!can_afford(map.positions.size() * (width + 1))) return;
      for (std::size_t i = 0; i < map.keys.size(); ++i) {
        if (!map.keys[i].is(Tag::unset))
          pending_.insert(pending_.end(), {{&map.keys[i], Type::text}, {&map.items[i * width], info.element}});
      }
    } else if (info.has_fields()) {
      for (const Field& field : info.fields) {
        if (!field.name.empty()) pending_.push_back({value + field.offset, field.type});
      }
    } else if (info.kind == Kind::node || type == Type::voice) {
      add_node_name(value->index());
    } else if (type == Type::geometry) {
      hasher_.add(value->is(Tag::list) ? world_.heap.list(*value).items[0].number : value->number);
    } else if (type == Type::task) {
      add_count(!value->flag() ? 0 : world_.coroutines[value->index()].state == State::done ? 1 : 2);
    } else if (type != Type::text || can_afford(world_.heap.text(*value).size() / sizeof(Slot))) {
      word_.clear();
      append_value(word_, world_, value, type);
      hasher_.add(word_);
    }
  }

  void add_field(const Field& field, const Slot* base) {
    hasher_.add(field.name);
    add_value(base + field.offset, field.type);
  }

  void add_property(NodeId node, PlacedProperty property) {
    const Property& row = *property.row;
    if (row.storage == Storage::computed) return;
    const bool in_column = row.storage == Storage::column;
    const PropertyValues& defaults = default_properties(world_.nodes.kind(node));
    const Slot* usual = (in_column ? defaults.columns.data() : defaults.look.data()) + property.offset;
    std::array<Slot, 4> value{};
    bool differs = false;
    for (int i = 0; i < builtin_width(row.type); ++i) {
      value[i] = stored_slot(world_, node, in_column ? Bank::column : Bank::look, property.offset + i);
      differs = differs || value[i].bits() != usual[i].bits();
    }
    if (!differs) return;
    hasher_.add(row.name);
    add_value(value.data(), row.type);
  }

  void add_tree(NodeId node) {
    const NodeStore& nodes = world_.nodes;
    const NodeClass& made = world_.class_of(node);
    hasher_.add(made.name);
    hasher_.add(nodes.record(node).serial);
    for_each_property(nodes.kind(node), [&](PlacedProperty property) { add_property(node, property); });
    if (nodes.kind(node) == NodeKind::movie_clip) world_.clips.hash(node, hasher_);
    if (nodes.kind(node) == NodeKind::tilemap) world_.tilemaps.hash(node, hasher_);
    if (nodes.kind(node) == NodeKind::model) world_.models.hash(node, hasher_);
    for (const Field& var : made.vars) add_field(var, world_.arena.at(nodes.vars(node)));
    for (const NodeId filter : world_.effects.filters_owned_by(node)) add_tree(filter);
    add_count(nodes.child_count(node));
    for (const NodeId child : nodes.children(node)) {
      if (child != 0) add_tree(child);
    }
  }

  void add_binds() {
    for (const Binds::Active& bind : world_.binds.active()) {
      add_node_name(bind.self);
      add_place(bind.at);
      for (std::uint32_t id = bind.chain; id != 0; id = world_.drivers[id].next_in_chain)
        add_node_name(world_.drivers[id].node);
    }
  }

  void add_frame(std::uint32_t frame, std::uint32_t pc) {
    // The instruction before a saved pc belongs to the step that waits, or to the call.
    add_place(program_.origins[pc - 1].at);
    const Function& function = program_.function_at(pc);
    for (const Function::Local& local : function.locals) {
      if (local.begin < pc && pc <= local.end) add_field(local.field, world_.arena.at(frame));
    }
  }

  void add_coroutine(CoroutineId id) {
    const Coroutine& coroutine = world_.coroutines[id];
    add_node_name(coroutine.owner);
    for (WayBack at{coroutine.frame, coroutine.pc}; at.frame != 0; at = WayBack::of(*world_.arena.at(at.frame))) {
      add_frame(at.frame, at.pc);
    }
    if (coroutine.state == State::listening) add_node_name(world_.events.line_of(coroutine.waits_on).node);
    if (coroutine.state == State::sleeping || coroutine.state == State::tweening) hasher_.add(coroutine.exact_end);
    if (coroutine.state != State::tweening) return;
    for (std::uint32_t driver = coroutine.waits_on; driver != 0; driver = world_.drivers[driver].next_in_chain) {
      const Drivers::Motion& motion = world_.drivers.motions()[driver];
      add_node_name(world_.drivers[driver].node);
      for (const double number : {motion.from, motion.to, world_.tweens.timeline(motion.timeline).start})
        hasher_.add(number);
    }
  }

  /// In the order in which their waits began, which is the order in which they would resume.
  void add_coroutines() {
    std::vector<Waiting> waiting;
    for (CoroutineId id = 1; id < world_.coroutines.pool().end(); ++id) {
      const Coroutine& coroutine = world_.coroutines[id];
      // A replay is not part of the game.
      if (coroutine.ticket != 0 && coroutine.owner != world_.outsider) waiting.push_back({coroutine.ticket, id});
    }
    std::ranges::sort(waiting, {}, &Waiting::ticket);
    for (const Waiting& one : waiting) add_coroutine(one.coroutine);
  }

  const World& world_;
  const Program& program_;
  const Sources& sources_;
  Hasher hasher_;
  std::uint64_t values_ = 0;
  std::vector<Pending> pending_;
  std::string word_;
  std::vector<NodeId> removed_;
  std::unordered_set<NodeId> seen_;
};

}  // namespace

std::uint64_t hash_state(const World& world, const Sources& sources) { return StateHasher(world, sources).digest(); }

}  // namespace phame
