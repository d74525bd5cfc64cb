#include "platform/command_line.hpp"

#include "base/number_text.hpp"
#include "platform/host_error.hpp"
#include "play_options.hpp"

namespace phame {
namespace {

constexpr const char* footer = R"(Examples:
  phame-play scenes/shooter
  phame-play scenes/hello --headless --ticks 30 --screenshot hello.png
  phame-play game.yaml --headless --seed 7 --set lives=1 --ticks 600 --print score

Status: 0 for success, 1 for a failed expectation or a run-time error, 2 for a
file or command line that cannot be used, or what the game gives to quit().)";

/// CLI11's own conversion would read `010` as eight and `-1` as a huge number.
void add_whole_number(CLI::App& app, const std::string& name, std::optional<std::uint64_t>& value, const char* help) {
  const auto read = [name, &value](const std::string& text) {
    value = parse_whole_number(text);
    if (!value) {
      throw CLI::ValidationError(name + " takes a whole number from 0 to 2^64 - 1, not '" + text + "'");
    }
  };
  app.add_option_function<std::string>(name, read, help)->option_text("N");
}

/// One value to each use, so that neither FILE is swallowed nor `[1, 2]` split.
void add_repeatable(CLI::App& app, const char* name, std::vector<std::string>& values, const char* shape,
                    const char* help) {
  app.add_option(name, values, help)->allow_extra_args(false)->option_text(shape);
}

}  // namespace

std::optional<PlayOptions> read_play_options(int argc, const char* const* argv) {
  PlayOptions options;
  CLI::App app("Plays a Phame game.", "phame-play");
  app.footer(footer);
  app.add_option("FILE", options.file, "A scene, a replay, or a folder that holds main.yaml")
      ->required()
      ->option_text(" ");
  CLI::Option* headless = app.add_flag("--headless", options.headless, "Open no window, and run as fast as it goes");
  add_whole_number(app, "--ticks", options.ticks, "Stop after tick N");
  add_whole_number(app, "--seed", options.seed, "Seed chance (default: fresh; 0 if headless or a replay)");
  add_repeatable(app, "--set", options.overrides, "NAME=VALUE", "Override a global's initial value (repeatable)");
  add_repeatable(app, "--print", options.results, "EXPR", "Print its value after the last tick (repeatable)");
  app.add_option("--screenshot", options.screenshot, "Save a picture of the last tick")->option_text("FILE.png");
  app.add_flag("--render", options.render, "With --headless: draw every tick")->needs(headless)->option_text(" ");
  app.add_flag("--stats", options.stats, "End with a JSON line of timings and the state's hash");
  app.add_flag("--fullscreen", options.fullscreen, "Start in fullscreen; Alt+Enter switches");
  app.add_option("--record", options.record, "Write a replay of the play as it goes")->option_text("NAME.replay.yaml");
  app.add_flag("--update", options.update, "Replace a replay's checkpoints and pictures where they differ");
  app.add_option("--video", options.video, "Render the run and its sound through ffmpeg, headless")
      ->option_text("FILE.mp4");
  app.add_option("--save-dir", options.save_dir,
                 "Keep saves here (default: the user's; in memory if headless or a replay)")
      ->option_text("DIR");
  if (!parse_command_line(app, argc, argv)) return std::nullopt;
  if (options.save_dir == "") throw HostError("--save-dir takes the name of a folder");
  options.headless = options.headless || options.video;
  return options;
}

}  // namespace phame
