#include "runtime/session.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "gl/glsl_error.hpp"
#include "runtime/state_files.hpp"
#include "world/saving/stored.hpp"

namespace phame {

Session::Session(const std::filesystem::path& path, GameOptions given, ToolOptions given_by_tools)
    : options(std::move(given)), tool_options(std::move(given_by_tools)) {
  program.host = &host;
  if (tool_options.counts_steps) program.steps_run = &steps_run;
  playable = compiler.compile_game(scene_file(path), options.overrides);
  compile_results();
  if (diagnostics.empty() && tool_options.to_record && playable.unrecordable)
    diagnostics.report(*playable.unrecordable);
  if (diagnostics.empty() && playable.replay_file != nullptr)
    playback.emplace(*playable.replay_file, program, tool_options.update != nullptr, diagnostics);
  if (failed_to_compile()) return;
  scene = playable.scene;
  origin = {program.scenes[scene].path, options.seed.value_or(playable.seed.value_or(0)), playable.overrides};
  world.emplace(program, origin.seed, options.print);
  world->space.set_stage(world->stage, window().size);
  world->globals[engine_global::fullscreen] = Slot::of(window().fullscreen);
  open_saves();
  if (playback && !failed_to_compile()) take_all(playback->take_cues(0));
}

Session::~Session() {
  if (saves_) saves_->flush(*world);
}

void Session::open_saves() {
  saves_.emplace(options.open_saves ? options.open_saves(save_folder_name(program.scenes[scene])) : nullptr,
                 options.warn);
  JsonValue values = saves_->read_values();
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
  origin.slots = tool_options.slots;
  if (const DocNode* recorded = playback ? playable.replay_file->find("slots") : nullptr) read_slots(*recorded);
  if (failed_to_compile()) return saves_.reset();
  origin.saved = stored::to_text(values);
  world->lasting.offer(std::move(values), stored::object());
}

void Session::read_slots(const DocNode& recorded) {
  if (!recorded.is(DocNode::Kind::mapping))
    diagnostics.report(
        {ErrorKind::wrong_shape, recorded.at, "expected a mapping of slots' names to their files' text"});
  for (const auto& [name, file] : recorded.entries)
    origin.slots[name->text] = std::make_shared<const std::string>(file->text);
}

void Session::compile_results() {
  results_.clear();
  for (const std::string& expression : tool_options.results) {
    if (diagnostics.empty()) results_.push_back(compiler.compile_result(expression));
  }
  scenes_of_results_ = program.scenes.size();
}

void Session::print_results() {
  play([this] {
    // A `goto` with a computed path may have added the scene that they are to read.
    if (scenes_of_results_ != program.scenes.size()) compile_results();
    if (failed_to_compile()) return;
    world->renew_limits();
    for (const FunctionId result : results_) world->interpreter.call(result, world->stage);
  });
}

bool Session::failed_to_compile() {
  if (!diagnostics.empty()) fail(unusable, diagnostics);
  return !diagnostics.empty();
}

void Session::fail(int final_status, const Diagnostics& mistakes) {
  // The world can still be inspected.
  if (world) world->renew_limits();
  running = false;
  status = final_status;
  failure = mistakes.sorted();
  errors = format_diagnostics(mistakes, sources);
}

void Session::fail(const Diagnostic& mistake) {
  Diagnostic placed = mistake;
  // One that no step or node is to blame for is at least its scene's.
  if (placed.at.file == 0 && placed.kind == ErrorKind::run_limit && world && world->scene != nullptr) {
    placed.at = program.classes[world->scene->stage].at;
    placed.message += fmt::format(" (on tick {})", world->clocks.tick);
  }
  Diagnostics one;
  one.report(std::move(placed));
  fail(run_failed, one);
}

void Session::quit(int final_status) {
  world->end_scripts();
  running = false;
  status = final_status;
}

void Session::play(const std::function<void()>& part) {
  if (world) world->nodes.effort().start_afresh();
  is_playing = true;
  try {
    part();
  } catch (const RunError& error) {
    fail(error.diagnostic);
  } catch (...) {
    // It is the host's own, and has left a tick half played.
    is_playing = running = false;
    status = run_failed;
    throw;
  }
  is_playing = false;
}

bool Session::try_drawing(const std::function<void()>& drawing) {
  try {
    drawing();
    return true;
  } catch (const GlslError& error) {
    fail(unusable, error.located(sources));
  } catch (const RunError& error) {
    if (errors.empty()) fail(error.diagnostic);
  }
  return false;
}

void Session::restore(const Game::Snapshot& snapshot) {
  if (&snapshot.world->program != &program) throw std::invalid_argument("the snapshot is of another Game");
  restore_world(world, *snapshot.world);
  if (snapshot.playback) playback.emplace(*snapshot.playback);
  static_cast<RunProgress&>(*this) = snapshot;
}

void Session::start_reading() const {
  if (!is_playing) world->nodes.effort().start_afresh();
}

const WorldView& Session::view() const {
  start_reading();
  return view_.emplace(WorldView{world->nodes, world->space, world->space3d, world->cameras, world->canvases.drawings(),
                                 world->emitters, program.assets, window(), &world->effects, &world->ui});
}

void Session::check_initial_values() {
  // Those of later scenes may depend on what the game has kept by then.
  if (running) play([this] { build_scene(); });
}

}  // namespace phame
