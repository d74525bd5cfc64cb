#include "platform/command_line.hpp"

#include "platform/host_error.hpp"
#include "play_options.hpp"

namespace phame {
namespace {

constexpr const char* footer = R"(Examples:
  phame-play moon-miner --watch
  phame-play moon-miner --headless --ticks 120 --screenshot shot.png
  phame-play moon-miner --headless --seed 7 --set score=10 --ticks 600 --print score

'phame new moon-miner' makes that game.

Status: 0 for success, 1 for a failed expectation or a run-time error, 2 for a
file or command line that cannot be used, or what the game gives to quit().)";

}  // namespace

std::optional<PlayOptions> read_play_options(int argc, const char* const* argv) {
  PlayOptions options;
  CLI::App app("Plays a Phame game.", "phame-play");
  app.footer(footer);
  app.add_option("FILE", options.file, "A scene, a replay, a pack, or a folder that holds main.yaml")
      ->required()
      ->option_text(" ");
  CLI::Option* headless =
      app.add_flag("--headless", options.headless, "Open no window, and run as fast as it goes")->option_text(" ");
  add_whole_number(app, "--ticks", options.ticks, "Stop after tick N");
  add_whole_number(app, "--seed", options.seed, "Seed chance (default: fresh; 0 if headless or a replay)");
  add_repeatable(app, "--set", options.overrides, "NAME=VALUE", "Override a global's initial value (repeatable)");
  add_repeatable(app, "--print", options.results, "EXPR", "Print its value after the last tick (repeatable)");
  app.add_option("--screenshot", options.screenshot, "Save a picture of the last tick")->option_text("FILE.png");
  app.add_flag("--render", options.render, "With --headless: draw every tick")->needs(headless)->option_text(" ");
  app.add_flag("--stats", options.stats, "End with a JSON line of timings and the state's hash");
  app.add_flag("--fullscreen", options.fullscreen, "Start in fullscreen; Alt+Enter switches");
  CLI::Option* record = app.add_option("--record", options.record, "Write a replay of the play as it goes")
                            ->option_text("NAME.replay.yaml");
  CLI::Option* update =
      app.add_flag("--update", options.update, "Replace a replay's checkpoints and pictures where they differ")
          ->option_text(" ");
  CLI::Option* video = app.add_option("--video", options.video, "Render the run and its sound through ffmpeg, headless")
                           ->option_text("FILE.mp4");
  app.add_flag("--watch", options.watch, "When a file changes, load it and play the input so far again")
      ->excludes(headless, record, update, video)
      ->option_text(" ");
  app.add_flag("--debug", options.debug, "Start with the debug overlay open; F12 switches")
      ->excludes(headless, video)
      ->option_text(" ");
  app.add_option("--save-dir", options.save_dir,
                 "Keep saves here (default: the user's; in memory if headless or a replay)")
      ->option_text("DIR");
  if (!parse_command_line(app, argc, argv)) return std::nullopt;
  if (options.save_dir == "") throw HostError("--save-dir takes the name of a folder");
  options.headless = options.headless || options.video;
  return options;
}

}  // namespace phame
