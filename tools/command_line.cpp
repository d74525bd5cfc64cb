#include "platform/command_line.hpp"

#include <algorithm>

#include "base/diagnostics.hpp"
#include "commands.hpp"
#include "platform/program.hpp"

namespace phame {
namespace {

void add_jobs(CLI::App& command, unsigned& jobs) {
  command.add_option("-j,--jobs", jobs, "How many at once (default: one for each core)")
      ->check(CLI::Range(1, 1024))
      ->option_text("N");
}

void add_seconds(CLI::App& command, const char* name, double& seconds, const char* help) {
  const auto check = [](const std::string& text) {
    double number = 0;
    return CLI::detail::lexical_cast(text, number) && number > 0 ? "" : "expected seconds above 0, not '" + text + "'";
  };
  command.add_option(name, seconds, help)->check(check)->option_text("SECONDS");
}

/// CLI11 would show the name of a C++ type.
template <typename Number>
void add_pixels(CLI::App& command, const char* name, Number& pixels, const std::string& help) {
  command.add_option(name, pixels, help + " (default: " + std::to_string(pixels) + ")")->option_text("PIXELS");
}

/// CLI11 would only list the words that it did not expect, backwards.
void check_subcommand(CLI::App& app, const std::string& word) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (word.starts_with('-') || std::ranges::count(names, word) != 0) return;
  const std::string fix = did_you_mean(word, names);
  throw HostError("there is no subcommand '" + word + "'" + (fix.empty() ? "" : "; " + fix) +
                  "\nTry 'phame --help', or phame-play to play a game.");
}

CLI::App* add_new(CLI::App& app, std::string& folder) {
  CLI::App* command = app.add_subcommand("new", "Make a small game to start from, with a test");
  command->add_option("DIR", folder, "Its folder. No file is overwritten")->required()->option_text(" ");
  command->footer("Example:\n  phame new moon-miner && phame-play moon-miner --watch");
  return command;
}

CLI::App* add_check(CLI::App& app, CheckOptions& options) {
  CLI::App* command = app.add_subcommand("check", "Report every error in games, without running them");
  command->add_option("FILE", options.files, "Scenes, replays, packs, or folders that hold main.yaml")
      ->required()
      ->option_text("...");
  command->add_option("--format", options.format, "Text on standard error (the default), or JSON on standard output")
      ->check(CLI::IsMember({"text", "json"}))
      ->option_text("text|json");
  command->footer(
      "Examples:\n  phame check moon-miner moon-miner/replays/*.replay.yaml\n  phame check moon-miner --format json");
  return command;
}

CLI::App* add_pack(CLI::App& app, PackOptions& options) {
  CLI::App* command = app.add_subcommand("pack", "Check a game, and zip the files that it uses");
  command->add_option("GAME", options.game, "A folder that holds main.yaml, or a scene")->required()->option_text(" ");
  command->add_option("-o,--output", options.output, "The zip, or with --standalone the folder")
      ->required()
      ->option_text("FILE");
  add_repeatable(*command, "--include", options.extras, "PATH", "Pack this file or folder too (repeatable)");
  command->add_flag("--standalone", options.standalone, "Add the player and its libraries, to run without Phame");
  command->footer(
      "Examples:\n  phame pack moon-miner -o moon-miner.zip\n"
      "  phame pack moon-miner -o moon-miner-linux --standalone");
  return command;
}

CLI::App* add_schema(CLI::App& app, SchemaOptions& options) {
  CLI::App* command = app.add_subcommand("schema", "Give the JSON Schemas by which editors complete scenes");
  CLI::Option* kind = command->add_option("KIND", options.kind, "Print this one (default: scene)")
                          ->check(CLI::IsMember({"scene", "replay"}))
                          ->option_text("scene|replay");
  command->add_option("-o,--output", options.folder, "Write both into this folder")->excludes(kind)->option_text("DIR");
  command->add_option("--reference", options.reference, "Write the manual's reference page")
      ->excludes(kind)
      ->option_text("FILE.md");
  command->footer("Example:\n  phame schema -o moon-miner/schemas");
  return command;
}

CLI::App* add_explore(CLI::App& app, ExploreOptions& options) {
  CLI::App* command = app.add_subcommand("explore", "Look for errors by playing at random");
  command->add_option("SCENE", options.scene, "A scene, a pack, or a folder that holds main.yaml")
      ->required()
      ->option_text(" ");
  add_seconds(*command, "--seconds", options.seconds, "Stop after so long (default: 30)");
  command->add_option("-o,--output", options.output, "Where the replay of an error goes (default: failure.replay.yaml)")
      ->option_text("FILE");
  add_whole_number(*command, "--seed", options.seed, "The first seed (default: 0)");
  add_repeatable(*command, "--set", options.overrides, "NAME=VALUE", "Override a global's initial value (repeatable)");
  add_jobs(*command, options.jobs);
  command->footer("Example:\n  phame explore moon-miner --seconds 60");
  return command;
}

CLI::App* add_test(CLI::App& app, TestOptions& options) {
  CLI::App* command = app.add_subcommand("test", "Play replays, headless and in parallel");
  command->add_option("PATH", options.paths, "Replays, and folders or packs of them")->required()->option_text("...");
  command->add_flag("--update", options.update, "Replace the checkpoints and pictures that differ");
  add_jobs(*command, options.jobs);
  add_seconds(*command, "--timeout", options.timeout_seconds, "Fail one that takes longer (default: 120)");
  command->add_option("--junit", options.junit, "Write a JUnit report")->option_text("FILE");
  command->add_option("--shard", options.shard, "Play only the Ith of N equal shares")->option_text("I/N");
  command->footer("Example:\n  phame test moon-miner --junit report.xml");
  return command;
}

CLI::App* add_make_atlas(CLI::App& app, AtlasOptions& options) {
  CLI::App* command = app.add_subcommand("make-atlas", "Pack images into an atlas");
  command->add_option("PATH", options.inputs, "PNG and JPEG files, and folders of them")
      ->required()
      ->option_text("...");
  command->add_option("-o,--output", options.output, "Write NAME.xml and NAME.png")->required()->option_text("NAME");
  command->add_option("--format", options.format, "Sparrow XML (the default) or TexturePacker JSON")
      ->option_text("xml|json");
  command->add_flag_callback(
      "--trim", [&options] { options.trim = true; }, "Cut off transparent borders (the default)");
  command->add_flag_callback("--no-trim", [&options] { options.trim = false; }, "Keep them");
  add_pixels(*command, "--padding", options.padding, "The room between frames");
  add_pixels(*command, "--extrude", options.extrude, "Repeat the edges of each frame this far");
  command->add_flag("--rotate", options.rotate, "Turn frames where that packs them tighter");
  add_pixels(*command, "--max-size", options.max_size, "The longest side of a page");
  command->add_flag("--power-of-two", options.power_of_two, "Make the sides of each page powers of two");
  command->footer("Example:\n  phame make-atlas art/ships -o art/ships");
  return command;
}

CLI::App* add_make_font(CLI::App& app, FontRecipe& recipe) {
  CLI::App* command = app.add_subcommand("make-font", "Make a BMFont from a TrueType or OpenType font");
  command->add_option("FONT", recipe.font, "A TTF, OTF or TTC file")->required()->option_text(" ");
  command->add_option("SIZE", recipe.size, "The font size, in pixels")->required()->option_text(" ");
  command->add_option("NAME", recipe.name, "Write NAME.fnt and NAME_0.png")->required()->option_text(" ");
  add_repeatable(*command, "--chars", recipe.chars, "TEXT", "Include these characters, instead of ASCII and Latin-1");
  add_repeatable(*command, "--chars-from", recipe.chars_from, "FILE", "Include the characters of a text file");
  add_repeatable(*command, "--range", recipe.ranges, "LIST", "Include code points, such as 32-126,U+400-U+4FF");
  command->add_option("--outline", recipe.outline, "Paint an outline this wide")->option_text("PIXELS");
  command->add_option("--outline-color", recipe.outline_color, "A CSS name or '#f80' (default: black)")
      ->option_text("COLOR");
  command->add_flag("--sdf", recipe.distance_field, "Write a signed distance field");
  command->add_option("--spread", recipe.spread, "How far the field reaches (default: SIZE / 8)")
      ->option_text("PIXELS");
  command->add_flag("--hint", recipe.hinted, "Fit heights to the pixel grid");
  add_pixels(*command, "--page-size", recipe.page_size, "The longest side of a page");
  command->footer("Example:\n  phame make-font Title.otf 48 fonts/title --outline 3 --chars-from story.txt");
  return command;
}

int run_command(int argc, const char* const* argv) {
  CLI::App app("Tools for making Phame games.", "phame");
  app.footer(
      "Examples:\n  phame new moon-miner\n  phame check moon-miner\n  phame test moon-miner\n"
      "  phame pack moon-miner -o moon-miner.zip\n\n"
      "'phame SUBCOMMAND --help' says more, and phame-play plays a game.");

  std::string new_folder;
  const CLI::App* make_new = add_new(app, new_folder);
  CheckOptions check_options;
  const CLI::App* check = add_check(app, check_options);
  TestOptions test_options;
  const CLI::App* test = add_test(app, test_options);
  ExploreOptions explore_options;
  const CLI::App* explore = add_explore(app, explore_options);
  PackOptions pack_options;
  const CLI::App* pack = add_pack(app, pack_options);
  SchemaOptions schema_options;
  const CLI::App* schema = add_schema(app, schema_options);
  AtlasOptions atlas_options;
  const CLI::App* atlas = add_make_atlas(app, atlas_options);
  FontRecipe font_recipe;
  const CLI::App* font = add_make_font(app, font_recipe);

  // After the first, the name of a subcommand is that of a file.
  app.require_subcommand(0, 1);
  if (argc > 1) check_subcommand(app, argv[1]);
  if (!parse_command_line(app, argc, argv)) return 0;
  if (make_new->parsed()) return new_command(new_folder);
  if (check->parsed()) return check_command(check_options);
  if (pack->parsed()) return pack_command(pack_options);
  if (schema->parsed()) return schema_command(schema_options);
  if (test->parsed()) return test_command(test_options);
  if (explore->parsed()) return explore_command(explore_options);
  if (atlas->parsed()) return make_atlas_command(atlas_options);
  if (font->parsed()) return make_font_command(font_recipe);
  // CLI11's own requirement would hide the word that was mistyped.
  print_errors(app.help());
  return unusable_status;
}

}  // namespace
}  // namespace phame

int main(int argc, char** argv) {
  return phame::run_program("phame", [&] { return phame::run_command(argc, argv); });
}
