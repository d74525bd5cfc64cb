#include "base/diagnostics.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

TEST(Diagnostics, ShowsPlaceLineCaretFixAndNotes) {
  Sources sources;
  const std::uint32_t file = sources.add("a.yaml", "speed: 1\nblå: sped\n");
  const Diagnostic diagnostic{
      ErrorKind::unknown_name, {file, 15}, "unknown name 'sped'", "did you mean 'speed'?", {{{file, 0}, "it is here"}}};
  EXPECT_EQ(format_diagnostic(diagnostic, sources),
            "a.yaml:2:6: error: unknown name 'sped' [unknown-name]\n"
            "    2 | blå: sped\n"
            "      |      ^\n"
            "      = did you mean 'speed'?\n"
            "a.yaml:1:1: note: it is here\n"
            "    1 | speed: 1\n"
            "      | ^\n");
}

TEST(Diagnostics, NowhereHasNoPlace) {
  EXPECT_EQ(format_diagnostic({ErrorKind::unreadable_file, {}, "no"}, {}), "error: no [unreadable-file]\n");
}

TEST(Diagnostics, ALongLineIsCutAroundTheCaret) {
  Sources sources;
  const std::uint32_t file = sources.add("a", std::string(5000, 'a') + "X" + std::string(5000, 'b'));
  EXPECT_EQ(format_diagnostic({ErrorKind::bad_value, {file, 5000}, "no"}, sources),
            "a:1:5001: error: no [bad-value]\n    1 | ..." + std::string(80, 'a') + "X" + std::string(79, 'b') +
                "...\n      | " + std::string(83, ' ') + "^\n");
}

TEST(Diagnostics, ControlCharactersAreNotPassedOn) {
  Sources sources;
  const std::uint32_t file = sources.add("a", "\x1b[m\tx");
  EXPECT_EQ(format_diagnostic({ErrorKind::bad_value, {file, 4}, "\a"}, sources),
            "a:1:5: error: \ufffd [bad-value]\n    1 | \ufffd[m x\n      |     ^\n");
}

TEST(Diagnostics, AreSortedAndReportedOnce) {
  Diagnostics diagnostics;
  diagnostics.report({ErrorKind::bad_value, {1, 9}, "later"});
  diagnostics.report({ErrorKind::bad_value, {1, 2}, "earlier"});
  diagnostics.report({ErrorKind::bad_value, {1, 9}, "later"});
  diagnostics.report({ErrorKind::bad_value, {1, 0}, "dropped"});
  diagnostics.truncate(3);
  const std::vector<Diagnostic> sorted = diagnostics.sorted();
  ASSERT_EQ(sorted.size(), 2U);
  EXPECT_EQ(sorted[0].message, "earlier");
  EXPECT_EQ(sorted[1].message, "later");
}

TEST(DidYouMean, OffersTheNearestName) {
  const std::vector<std::string> names{"speed", "spend", "rotation", "Enemy", "hp", "x", "width"};
  EXPECT_EQ(did_you_mean("speeed", names), "did you mean 'speed'?");
  EXPECT_EQ(did_you_mean("rotaton", names), "did you mean 'rotation'?");
  EXPECT_EQ(did_you_mean("widht", names), "did you mean 'width'?");
  EXPECT_EQ(did_you_mean("ph", names), "did you mean 'hp'?");
  EXPECT_EQ(did_you_mean("ENEMY", names), "did you mean 'Enemy'?");
  EXPECT_EQ(did_you_mean("X", names), "did you mean 'x'?");
  EXPECT_EQ(did_you_mean("cat", {"hat", "bat"}), "did you mean 'bat'?");
}

TEST(DidYouMean, StaysSilentWhenNothingIsNear) {
  const std::vector<std::string> names{"speed", "x"};
  for (const char* name : {"", "q", "speed", "score", "velocity"}) EXPECT_EQ(did_you_mean(name, names), "") << name;
  EXPECT_EQ(did_you_mean(std::string(1000, 'a'), {std::string(1001, 'a')}), "");
}

}  // namespace
}  // namespace phame
