#include <gtest/gtest.h>

#include <clocale>
#include <cstdlib>
#include <locale>
#include <string>
#include <vector>

#include "phame/game.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

/// All that scenes which read and write numbers and letters in every format have to say.
std::vector<std::string> results_of_many_formats(const ScratchFolder& folder) {
  const std::filesystem::path root = PHAME_SCENES "/..";
  folder.write("roof.obj", "v 0.5 0 0\nv 1.25 0 0\nv 0 1.5e1 0\nf 1 2 3\n");
  const std::filesystem::path own = folder.write("main.yaml", R"(phame: 1
saved: {best: 1234.5}
stage:
  - {type: scene3d, children: [{type: model, id: roof, model: roof.obj}]}
script:
  - let title = 'TITLE ié'
  - best += 0.25
  - print: ${best} ${best * 1000:.2f} ${title.lower()} ${title.upper()} ${roof.bounds().max}
)");
  std::vector<std::string> results;
  for (const auto& scene : {own, root / "tests/player/saves/state.yaml", root / "scenes/platformer"}) {
    GameOptions options;
    options.print = [&results](std::string_view line) { results.emplace_back(line); };
    Game game(scene, std::move(options));
    while (game.running() && game.next_tick() < 40) game.step();
    EXPECT_EQ(game.errors(), "");
    if (game.status() != 0) continue;
    results.push_back(std::to_string(game.state_hash()));
    EXPECT_EQ(game.write_replay(folder / "it.replay.yaml"), "");
    results.push_back(read_file(folder / "it.replay.yaml", SIZE_MAX).bytes);
  }
  return results;
}

// The player never sets a locale, but a program that embeds the engine may.
TEST(Locale, ChangesNoResult) {
  const ScratchFolder folder;
  const std::vector<std::string> usual = results_of_many_formats(folder);
  ASSERT_EQ(usual.at(0), "1234.75 1234750.00 title ié TITLE IÉ [1.25, 15, 0]");

  // Turkish has a decimal comma, points between thousands, and a capital of `i` that is not `I`.
  const std::string make_locale = "localedef -i tr_TR -f ISO-8859-9 '" + (folder / "tr_TR").string() + "'";
  ASSERT_EQ(std::system(make_locale.c_str()), 0);
  setenv("LOCPATH", (folder / "").c_str(), 1);
  const std::locale before = std::locale::global(std::locale("tr_TR"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  const std::vector<std::string> turkish = results_of_many_formats(folder);
  std::locale::global(before);
  unsetenv("LOCPATH");
  EXPECT_EQ(turkish, usual);
}

}  // namespace
}  // namespace phame
