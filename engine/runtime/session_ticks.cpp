#include <utility>

#include "render/viewport.hpp"
#include "runtime/replays/picture_check.hpp"
#include "runtime/session.hpp"

namespace phame {

Vec2 Session::stage_size() const {
  return window().scale == ScaleMode::expand ? host_stage_size.value_or(window().size) : window().size;
}

void Session::build_scene() { world->build_scene(scene, stage_size()); }

void Session::step() {
  play([this] {
    if (next_tick() == 0) return play_first_tick();
    ++tick;
    // Before the clocks advance, which `paused` and `time_scale` decide.
    obey_host(Cue::Kind::set);
    world->advance([this] { obey_host(Cue::Kind::send); });
    end_tick();
  });
}

void Session::play_first_tick() {
  build_scene();
  obey_host(Cue::Kind::set);
  world->scheduler.run_queue();
  obey_host(Cue::Kind::send);
  if (playable.replay != 0) {
    // It starts after the scene's scripts, and all that they start, have come to their first wait.
    replay = world->coroutines.make(playable.replay, world->outsider);
    world->coroutines[replay].named = true;
    world->globals[engine_global::replay] = Slot::reference(Tag::task, replay);
    world->scheduler.enqueue(replay);
    world->scheduler.run_queue();
  }
  end_tick();
}

void Session::end_tick() {
  world->settle();
  check_screenshots();
  serve_slots();
  if (running && world->requests.scene && !world->requests.quit) {
    change_scene(*std::exchange(world->requests.scene, {}));
    if (running) serve_slots();
  }
  if (!running) return;
  if (world->requests.quit) quit(*world->requests.quit);
  saves_->follow(*world);
  answers.clear();
  answers_taken = 0;
  if (playback) follow_replay();
}

void Session::change_scene(const World::Requests::Scene& request) {
  const std::uint32_t next = request.file ? compiler.compile_named_scene(*request.file, request.at) : scene;
  if (failed_to_compile()) return;
  std::vector<World::Requests::SaveSlot> waiting = std::move(world->requests.slots);
  for (World::Requests::SaveSlot& slot : waiting) slot.after_scene = false;
  world->clear_scene();
  // What the old scene's defers asked for ends with it.
  world->requests.scene.reset();
  world->requests.slots = std::move(waiting);
  if (next != scene) host_stage_size.reset();
  // A scene may ask for fullscreen, but only the player or a script leaves it.
  if (program.scenes[next].window.fullscreen && !window().fullscreen)
    world->globals[engine_global::fullscreen] = Slot::of(true);
  scene = next;
  build_scene();
  world->scheduler.run_queue();
  world->settle();
}

void Session::serve_slots() {
  if (world->requests.slots.empty()) return;
  const auto size_of = [this](const Scene& next) { return &next == world->scene ? stage_size() : next.window.size; };
  SlotServer{world, compiler, *saves_, slots, origin.slots, size_of}.serve();
  if (failed_to_compile()) return;
  const std::uint32_t loaded = world->globals[engine_global::scene].integer();
  if (std::exchange(scene, loaded) != loaded) host_stage_size.reset();
  replay = world->globals[engine_global::replay].index();
}

void Session::check_screenshots() {
  for (const World::Requests::Screenshot& shot : std::exchange(world->requests.screenshots, {})) {
    const std::filesystem::path name = sources.path(shot.at.file).parent_path() / shot.name;
    blame(shot.at, [&] {
      if (!options.draw) throw RunError(ErrorKind::picture_differs, "this host draws no pictures");
      const Image picture = options.draw(view(), whole_pixels(window().size));
      if (check_picture(picture, name, shot.tolerance, tool_options.update != nullptr))
        tool_options.update(name.string() + ".png");
    });
  }
}

}  // namespace phame
