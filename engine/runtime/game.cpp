#include "runtime/game.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "compile/compiler.hpp"
#include "gl/glsl_error.hpp"
#include "runtime/inspector.hpp"
#include "runtime/replays/picture_check.hpp"
#include "runtime/replays/playback.hpp"
#include "runtime/replays/unreached_expect.hpp"
#include "runtime/saves.hpp"
#include "runtime/state_files.hpp"
#include "schema/buttons.hpp"
#include "world/saving/stored.hpp"
#include "world/state/state_hash.hpp"
#include "world/world.hpp"
#include "world/world_view.hpp"

namespace phame {
namespace {

constexpr int run_failed = 1;
constexpr int unusable = 2;

}  // namespace

struct RunProgress {
  std::vector<Cue> cues;
  SlotFiles slots;
  std::uint64_t tick = 0;
  std::uint32_t scene = 0;
  std::optional<Vec2> host_stage_size;
  CoroutineId replay = 0;
  bool running = true;
  int status = 0;
  std::string errors;
};

/// All that changes as a game is played.
struct Game::Snapshot : RunProgress {
  std::optional<World> world;
  /// Every replay has one, if only an empty one.
  std::optional<Playback> playback;
};

struct Game::State : Snapshot {
  State(const std::filesystem::path& path, GameOptions given) : options(std::move(given)) {
    if (options.counts_steps) program.steps_run = &steps_run;
    playable = compiler.compile_game(scene_file(path), options.overrides);
    compile_results();
    if (diagnostics.empty() && options.to_record && playable.unrecordable) diagnostics.report(*playable.unrecordable);
    if (diagnostics.empty() && playable.replay_file != nullptr)
      playback.emplace(*playable.replay_file, program, options.update != nullptr, diagnostics);
    if (failed_to_compile()) return;
    scene = playable.scene;
    origin = {program.scenes[scene].path, options.seed.value_or(playable.seed.value_or(options.default_seed)),
              playable.overrides};
    world.emplace(program, origin.seed, options.print);
    world->space.set_stage(world->stage, window().size);
    world->globals[engine_global::fullscreen] = Slot::of(window().fullscreen);
    open_saves();
    if (playback && !failed_to_compile()) apply_recorded_cues();
  }

  ~State() {
    if (saves) saves->flush(*world);
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  void open_saves() {
    saves.emplace(options.open_saves ? options.open_saves(save_folder_name(program.scenes[scene])) : nullptr,
                  options.warn);
    JsonValue values = saves->read_values();
    const auto overlay = [&](const auto& given, SourceLocation at) {
      try {
        for (const JsonValue& value : read_saved_values(given).items) stored::set(values, value.key, value);
      } catch (const Unfit& unfit) {
        diagnostics.report({ErrorKind::wrong_shape, at, fmt::format("cannot read the saved values: {}", unfit.what())});
      }
    };
    if (const DocNode* recorded = playback ? playable.replay_file->find("saved") : nullptr)
      overlay(*recorded, recorded->at);
    if (!options.saved.empty()) overlay(options.saved, {});
    origin.slots = options.slots;
    if (const DocNode* recorded = playback ? playable.replay_file->find("slots") : nullptr) read_slots(*recorded);
    if (failed_to_compile()) return saves.reset();
    origin.saved = stored::to_text(values);
    world->lasting.offer(std::move(values), stored::object());
  }

  void read_slots(const DocNode& recorded) {
    if (!recorded.is(DocNode::Kind::mapping))
      diagnostics.report(
          {ErrorKind::wrong_shape, recorded.at, "expected a mapping of slots' names to their files' text"});
    for (const auto& [name, file] : recorded.entries)
      origin.slots[name->text] = std::make_shared<const std::string>(file->text);
  }

  void serve_slots() {
    if (world->requests.slots.empty()) return;
    const auto size_of = [this](const Scene& next) { return &next == world->scene ? stage_size() : next.window.size; };
    SlotServer{world, compiler, *saves, slots, origin.slots, size_of}.serve();
    if (failed_to_compile()) return;
    const std::uint32_t loaded = world->globals[engine_global::scene].integer();
    if (std::exchange(scene, loaded) != loaded) host_stage_size.reset();
    replay = world->globals[engine_global::replay].index();
  }

  [[nodiscard]] const WindowSettings& window() const { return program.scenes[scene].window; }

  void compile_results() {
    results.clear();
    for (const std::string& expression : options.results) {
      if (diagnostics.empty()) results.push_back(compiler.compile_result(expression));
    }
    scenes_of_results = program.scenes.size();
  }

  bool failed_to_compile() {
    if (!diagnostics.empty()) end(unusable, format_diagnostics(diagnostics, sources));
    return !diagnostics.empty();
  }

  void end(int final_status, std::string message = {}) {
    running = false;
    status = final_status;
    errors = std::move(message);
  }

  /// Runs part of the game, which a run-time error ends.
  template <typename Play>
  void play(Play part) {
    try {
      part();
    } catch (const RunError& error) {
      end(run_failed, format_diagnostic(error.diagnostic, sources));
    }
  }

  [[nodiscard]] Vec2 stage_size() const {
    return window().scale == ScaleMode::expand ? host_stage_size.value_or(window().size) : window().size;
  }

  void build_scene() { world->build_scene(scene, stage_size()); }

  void change_scene(const World::Requests::Scene& request) {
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

  void end_tick() {
    world->settle();
    check_screenshots();
    serve_slots();
    if (running && world->requests.scene && !world->requests.quit) {
      change_scene(*std::exchange(world->requests.scene, {}));
      if (running) serve_slots();
    }
    if (!running) return;
    if (world->requests.quit) quit(*world->requests.quit);
    saves->follow(*world);
    if (playback) follow_replay();
  }

  void check_screenshots() {
    for (const World::Requests::Screenshot& shot : std::exchange(world->requests.screenshots, {})) {
      const std::filesystem::path name = sources.path(shot.at.file).parent_path() / shot.name;
      blame(shot.at, [&] {
        if (!options.draw) throw RunError(ErrorKind::picture_differs, "this host draws no pictures");
        if (check_picture(options.draw(view()), name, shot.tolerance, options.update != nullptr))
          options.update(name.string() + ".png");
      });
    }
  }

  void follow_replay() {
    for (InputState::Queued& input : std::exchange(world->replay_input, {})) note({Cue::Kind::input, std::move(input)});
    playback->check(tick, *world, !running);
    if (running) {
      apply_recorded_cues();
      if (!running) playback->check(tick + 1, *world, true);
    }
    const bool script_over = replay == 0 || world->coroutines[replay].state == Coroutine::State::done;
    if (running && script_over && playback->is_over(tick)) end(0);
    if (!running && options.update && playback->update_file(sources))
      options.update(sources.path(playable.replay_file->at.file));
  }

  [[nodiscard]] std::uint64_t next_tick() const { return world->scene != nullptr ? tick + 1 : 0; }

  void apply_recorded_cues() {
    for (const Cue& cue : playback->take_cues(next_tick())) apply(cue);
  }

  void note(Cue cue) {
    cue.tick = next_tick();
    const auto is_input_now = [&cue](const Cue& one) { return one.kind == Cue::Kind::input && one.tick == cue.tick; };
    if (!cues.empty() && is_input_now(cue) && is_input_now(cues.back()) &&
        InputState::replaces(cue.input, cues.back().input)) {
      cues.pop_back();
    }
    cues.push_back(std::move(cue));
  }

  void apply(const Cue& cue) {
    if (!running || (cue.kind == Cue::Kind::resize && cue.stage_size == host_stage_size)) return;
    note(cue);
    switch (cue.kind) {
      case Cue::Kind::input: world->input.feed(cue.input.event, cue.input.holder); break;
      case Cue::Kind::resize:
        host_stage_size = cue.stage_size;
        world->space.set_stage(world->stage, cue.stage_size);
        world->overlaps.invalidate();
        break;
      case Cue::Kind::quit: quit(0); break;
      default: world->globals[engine_global::fullscreen] = Slot::of(cue.kind == Cue::Kind::fullscreen);
    }
  }

  [[nodiscard]] WorldView view() const {
    return {world->nodes,    world->space,          world->space3d, world->cameras, world->canvases.drawings(),
            world->emitters, world->program.assets, window(),       &world->effects};
  }

  void quit(int final_status) {
    world->end_scripts();
    end(final_status);
  }

  GameOptions options;
  Sources sources;
  Diagnostics diagnostics;
  Program program;
  Compiler compiler{program, sources, diagnostics};
  Playable playable;
  std::vector<FunctionId> results;
  /// How many scenes the program had when they were compiled.
  std::size_t scenes_of_results = 0;

  std::unordered_set<std::uint32_t> steps_run;
  Origin origin;
  std::optional<Saves> saves;
};

Game::Game(const std::filesystem::path& path, GameOptions options)
    : state_(std::make_unique<State>(path, std::move(options))) {}

Game::~Game() = default;

std::string Game::check(const std::filesystem::path& path, const std::function<void(Game&)>& check_shaders) {
  Game game(path, {});
  State& state = *game.state_;
  if (check_shaders) check_shaders(game);
  // Whether initial values are read in a possible order shows only by working them out. Those of later scenes may
  // depend on what the game has kept by then.
  if (state.running) state.play([&state] { state.build_scene(); });
  return state.errors;
}

void Game::start() {
  state_->play([&state = *state_] {
    World& world = *state.world;
    state.build_scene();
    if (state.playable.replay != 0) {
      // It starts after the scene's scripts, and all that they start, have come to their first wait.
      world.scheduler.run_queue();
      state.replay = world.coroutines.make(state.playable.replay, world.outsider);
      world.coroutines[state.replay].named = true;
      world.globals[engine_global::replay] = Slot::reference(Tag::task, state.replay);
      world.scheduler.enqueue(state.replay);
    }
    world.scheduler.run_queue();
    state.end_tick();
  });
}

void Game::step() {
  if (next_tick() == 0) return start();
  state_->play([&state = *state_] {
    ++state.tick;
    state.world->advance();
    state.end_tick();
  });
}

void Game::feed(InputEvent event) { apply({Cue::Kind::input, {std::move(event), InputState::Holder::device}}); }
void Game::resize_stage(Vec2 size) { apply({.kind = Cue::Kind::resize, .stage_size = size}); }
void Game::set_fullscreen(bool fullscreen) { apply({fullscreen ? Cue::Kind::fullscreen : Cue::Kind::windowed}); }
void Game::quit() { apply({Cue::Kind::quit}); }

void Game::apply(const Cue& cue) {
  state_->play([&] { state_->apply(cue); });
}

std::span<const Cue> Game::apply_due(std::span<const Cue> cues) {
  for (; !cues.empty() && cues.front().tick <= next_tick(); cues = cues.subspan(1)) apply(cues.front());
  return cues;
}

void Game::print_results() {
  state_->play([&state = *state_] {
    // A `goto` with a computed path may have added the scene that they are to read.
    if (state.scenes_of_results != state.program.scenes.size()) state.compile_results();
    if (state.failed_to_compile()) return;
    state.world->spent = {};
    for (const FunctionId result : state.results) state.world->interpreter.call(result, state.world->stage);
  });
}

void Game::judge_replay() {
  State& state = *state_;
  if (state.replay == 0 || state.running || state.status != 0) return;
  if (state.world->coroutines[state.replay].state == Coroutine::State::done) return;
  const auto at = unreached_expect(*state.world, state.replay);
  if (!at) return;
  const std::string message = fmt::format("the game quit on tick {}, before the replay had passed this expect", tick());
  state.end(run_failed, format_diagnostic({ErrorKind::expect_failed, *at, message}, state.sources));
}

std::shared_ptr<const Game::Snapshot> Game::snapshot() const { return std::make_shared<const Snapshot>(*state_); }

void Game::restore(const Snapshot& snapshot) {
  State& state = *state_;
  if (&snapshot.world->program != &state.program) throw std::invalid_argument("the snapshot is of another Game");
  restore_world(state.world, *snapshot.world);
  if (snapshot.playback) state.playback.emplace(*snapshot.playback);
  static_cast<RunProgress&>(state) = snapshot;
}

bool Game::running() const { return state_->running; }
int Game::status() const { return state_->status; }
const std::string& Game::errors() const { return state_->errors; }
std::uint64_t Game::tick() const { return state_->tick; }
std::uint64_t Game::next_tick() const { return state_->next_tick(); }
const WindowSettings& Game::window() const { return state_->window(); }
bool Game::fullscreen() const { return state_->world->globals[engine_global::fullscreen].flag(); }

WorldView Game::view() const { return state_->view(); }

void Game::fail(const GlslError& error) {
  state_->end(unusable, format_diagnostics(error.located(state_->sources), state_->sources));
}

void Game::fail(const RunError& error) {
  state_->end(run_failed, format_diagnostic(error.diagnostic, state_->sources));
}

bool Game::takes_screenshots() const { return state_->program.takes_screenshots; }
bool Game::has_shaders() const { return !state_->program.shaders.empty(); }
bool Game::has_sounds() const { return !state_->program.assets.sounds.empty(); }
std::span<const VoiceCommand> Game::sound_commands() const { return state_->world->sounds.voices().commands(); }
std::vector<VoiceCommand> Game::sounds_playing() const { return state_->world->sounds.voices().start_commands(); }

std::uint64_t Game::state_hash() const { return hash_state(*state_->world, state_->sources); }
Checkpoint Game::checkpoint() const { return take_checkpoint(*state_->world); }
const Game::Origin& Game::origin() const { return state_->origin; }
std::string Game::saved_values() const { return stored::to_text(state_->world->lasting.saved()); }
std::span<const Cue> Game::cues() const { return state_->cues; }
std::string Game::describe(const Cue& cue) const { return cue_text(cue, state_->program); }

Inspector Game::inspector() const { return {*state_->world, state_->sources}; }

std::set<InputId> Game::controls() const {
  std::set<InputId> all;
  // Any text, since a `key_down` handler compares `event.key` with one.
  for (const std::string& text : state_->program.texts) {
    if (const auto button = find_button(text)) all.insert(*button);
  }
  for (const Scene& scene : state_->program.scenes) {
    for (const auto& action : scene.actions) all.insert(action.second.buttons.begin(), action.second.buttons.end());
  }
  return all;
}

std::vector<Game::Step> Game::steps() const {
  const Sources& sources = state_->sources;
  std::vector<Step> all;
  for (const auto& [at, number] : state_->program.steps) {
    const LineAndColumn place = sources.line_and_column(at);
    const std::string_view rest = sources.text(at.file).substr(at.offset);
    all.push_back({sources.path(at.file).string(), place.line, place.column,
                   std::string(rest.substr(0, rest.find('\n'))), state_->steps_run.contains(number)});
  }
  return all;
}

std::size_t Game::count_steps_run() const { return state_->steps_run.size(); }

}  // namespace phame
