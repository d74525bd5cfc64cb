#include "platform/program.hpp"
#include "play_options.hpp"
#include "playthrough.hpp"

namespace phame {
namespace {

int play(const PlayOptions& options) {
  Playthrough playthrough(options);
  try {
    if (playthrough.game().running()) (options.headless ? play_headless : play_in_window)(playthrough);
  } catch (...) {
    // The game's own error is not lost behind a later one, such as a screenshot that cannot be written.
    print_errors(playthrough.game().errors());
    throw;
  }
  print_errors(playthrough.game().errors());
  playthrough.leave_error_replay();
  return playthrough.game().status();
}

}  // namespace
}  // namespace phame

int main(int argc, char** argv) {
  return phame::run_program("phame-play", [&] {
    const auto options = phame::read_play_options(argc, argv);
    return options ? phame::play(*options) : 0;
  });
}
