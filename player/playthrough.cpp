#include "playthrough.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <random>
#include <utility>

#include "assets/packs/open_pack.hpp"
#include "base/files.hpp"
#include "phame/desktop.hpp"
#include "platform/host_error.hpp"
#include "platform/interrupts.hpp"
#include "platform/program.hpp"
#include "runtime/save_files.hpp"
#include "runtime/session.hpp"

namespace phame {
namespace {

void print_line(std::string_view line) {
  print_output(line);
  std::fputc('\n', stdout);
}

void note_update(const std::filesystem::path& file) { print_errors(fmt::format("updated '{}'\n", file.string())); }

void print_warning(std::string_view message) { print_errors(fmt::format("phame-play: warning: {}\n", message)); }

std::string cannot_record(const std::filesystem::path& path, const std::string& problem) {
  return fmt::format("cannot record to '{}': {}", path.string(), problem);
}

}  // namespace

Playthrough::Playthrough(const PlayOptions& options)
    : options_(options), game_(std::make_unique<Game>(options.file, game_options(), tool_options())) {
  if (options.stats) stats_.emplace();
  if (game_->running() && options.fullscreen) game_->set_fullscreen(true);
  // `phame pack` writes no such zip, but other programs do.
  if (game_->running() && !options.headless && !options.save_dir && is_zip(options.file) &&
      saves_without_id(game_->session().program)) {
    print_warning("this game has no save_id, so it finds its saves only while its zip keeps this name and place");
  }
}

GameOptions Playthrough::game_options() {
  // A replay shows in a window what it did headless.
  const bool repeatable = options_.headless || is_replay();
  const auto print = [this](std::string_view line) {
    if (!is_repeating_) print_line(line);
  };
  const auto open_saves = [this, repeatable](const std::string& game) -> std::unique_ptr<SaveStore> {
    if (repeatable && !options_.save_dir) return nullptr;
    save_folder_ = options_.save_dir ? std::filesystem::path(*options_.save_dir) : user_saves_folder() / game;
    return open_save_folder(save_folder_);
  };
  return {.seed = options_.seed || repeatable ? options_.seed : std::random_device{}(),
          .overrides = options_.overrides,
          .print = print,
          .warn = print_warning,
          .open_saves = open_saves,
          .draw = [this](const WorldView& view, Extent size) { return draw(view, size); }};
}

ToolOptions Playthrough::tool_options() const {
  return {.results = options_.results,
          .update = options_.update ? note_update : nullptr,
          .to_record = options_.record.has_value()};
}

Image Playthrough::draw(const WorldView& view, Extent size) {
  renderer_().draw({view, size});
  return renderer_().read_pixels();
}

bool Playthrough::is_replay() const { return phame::is_replay(options_.file); }

void Playthrough::begin() {
  if (options_.record) start_recording(*options_.record);
  catch_interrupts();
}

void Playthrough::step() {
  if (!std::exchange(has_begun_, true)) begin();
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
    problem = recorder_.emplace(game_->session(), path).problem();
  }
  if (!problem.empty()) throw HostError(cannot_record(path, problem));
}

std::string Playthrough::finish_recording() {
  recorder_->finish();
  std::string problem = recorder_->problem();
  recorder_.reset();
  return problem;
}

void Playthrough::leave_error_replay() {
  if (options_.headless || is_replay() || !failed() || save_folder_.empty()) return;
  const std::filesystem::path path = options_.record.value_or(save_folder_ / "error.replay.yaml");
  std::string problem;
  if (recorder_) {
    // A frame that could not be drawn has cut the run short.
    problem = finish_recording();
  } else if (!options_.record) {
    std::error_code ignored;
    std::filesystem::create_directories(save_folder_, ignored);
    problem = game_->write_replay(path);
  } else if (!has_begun_) {
    return;
  }
  print_errors(problem.empty() ? fmt::format("'{}' is a replay that leads to this error\n", path.string())
                               : cannot_record(path, problem) + '\n');
}

std::unique_ptr<Game> Playthrough::load_again() {
  GameOptions options = game_options();
  ToolOptions for_tools = tool_options();
  // A replay's own may have been edited.
  if (!is_replay()) {
    const RunOrigin& origin = game_->session().origin;
    options.seed = origin.seed;
    options.saved = origin.saved;
    for_tools.slots = origin.slots;
  }
  auto game = std::make_unique<Game>(options_.file, std::move(options), for_tools);
  if (game->running() && game->session().has_shaders())
    game->session().try_drawing([&game] { GlRenderer(Desktop::find_gl_function).prepare(game->view()); });
  return game;
}

bool Playthrough::goes_on() {
  if (game_->running() && interrupted()) game_->quit();
  return game_->running() && (!options_.ticks || game_->tick() < *options_.ticks);
}

void Playthrough::record_frame(double update_seconds, double render_seconds) {
  if (stats_) stats_->record(update_seconds, render_seconds);
}

void Playthrough::finish(Extent drawable, const std::function<std::uint32_t()>& draw_calls) {
  if (const std::string problem = recorder_ ? finish_recording() : ""; !problem.empty())
    throw HostError(cannot_record(*options_.record, problem));
  if (const auto& path = options_.screenshot) {
    const std::string problem = write_file(*path, png_file(draw(game_->view(), drawable)));
    if (!problem.empty()) throw HostError(fmt::format("cannot write the screenshot '{}': {}", *path, problem));
  }
  if (failed()) return;
  // Taken first, because `--print` may call a function that changes the state.
  const std::uint64_t state_hash = stats_ ? game_->state_hash() : 0;
  game_->session().print_results();
  if (stats_ && !failed()) print_stats(draw_calls(), state_hash);
  game_->session().judge_replay();
}

void Playthrough::print_stats(std::uint32_t draw_calls, std::uint64_t state_hash) {
  const FrameSummary times = stats_->summary();
  print_line(fmt::format(R"({{"ticks":{},"ms_per_frame":{:.6f},"p99_ms":{:.6f},"update_ms":{:.6f},"render_ms":{:.6f},)"
                         R"("draw_calls":{},"state_hash":"{:016x}"}})",
                         game_->tick(), times.frame_ms, times.p99_ms, times.update_ms, times.render_ms, draw_calls,
                         state_hash));
}

}  // namespace phame
