#include "document/documents.hpp"

#include <gmock/gmock.h>

#include "../scratch_folder.hpp"
#include "base/random.hpp"
#include "document/document_limits.hpp"
#include "parsed.hpp"

namespace phame {
namespace {

using namespace std::string_literals;
using testing::EndsWith;
using testing::HasSubstr;

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Documents, OwnKeysWinOverMergesAndEarlierMergesOverLater) {
  const Parsed parsed("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {w: 0, <<: [*a, *b], x: 3}\n- {'<<': *b}");
  EXPECT_EQ(outline(*parsed.root.items[2]), "{w=0|y=1|z=2|x=3}");
  EXPECT_EQ(outline(*parsed.root.items[3]), R"({"<<"={y=2|z=2}})");
  EXPECT_EQ(parsed.errors(), "");
  EXPECT_EQ(Parsed("a: {<<: 1}").errors(), "1:5 yaml-alias");
}

TEST(Documents, ARepeatedKeyIsDroppedAndPointsAtTheFirst) {
  const Parsed parsed("a: 1\nb: 2\n'a': 3\n");
  EXPECT_EQ(outline(parsed.root), "{a=1|b=2}");
  ASSERT_EQ(parsed.errors(), "3:1 repeated-key");
  EXPECT_EQ(parsed.place(parsed.diagnostics.sorted()[0].notes.at(0).at), "1:1");
}

TEST(Documents, AnAliasCannotHoldItself) {
  const Parsed parsed("&a [1, *a]");
  EXPECT_EQ(outline(parsed.root), "[1|<!>]");
  EXPECT_EQ(parsed.errors(), "1:8 yaml-alias");
}

TEST(Documents, AliasesCannotBlowUp) {
  std::string yaml = "a0: &a0 x\n";
  for (int level = 1; level < 10; ++level) {
    const std::string name = "a" + std::to_string(level);
    yaml.append(name).append(": &").append(name).append(" [");
    yaml.append(repeated("*a" + std::to_string(level - 1) + ",", 10)).append("]\n");
  }
  EXPECT_EQ(Parsed(yaml).errors(), "8:10 file-limit");
}

TEST(Documents, NestingStopsAtItsLimit) {
  const auto nested = [](std::size_t depth) { return repeated("[", depth) + repeated("]", depth); };
  EXPECT_EQ(Parsed(nested(100)).errors(), "");
  EXPECT_EQ(Parsed(nested(101)).errors(), "1:101 file-limit");
  EXPECT_EQ(Parsed(repeated("[", 100'000)).errors(), "1:101 file-limit");
  EXPECT_EQ(Parsed(repeated("- ", 100) + "a").errors(), "");
  EXPECT_EQ(Parsed(repeated("- ", 1000) + "a").errors(), "1:201 file-limit");
  EXPECT_EQ(Parsed("- &a " + nested(99) + "\n- *a\n- [*a]").errors(), "3:4 file-limit");
}

TEST(Documents, ErrorsStopAtTheirLimit) {
  for (const char* line : {"- !a\n", "- {a: 1, a: 2}\n", "a: 1\n"}) {
    const Parsed parsed(repeated(line, 1000));
    EXPECT_LE(parsed.diagnostics.size(), limits::yaml_errors.most + 2);
    EXPECT_THAT(parsed.errors(), HasSubstr("file-limit"));
  }
}

TEST(Documents, EveryWayOfSavingReadsAlike) {
  const std::u16string wide = u"\ufeffa: |\r\n  æ😀\r\nb: c\r\n";
  std::string little;
  std::string big;
  for (const char16_t unit : wide) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  }
  for (const std::string& bytes : {"\ufeffa: |\r\n  æ😀\r\nb: c"s, "a: |\r  æ😀\rb: c\r"s, little, big}) {
    const Parsed parsed(bytes);
    ASSERT_EQ(outline(parsed.root), "{a=\"æ😀\n\"|b=c}");
    EXPECT_EQ(parsed.place(parsed.root.find("b")->at), "3:4");
  }
  EXPECT_EQ(Parsed(R"("\xe6\_\u20ac")").root.text, "æ\u00a0€");
}

TEST(Documents, WhatIsNotTextIsRefusedAtItsPlace) {
  EXPECT_EQ(Parsed("a: 1\nb: bl\xe5\n").errors(), "2:6 bad-encoding");
  EXPECT_EQ(Parsed("a: \0"s).errors(), "1:4 bad-encoding");
  EXPECT_EQ(Parsed("a: \x1b").errors(), "1:4 bad-encoding");
  EXPECT_EQ(Parsed("\xff\xfex\0\0\xd8"s).errors(), "1:2 bad-encoding");
}

TEST(Documents, EmptyValuesStandAtTheirKeyOrDash) {
  const Parsed parsed("a:\n\nb:\n  -\n  # a-comment\n  - 1\n  -\nc: &x\n  d\n");
  EXPECT_EQ(outline(parsed.root), "{a=<>|b=[<>|1|<>]|c=d}");
  EXPECT_EQ(parsed.place(parsed.root.find("a")->at), "1:1");
  EXPECT_EQ(parsed.place(parsed.root.find("b")->items[0]->at), "4:3");
  EXPECT_EQ(parsed.place(parsed.root.find("b")->items[2]->at), "7:3");
  EXPECT_EQ(parsed.place(parsed.root.find("c")->at), "9:3");
  EXPECT_EQ(outline(Parsed("# only a comment\n").root), "<>");
}

TEST(Documents, LocateFindsAByteOfAnyKindOfScalar) {
  const auto place_of_x = [](const char* yaml) {
    const Parsed parsed(yaml);
    const DocNode& scalar = *parsed.root.find("a");
    return parsed.place(locate(scalar, scalar.text.find('X'), parsed.sources));
  };
  EXPECT_EQ(place_of_x("a: æ + X"), "1:8");
  EXPECT_EQ(place_of_x("a: &name X"), "1:10");
  EXPECT_EQ(place_of_x("a: b\n\n   c  X"), "3:7");
  EXPECT_EQ(place_of_x("a: 'it''s X'"), "1:11");
  EXPECT_EQ(place_of_x(R"(a: "\"\u00e6\n\\X")"), "1:17");
  EXPECT_EQ(place_of_x("a: \"b\\\n  \\tc X\""), "2:7");
  EXPECT_EQ(place_of_x("a: | # X\n  b\n\n    X\n"), "4:5");
  EXPECT_EQ(place_of_x("a: >-\n  X\n"), "2:3");
  EXPECT_EQ(place_of_x("a: ends"), "1:8");
}

TEST(Documents, AnyJumbleGivesATreeOrAnError) {
  const std::vector<std::string> pieces{"a",  "b: ",  ": ", "- ", "\n", "\n  ", " ", "[",     "]", "{",
                                        "}",  ",",    "(",  ")",  "'",  "\"",   "#", " #f80", "!", "&x ",
                                        "*x", "<<: ", "|",  "? ", "\\", "---",  "~", "\t",    "%"};
  Random random(1);
  for (int attempt = 0; attempt < 20'000; ++attempt) {
    std::string yaml;
    for (auto count = random.below(14); count > 0; --count) yaml += pieces[random.below(pieces.size())];
    const Parsed parsed(yaml);
    ASSERT_TRUE(outline(parsed.root).find("<!>") == std::string::npos || !parsed.diagnostics.empty()) << yaml;
    ASSERT_EQ(format_diagnostics(parsed.diagnostics, parsed.sources).empty(), parsed.diagnostics.empty());
  }
}

TEST(Includes, ComeFirstAndOnceEachRelativeToTheirNamer) {
  const ScratchFolder folder;
  folder.write("lib/a.yaml", "{name: a, include: shared.yaml}");
  folder.write("lib/b.yaml", R"({name: b, include: [..\lib\shared.yaml, ../main.yaml]})");
  folder.write("lib/shared.yaml", "{name: shared, include: shared.yaml}");
  Reader reader;
  std::string order;
  for (const DocNode* root : reader.documents.load_with_includes(
           folder.write("main.yaml", "{name: main, include: [lib/a.yaml, lib/b.yaml]}"))) {
    order += root->find("name")->text + " ";
  }
  EXPECT_EQ(order, "shared a b main ");
  EXPECT_EQ(reader.errors(), "");
}

TEST(Includes, UnusableFilesAreAllReportedAndLeaveNothing) {
  const ScratchFolder folder;
  folder.write("list.yaml", "- 1");
  Reader reader;
  EXPECT_TRUE(reader.documents.load_with_includes(folder.write("main.yaml", "include:\n- lsit.yaml\n- {}\n- list.yaml"))
                  .empty());
  ASSERT_EQ(reader.errors(), "2:3 unreadable-file, 3:3 wrong-shape, 1:1 wrong-shape");
  EXPECT_EQ(reader.diagnostics.sorted()[0].fix, "did you mean 'list.yaml'?");
}

TEST(Includes, AFilePastTheSizeLimitIsNotRead) {
  const ScratchFolder folder;
  std::filesystem::resize_file(folder.write("big.yaml", ""), limits::yaml_bytes.most + 1);
  Reader reader;
  EXPECT_TRUE(reader.documents.load(folder / "big.yaml").is(DocNode::Kind::broken));
  EXPECT_THAT(reader.diagnostics.sorted().at(0).message, EndsWith("larger than the limit of 16 MiB"));
  EXPECT_EQ(reader.diagnostics.sorted().at(0).kind, ErrorKind::file_limit);
}

}  // namespace
}  // namespace phame
