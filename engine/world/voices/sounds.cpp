#include "world/voices/sounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/hasher.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/builtin_events.hpp"
#include "schema/voice.hpp"
#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/nodes/properties.hpp"
#include "world/nodes/tree.hpp"
#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {

NodeId Sounds::play(Slot sound, std::array<Slot, 3> settings, bool looping, std::string_view bus) {
  if (!sound.flag()) throw RunError(ErrorKind::bad_operand, "none cannot be played");
  for (std::size_t i = 0; i < settings.size(); ++i) {
    if (std::isfinite(settings[i].number)) continue;
    throw RunError(ErrorKind::not_finite, fmt::format("a sound's {} must be finite", voice_settings[i].name));
  }
  const NodeId voice = world_.construction.create_outside(world_.program.voice_class);
  std::ranges::copy(settings, world_.arena.at(world_.nodes.vars(voice)));
  Play play{.voice = voice,
            .sound = {},
            .looping = looping,
            .real_clock = world_.coroutines.running_clock() == ClockKind::real,
            .asset = sound.integer()};
  complete(play, bus);
  voices_.start(std::move(play), world_.arena);
  return voice;
}

void Sounds::complete(Play& play, std::string_view bus) const {
  Hasher name;
  name.add(world_.nodes.record(play.voice).serial);
  name.add(world_.program.asset_name(Type::sound, play.asset));
  name.add(bus);
  play.name_hash = name.digest();
  play.vars = world_.nodes.vars(play.voice);
  play.sound = world_.program.assets.sound(play.asset);
  if (!bus.empty()) play.bus = bus_named(bus);
}

void Sounds::describe(Play& play, Archive& archive) const {
  Slot sound = Slot::whole(play.asset);
  std::string bus;
  for (const auto& [name, offset] : world_.scene->buses) {
    if (play.bus == offset) bus = name;
  }
  archive.node("voice", play.voice, Type::voice);
  archive.value("sound", sound, Type::sound);
  archive.text("bus", bus);
  archive.flag("looping", play.looping);
  archive.flag("real_clock", play.real_clock);
  play.asset = sound.integer();
  require_fit(play.voice != 0 && play.asset != 0, "a voice has no sound");
  complete(play, bus);
}

void Sounds::describe(Archive& archive) {
  std::vector<NodeId> all = voices_.describe(archive, [this](Archive& item, Play& play) { describe(play, item); });
  std::ranges::sort(all);
  const auto is_voice = [&nodes = world_.nodes, this](NodeId node) {
    return nodes.on_stage(node) && nodes.record(node).class_id == world_.program.voice_class;
  };
  require_fit(std::ranges::adjacent_find(all) == all.end() && std::ranges::all_of(all, is_voice),
              "a voice cannot be playing");
}

std::uint32_t Sounds::bus_named(std::string_view name) const {
  const auto& buses = world_.scene->buses;
  if (const auto found = buses.find(name); found != buses.end()) return found->second;
  throw RunError(ErrorKind::bad_operand, fmt::format("there is no bus '{}'", name),
                 suggest_one_of(name, keys_of(buses)));
}

void Sounds::stop(NodeId voice) {
  if (voices_.stop(voice)) retire(voice);
}

void Sounds::mark_ended(NodeId voice) { store_slot(world_, voice, Bank::var, voice_var::playing, Slot::of(false)); }

void Sounds::retire(NodeId voice) {
  mark_ended(voice);
  leave_stage(world_, voice);
}

void Sounds::advance() {
  const std::span<const NodeId> completed = voices_.advance(1 / world_.clocks.tick_rate, world_.arena);
  if (completed.empty()) return;
  for (const NodeId voice : completed) {
    mark_ended(voice);
    world_.events.emit(static_cast<EventId>(BuiltinEvent::complete), std::array{node_slot(voice), Slot{}});
  }
  world_.scheduler.run_queue();
  for (const NodeId voice : completed) retire(voice);
  // Those who began to wait for a voice as it completed go on now.
  world_.scheduler.run_queue();
}

void Sounds::end_tick() {
  voices_.end_tick(world_.arena, {world_.globals[engine_global::master_volume], world_.globals},
                   world_.is_paused(ClockKind::game));
}

void Sounds::end_scene() {
  // The scene's defers may have played some.
  end_tick();
  for (const NodeId voice : voices_.end_scene()) retire(voice);
}

void builtin::play(const Call& call) {
  World& world = call.world;
  const Slot* given = call.arguments;
  const auto result = static_cast<std::uint32_t>(call.result - world.arena.at(0));
  const NodeId voice =
      world.sounds.play(given[0], {given[1], given[2], given[3]}, given[4].flag(), world.heap.text(given[5]));
  *world.arena.at(result) = node_slot(voice);
}

void builtin::stop_voice(const Call& call) { call.world.sounds.stop(existing_node(call.arguments[0])); }

}  // namespace phame
