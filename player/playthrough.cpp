#include "playthrough.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <random>

#include "assets/png.hpp"
#include "base/files.hpp"
#include "compile/compiler.hpp"
#include "gl/glsl_error.hpp"
#include "platform/gl_context.hpp"
#include "platform/host_error.hpp"
#include "platform/interrupts.hpp"
#include "platform/program.hpp"
#include "platform/save_folder.hpp"
#include "world/world_view.hpp"

namespace phame {
namespace {

void print_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
}

void note_update(const std::filesystem::path& file) { print_errors(fmt::format("updated '{}'\n", file.string())); }

void print_warning(std::string_view message) { print_errors(fmt::format("phame-play: warning: {}\n", message)); }

}  // namespace

Playthrough::Playthrough(const PlayOptions& options)
    : options_(options), game_(std::make_unique<Game>(options.file, game_options())) {
  if (options.stats) stats_.emplace();
  if (game_->running() && options.fullscreen) game_->set_fullscreen(true);
}

GameOptions Playthrough::game_options() {
  // A replay shows in a window what it did headless.
  const bool repeatable = options_.headless || is_replay();
  const auto print = [this](std::string_view line) {
    if (!is_repeating_) print_line(line);
  };
  const auto draw = [this](const WorldView& view) {
    renderer_().draw(view, whole_pixels(view.window.size));
    return renderer_().read_pixels();
  };
  const auto open_saves = [this, repeatable](const std::string& game) -> std::unique_ptr<SaveStore> {
    if (repeatable && !options_.save_dir) return nullptr;
    save_folder_ = options_.save_dir ? std::filesystem::path(*options_.save_dir) : user_saves_folder() / game;
    return std::make_unique<SaveFolder>(save_folder_);
  };
  return {.seed = options_.seed,
          .default_seed = repeatable ? 0 : std::random_device{}(),
          .overrides = options_.overrides,
          .results = options_.results,
          .print = print,
          .draw = draw,
          .update = options_.update ? note_update : nullptr,
          .to_record = options_.record.has_value(),
          .open_saves = open_saves,
          .warn = print_warning};
}

bool Playthrough::is_replay() const { return phame::is_replay(options_.file); }

void Playthrough::start(std::function<Renderer&()> renderer) {
  renderer_ = std::move(renderer);
  if (options_.record) start_recording(*options_.record);
  catch_interrupts();
  game_->start();
  if (recorder_) recorder_->after_tick();
  std::fflush(stdout);
}

void Playthrough::step() {
  if (recorder_) recorder_->before_tick();
  game_->step();
  if (recorder_) recorder_->after_tick();
  std::fflush(stdout);
}

void Playthrough::step_again() {
  is_repeating_ = true;
  step();
  is_repeating_ = false;
}

void Playthrough::start_recording(const std::filesystem::path& path) {
  std::error_code ignored;
  std::string problem;
  if (!phame::is_replay(path)) {
    problem = "the name of a replay ends in .replay.yaml";
  } else if (std::filesystem::equivalent(path, options_.file, ignored)) {
    problem = "it is the replay that is being played";
  } else {
    problem = recorder_.emplace(*game_, path).problem();
  }
  if (!problem.empty()) throw HostError(fmt::format("cannot record to '{}': {}", path.string(), problem));
}

void Playthrough::finish_recording() {
  recorder_->finish();
  if (!recorder_->problem().empty())
    throw HostError(fmt::format("cannot record to '{}': {}", *options_.record, recorder_->problem()));
}

void Playthrough::leave_error_replay() {
  if (options_.headless || is_replay() || !failed() || save_folder_.empty()) return;
  const std::filesystem::path path = options_.record.value_or(save_folder_ / "error.replay.yaml");
  if (!recorder_) {
    std::error_code ignored;
    std::filesystem::create_directories(save_folder_, ignored);
    recorder_.emplace(*game_, path, Recorder::ScenePath::absolute);
  }
  recorder_->finish();
  print_errors(recorder_->problem().empty()
                   ? fmt::format("'{}' is a replay that leads to this error\n", path.string())
                   : fmt::format("cannot record to '{}': {}\n", path.string(), recorder_->problem()));
}

std::unique_ptr<Game> Playthrough::load_again() {
  GameOptions options = game_options();
  // A replay's own may have been edited.
  if (!is_replay()) {
    options.seed = game_->origin().seed;
    options.saved = game_->origin().saved;
    options.slots = game_->origin().slots;
  }
  auto game = std::make_unique<Game>(options_.file, std::move(options));
  try {
    if (game->running() && game->has_shaders()) Renderer(GlContext::find_function).compile_shaders(game->view());
  } catch (const GlslError& error) {
    game->fail(error);
  }
  return game;
}

bool Playthrough::goes_on() {
  if (game_->running() && interrupted()) game_->quit();
  return game_->running() && (!options_.ticks || game_->tick() < *options_.ticks);
}

void Playthrough::record_frame(double update_seconds, double render_seconds) {
  if (stats_) stats_->record(update_seconds, render_seconds);
}

void Playthrough::finish(Renderer* renderer, Pixels drawable) {
  if (recorder_) finish_recording();
  if (options_.screenshot) save_screenshot(*renderer, drawable, *options_.screenshot);
  if (failed()) return;
  // Taken first, because `--print` may call a function that changes the state.
  const std::uint64_t state_hash = stats_ ? game_->state_hash() : 0;
  game_->print_results();
  if (stats_ && !failed()) print_stats(renderer, state_hash);
  game_->judge_replay();
}

void Playthrough::print_stats(const Renderer* renderer, std::uint64_t state_hash) {
  const FrameSummary times = stats_->summary();
  print_line(fmt::format(R"({{"ticks":{},"ms_per_frame":{:.6f},"p99_ms":{:.6f},"update_ms":{:.6f},"render_ms":{:.6f},)"
                         R"("draw_calls":{},"state_hash":"{:016x}"}})",
                         game_->tick(), times.frame_ms, times.p99_ms, times.update_ms, times.render_ms,
                         renderer != nullptr ? renderer->draw_calls() : 0, state_hash));
}

void Playthrough::save_screenshot(Renderer& renderer, Pixels drawable, const std::string& path) {
  renderer.draw(game_->view(), drawable);
  const std::string problem = write_file(path, encode_png(renderer.read_pixels()));
  if (!problem.empty()) throw HostError(fmt::format("cannot write the screenshot '{}': {}", path, problem));
}

}  // namespace phame
