#include "platform/command_line.hpp"

#include "commands.hpp"
#include "platform/program.hpp"

namespace phame {
namespace {

int run_command(int argc, const char* const* argv) {
  CLI::App app("Tools for making Phame games.", "phame");
  app.footer("Example:\n  phame check scenes/shooter scenes/hello/main.yaml");

  std::vector<std::string> files;
  CLI::App* check = app.add_subcommand("check", "Report every error in games, without running them");
  check->add_option("FILE", files, "Scenes, replays, or folders that hold main.yaml")->required()->option_text("...");

  if (!parse_command_line(app, argc, argv)) return 0;
  if (check->parsed()) return check_command(files);
  // CLI11's own requirement would hide the word that was mistyped.
  print_errors(app.help());
  return unusable_status;
}

}  // namespace
}  // namespace phame

int main(int argc, char** argv) {
  return phame::run_program("phame", [&] { return phame::run_command(argc, argv); });
}
