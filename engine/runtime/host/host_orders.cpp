#include "runtime/host/host_orders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "document/doc_node.hpp"
#include "runtime/host/host_reading.hpp"
#include "runtime/host/variants.hpp"
#include "schema/builtin_events.hpp"
#include "world/nodes/properties.hpp"
#include "world/saving/value_reader.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// Takes no field that the type lacks, and gives an event's fields their defaults.
class OrderReader final : public ValueReader {
 public:
  /// Defaults may run code, so a trial leaves them out.
  enum class Use : bool { trial, real };

  OrderReader(World& world, const Scene& scene, Use use)
      : ValueReader(world, scene), types_(world.program.types), events_in_(scene), use_(use) {}

 private:
  void read_fields(Slot* out, const JsonValue& value, Type type, bool has_initial) override {
    const TypeInfo& info = types_[type];
    const bool is_event = info.kind == TypeInfo::Kind::event;
    std::vector<std::string> names;
    for (const Field& field : std::span(info.fields).subspan(is_event ? event_header_width : 0))
      names.push_back(field.name);
    for (const JsonValue& given : stored::as_object(value)) {
      if (std::ranges::find(names, given.key) == names.end())
        throw Unfit(with_fix(fmt::format("there is no field '{}'", given.key), did_you_mean(given.key, names)));
    }
    ValueReader::read_fields(out, value, type, has_initial);
  }

  [[nodiscard]] const FieldDefault* find_default(Type record, const Field& field) const override {
    if (use_ == Use::trial) return nullptr;
    const auto found = events_in_.event_defaults.find({record, field.offset});
    return found != events_in_.event_defaults.end() ? &found->second : ValueReader::find_default(record, field);
  }

  NodeId read_node(const JsonValue& /*value*/) override { throw Unfit("a host can give no node but none"); }

  const Types& types_;
  const Scene& events_in_;
  Use use_;
};

Field writable_global(const Scene& scene, std::string_view name) {
  Field field = find_global(scene, name);
  const auto is_fixed = [&](const EngineGlobal& one) { return one.index == field.offset && !one.writable; };
  const auto is_id = [&](const Scene::Global& one) { return one.field.name == name && one.is_id(); };
  require_fit(std::ranges::none_of(engine_globals, is_fixed), "it is read-only");
  require_fit(std::ranges::none_of(scene.globals, is_id), "it is a node's id");
  return field;
}

std::vector<Slot> read_global(OrderReader& reader, const Field& field, const JsonValue& order) {
  std::vector<Slot> slots = reader.read(order, field.type);
  if (field.offset == engine_global::time_scale) check_time_scale(slots[0].number);
  return slots;
}

struct Addressed {
  EventId event;
  /// The global that holds the node which it goes to.
  std::uint32_t target = engine_global::stage;
};

Addressed find_event(const Program& program, const Scene& scene, std::string_view written) {
  const std::size_t dot = written.find('.');
  const std::string_view name = written.substr(dot + 1);
  std::vector<std::string> declared;
  for (const auto& [known, event] : scene.events) {
    if (event >= builtin_events.size() && !program.events[event].broadcast) declared.push_back(known);
  }
  if (std::ranges::find(declared, name) == declared.end()) {
    throw Unfit(with_fix(fmt::format("'{}' is not among the scene's events", name),
                         scene.events.contains(name) ? "input is given with feed()" : did_you_mean(name, declared)));
  }
  Addressed found{scene.events.find(name)->second};
  if (dot == std::string_view::npos) return found;
  const Field holder = find_global(scene, written.substr(0, dot));
  require_fit(program.types.is(holder.type, TypeInfo::Kind::node), fmt::format("'{}' is not a node", holder.name));
  found.target = holder.offset;
  return found;
}

}  // namespace

void check_global(World& world, const Scene& scene, const JsonValue& order) {
  OrderReader reader(world, scene, OrderReader::Use::trial);
  read_global(reader, writable_global(scene, order.key), order);
}

void set_global(World& world, const JsonValue& order) {
  const Field field = writable_global(*world.scene, order.key);
  OrderReader reader(world, *world.scene, OrderReader::Use::real);
  std::uint32_t offset = field.offset;
  for (const Slot slot : read_global(reader, field, order))
    write_slot(world, world.stage, Bank::global, offset++, slot);
}

void check_event(World& world, const Scene& scene, const JsonValue& order) {
  const EventId event = find_event(world.program, scene, order.key).event;
  OrderReader(world, scene, OrderReader::Use::trial).read(order, world.program.events[event].type);
}

void send_event(World& world, const JsonValue& order) {
  const Addressed to = find_event(world.program, *world.scene, order.key);
  OrderReader reader(world, *world.scene, OrderReader::Use::real);
  std::vector<Slot> record = reader.read(order, world.program.events[to.event].type);
  record[0] = world.globals[to.target];
  if (record[0].flag()) world.events.emit(to.event, record);
  world.scheduler.run_queue();
}

void fail_replay(const DocNode* replay, const std::string& message) {
  RunError error(ErrorKind::replay_diverged, message, "record it again");
  if (const DocNode* inputs = replay != nullptr ? replay->find("inputs") : nullptr) error.diagnostic.at = inputs->at;
  throw RunError(std::move(error));
}

}  // namespace phame
