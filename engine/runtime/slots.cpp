#include "runtime/slots.hpp"

#include <fmt/core.h>

#include "runtime/saves.hpp"
#include "runtime/state_files.hpp"
#include "schema/builtin_events.hpp"
#include "world/saving/stored.hpp"
#include "world/saving/value_writer.hpp"
#include "world/world.hpp"

namespace phame {

void SlotServer::serve() {
  for (std::size_t left = world->requests.slots.size(); left > 0; --left) {
    World::Requests& requests = world->requests;
    if (requests.slots.front().after_scene && requests.scene && !requests.quit) return;
    const World::Requests::SaveSlot request = std::move(requests.slots.front());
    requests.slots.erase(requests.slots.begin());
    const std::string reason = request.loads ? load(request.name) : save(request.name);
    if (!reason.empty()) {
      world->events.emit(static_cast<EventId>(request.loads ? BuiltinEvent::load_failed : BuiltinEvent::save_failed),
                         std::array{node_slot(world->stage), Slot{}, world->heap.make_text(request.name),
                                    world->heap.make_text(reason)});
    }
    world->finish_tick();
  }
}

std::string SlotServer::save(const std::string& slot) {
  try {
    if (!files.contains(slot)) check_stored_limit(files.size() + 1, limits::stored_slots);
    auto file = std::make_shared<const std::string>(state_file(*world));
    std::string problem = saves.write_slot(slot, *file);
    if (problem.empty()) files[slot] = std::move(file);
    return problem;
  } catch (const Unfit& unfit) {
    saves.warn(fmt::format("cannot save the slot '{}': {}", slot, unfit.what()));
    return unfit.what();
  }
}

std::string SlotServer::load(const std::string& slot) {
  std::optional<JsonValue> state;
  const SlotFiles& known = files.contains(slot) ? files : files_from_store;
  if (const auto file = known.find(slot); file != known.end()) {
    if (!file->second) return "missing";
    OpenedSave opened = open_save(state_format, *file->second);
    if (opened.verdict == OpenedSave::Verdict::whole) state = std::move(opened.data);
  } else {
    std::string bytes;
    Saves::Found found = saves.read_slot(slot, bytes);
    state = std::move(found.data);
    files_from_store[slot] =
        found.exists ? std::make_shared<const std::string>(state ? std::move(bytes) : "") : nullptr;
    if (!found.exists) return "missing";
  }
  if (!state) return "unreadable";

  world->finish_tick();
  try {
    const std::optional<std::uint32_t> scene = scene_of_state(*state, *world, compiler);
    if (!scene) return "changed";
    load_state(world, *state, *scene, stage_size(world->program.scenes[*scene]));
    return {};
  } catch (const Unfit& unfit) {
    saves.warn(fmt::format("the slot '{}' does not fit the game: {}", slot, unfit.what()));
    return "changed";
  }
}

}  // namespace phame
