#include "runtime/state_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/compiler.hpp"
#include "runtime/save_files.hpp"
#include "world/saving/asset_keys.hpp"
#include "world/saving/stored.hpp"
#include "world/saving/whole_state.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

std::string digest_text(const Scene& scene) { return fmt::format("{:016x}", scene.scripts_digest); }

/// A program cannot be rid of a broken scene, so the scene is first tried in one of its own.
bool is_sound(const std::filesystem::path& file, const Compiler& like) {
  Sources sources;
  Diagnostics diagnostics;
  Program program;
  Compiler(program, sources, diagnostics, like.natives()).compile_named_scene(file.string(), {});
  return diagnostics.empty();
}

std::optional<std::uint32_t> find_scene(const JsonValue& written, const Program& program, Compiler& compiler) {
  for (std::uint32_t index = 0; index < program.scenes.size(); ++index) {
    if (path_in_game(program, program.scenes[index].path) == stored::as_text(written)) return index;
  }
  // Only a `goto` with a computed path leads there.
  const std::filesystem::path file = program.scenes.front().path.parent_path() / written.text;
  const bool inside = path_in_game(program, file) == written.text && !written.text.starts_with("..") &&
                      written.text.find_first_of(std::string_view("\\\0", 2)) == std::string::npos;
  if (!inside || !is_sound(file, compiler)) return std::nullopt;
  return compiler.compile_named_scene(file.string(), {});
}

/// Carries on from `old` with what is not the game's own.
void fill_world(World& world, const World& old, const JsonValue& state, const JsonValue& saved) {
  world.requests = old.requests;
  world.replay_input = old.replay_input;
  world.globals[engine_global::fullscreen] = old.globals[engine_global::fullscreen];
  read_state(world, state, saved);
  world.publish();
}

}  // namespace

std::string state_file(World& world) {
  world.finish_tick();
  const Program& program = world.program;
  JsonValue state = stored::object();
  stored::add(state, "scene", stored::text(path_in_game(program, world.scene->path)));
  stored::add(state, "scripts", stored::text(digest_text(*world.scene)));
  JsonValue& others = stored::add(state, "other_scenes", stored::list());
  // A kept variable may name an asset of any of them.
  if (world.lasting.may_hold_assets()) {
    for (const Scene& scene : program.scenes) others.items.push_back(stored::text(path_in_game(program, scene.path)));
  }
  JsonValue game = write_state(world);
  std::ranges::move(game.items, std::back_inserter(state.items));
  return wrap_save(state_format, std::move(state));
}

std::optional<std::uint32_t> scene_of_state(const JsonValue& state, const World& world, Compiler& compiler) {
  const std::optional<std::uint32_t> scene = find_scene(stored::member(state, "scene"), world.program, compiler);
  if (!scene || digest_text(world.program.scenes[*scene]) != stored::as_text(stored::member(state, "scripts")))
    return {};
  for (const JsonValue& other : stored::list_in(state, "other_scenes")) find_scene(other, world.program, compiler);
  return scene;
}

void load_state(std::optional<World>& world, const JsonValue& state, std::uint32_t scene, Vec2 stage_size) {
  const JsonValue saved = world->lasting.saved();
  const JsonValue replay = write_replay(*world);
  const World old = *world;
  try {
    world.emplace(old.program, 0, old.print);
    world->input = old.input;
    world->input.forget_game();
    world->enter_scene(scene, stage_size);
    fill_world(*world, old, state, saved);
    read_replay(*world, replay);
    world->renew_limits();
    world->take_over(old.sounds.voices());
    world->canvases.draw();
  } catch (const std::exception& error) {
    world.emplace(old);
    world->forget_indexes();
    throw Unfit(error.what());
  }
}

void restore_world(std::optional<World>& world, const World& copy) {
  Voices heard = world->sounds.voices();
  heard.forget_commands();
  // The parts of a world cannot be assigned, since they refer to one another; made anew in place, they still do.
  world.emplace(copy);
  world->take_over(std::move(heard));
}

}  // namespace phame
