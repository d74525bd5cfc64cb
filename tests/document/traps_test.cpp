#include <gmock/gmock.h>

#include "parsed.hpp"

namespace phame {
namespace {

struct Case {
  const char* yaml;
  const char* tree;
  const char* errors = "";
  /// Ends the first error's fix.
  const char* fix = "";
};

void expect_all(std::initializer_list<Case> cases) {
  for (const Case& each : cases) {
    SCOPED_TRACE(each.yaml);
    const Parsed parsed(each.yaml);
    EXPECT_EQ(outline(parsed.root), each.tree);
    EXPECT_EQ(parsed.errors(), each.errors);
    if (!parsed.diagnostics.empty()) {
      EXPECT_THAT(parsed.diagnostics.sorted()[0].fix, testing::EndsWith(each.fix));
    }
  }
}

TEST(Traps, GoodYamlIsLeftAlone) {
  expect_all({
      {"a: # comment\n  b: 3 # comment: (\nc: #tight\n- 1\n", "{a={b=3}|c=[1]}"},
      {"a: 3 #\nb: 4 ## note\nc: 'x' #note\nd: C#\n", R"({a=3|b=4|c="x"|d=C#})"},
      {"- print: 1) go\n- text: sad :(\n- text: sad :( # glad :)\n", "[{print=1) go}|{text=sad :(}|{text=sad :(}]"},
      {"a: it's ${b[0]}, isn't it? {x}\nb: http://x/#y\n", "{a=it's ${b[0]}, isn't it? {x}|b=http://x/#y}"},
      {"fire(angle, target as Enemy):\n  when: {hp < 3: a, f(1): b}\n",
       "{fire(angle, target as Enemy)={when={hp < 3=a|f(1)=b}}}"},
      {"{if: d == 'left', then: x += 1, else: 'a, b: #c'}", R"({if=d == 'left'|then=x += 1|else="a, b: #c"})"},
      {"{a: the '90s, b: 'x', c: sad :(, d: Ready?}", R"({a=the '90s|b="x"|c=sad :(|d=Ready?})"},
      {"a: |\n  b: c: #d\n  \t'!e\nf: >-\n  g\n  h\n", "{a=\"b: c: #d\n\t'!e\n\"|f=\"g h\"}"},
      {"a:\n  |\n  b: c: d\n", "{a=\"b: c: d\n\"}"},
      {"a: b +\n  c\n  - d\ne: 'f:\n  g #h'\n", R"({a=b + c - d|e="f: g #h"})"},
      {"a: [ #first\n  1, #one\n  #200,\n  two\n  words,\n]\nb: [\n3,\n4\n]\n", "{a=[1|two words]|b=[3|4]}"},
      {R"({"a":1,"b":[wait: 1, "\"c"]})", R"({"a"=1|"b"=[{wait=1}|""c"]})"},
      {"%YAML 1.2\n---\n? a\n: -b\n...\n", "{a=-b}"},
      {"a: 1\n\t\n\t# comment\nb:\t2\t\n", "{a=1|b=2}"},
      {"on: y\nno: null\n~: [~, Null, NULL]\nb:\nnull: null\n  and void\n",
       "{on=y|no=null|~=[~|Null|NULL]|b=<>|null=null and void}"},
      {"a: &x\n  b: &y 1\nc: [*x, *y, &z {}, *z]\n", "{a={b=1}|c=[{b=1}|1|{}|{}]}"},
      {"{? a : b}", "{a=b}"},
      {"{a: , b:}", "{a=<>|b=<>}"},
  });
}

TEST(Traps, HashLeavesAnEmptyValue) {
  expect_all({
      {"color: #f80\nx: 1\n", "{color=<!>|x=1}", "1:8 yaml-empty-value", "'#f80'"},
      {"- #f80 # orange\n- 1", "[<!>|1]", "1:3 yaml-empty-value", "'#f80'"},
      {"{color: #f80, x: 1}", "{color=<!>|x=1}", "1:9 yaml-empty-value", "'#f80'"},
      {"[#f80, #08f]", "[<!>|<!>]", "1:2 yaml-empty-value, 1:8 yaml-empty-value", "'#f80'"},
      {"[1,,2]", "[1|2]", "1:4 yaml-empty-value"},
  });
}

TEST(Traps, HashCutsText) {
  expect_all({
      {"text: Wave #3\nx: 1", "{text=<!>|x=1}", "1:12 yaml-comment-cuts-text", "'Wave #3'"},
      {"{text: Wave #3, x: 1}", "{text=<!>|x=1}", "1:13 yaml-comment-cuts-text", "'Wave #3'"},
      {"- let a = 'Wave #3'", "[let a = 'Wave #3']", "1:17 yaml-comment-cuts-text", R"("let a = 'Wave #3'")"},
      {"- let a = 3 #note: b", "[let a = 3]", "1:13 yaml-comment-cuts-text"},
      {"a: b\n  c #3\n", "{a=b c}", "2:5 yaml-comment-cuts-text", "'b c #3'"},
  });
}

TEST(Traps, CommaSplitsAValue) {
  expect_all({
      {"{x: random(0, 9), y: 1}", "{x=random(0, 9)|y=1}", "1:13 yaml-split-call", "'random(0, 9)'"},
      {"[random(0, 9), 1]", "[random(0, 9)|1]", "1:10 yaml-split-call", "'random(0, 9)'"},
      {"{f(a, b): g(')', 1)}", "{f(a, b)=g(')', 1)}", "1:5 yaml-split-call, 1:16 yaml-split-call", "'f(a, b)'"},
      {"{print: one, two, three, x: 1}", "{print=<!>|x=1}", "1:14 yaml-split-call", "'one, two, three'"},
  });
}

TEST(Traps, BracketsInsideBrackets) {
  expect_all({
      {"{text: Score ${score}, x: 1}", "{text=Score ${score}|x=1}", "1:15 yaml-brackets-in-flow", "'Score ${score}'"},
      {"[a[0], ${b:.2f}]", "[a[0]|${b:.2f}]", "1:3 yaml-brackets-in-flow, 1:9 yaml-brackets-in-flow", "'a[0]'"},
      {"{a[0]: 1}", "{a[0]=1}", "1:3 yaml-brackets-in-flow", "'a[0]'"},
  });
}

TEST(Traps, Tags) {
  expect_all({
      {"until: !done\nas: b", "{until=<!>|as=b}", "1:8 yaml-tag", "'!done'"},
      {"{if: !a && b, then: c}", "{if=<!>|then=c}", "1:6 yaml-tag", "'!a && b'"},
      {"when:\n  !a: b\nelse: c", "{when=<!>|else=c}", "2:3 yaml-tag", "'!a'"},
      {"a: !!map\n  b: 1\nc: 2", "{a=<!>|c=2}", "1:4 yaml-tag"},
  });
}

TEST(Traps, ColonInText) {
  expect_all({
      {"text: Score: 1\nx: 1", "{text=<!>|x=1}", "1:12 yaml-colon-in-text", "'Score: 1'"},
      {"text: Score:\nx: 1", "{text=<!>|x=1}", "1:12 yaml-colon-in-text", "'Score:'"},
      {"{text: Score: 1, x: 1}", "{text=<!>|x=1}", "1:13 yaml-colon-in-text", "'Score: 1'"},
      {"- call(a, b: 1)", "[call(a, b: 1)]", "1:12 yaml-colon-in-text", "'call(a, b: 1)'"},
      {"f(a = 'b: c'):\n  - d", "{f(a = 'b: c')=[d]}", "1:9 yaml-colon-in-text", R"x("f(a = 'b: c')")x"},
      {"do: loop:\n  - wait: 1\nx: 1", "{do=<!>|x=1}", "1:9 yaml-colon-in-text"},
      {"{a: 1\n b: 2}", "{a=<!>}", "2:3 yaml-colon-in-text"},
  });
}

TEST(Traps, ValuesThatNeedQuotes) {
  expect_all({
      {"if: 'left' == dir\nx: 1", "{if=<!>|x=1}", "1:12 yaml-needs-quotes", R"("'left' == dir")"},
      {R"({a: "b" + c, x: 1})", "{a=<!>|x=1}", "1:9 yaml-needs-quotes", R"('"b" + c')"},
      {"a: 'it's'", "{a=<!>}", "1:8 yaml-needs-quotes", R"("it's")"},
      {"a: {n} pts", "{a=<!>}", "1:8 yaml-needs-quotes", "'{n} pts'"},
      {"a: [1, 2][0]", "{a=<!>}", "1:10 yaml-needs-quotes", "'[1, 2][0]'"},
      {"a: @me\nb: >>> go\nc: - d\ne: ***", "{a=<!>|b=<!>|c=<!>|e=<!>}",
       "1:4 yaml-needs-quotes, 2:4 yaml-needs-quotes, 3:4 yaml-needs-quotes, 4:4 yaml-needs-quotes", "'@me'"},
      {"a: *bold*", "{a=<!>}", "1:4 yaml-alias", "'*bold*'"},
      {"a:\n  [1]: 2", "{a=<!>}", "2:3 yaml-needs-quotes"},
  });
}

TEST(Traps, MissingColon) {
  expect_all({
      {"text: {score}\nx: 1", "{text=<!>|x=1}", "1:8 yaml-missing-colon"},
      {"{x:1, y:[2, 3], z: 4}", "{x=<!>|y=<!>|z=4}", "1:3 yaml-missing-colon, 1:8 yaml-missing-colon", "'x: '"},
      {"a: 1\nb:2", "<!>", "2:2 yaml-missing-colon", "'b: '"},
      {"a: 1\nb:\u00a02", "<!>", "2:2 yaml-missing-colon", "'b: '"},
      {"phame:1\nb: 2", "<!>", "1:6 yaml-missing-colon", "'phame: '"},
      {"a:\n  b 1\n  c: 2", "<!>", "2:3 yaml-missing-colon"},
      {"a: 1\nscript\n  - b\n  - c: 1", "<!>", "2:1 yaml-missing-colon"},
  });
}

TEST(Traps, UnclosedIsBlamedWhereItOpens) {
  expect_all({
      {"a: 'b\nc: 'd'\n", R"({a=<!>|c="d"})", "1:4 yaml-unclosed"},
      {"a: \"b\n", "{a=<!>}", "1:4 yaml-unclosed"},
      {"- {a: [1, 2]\n- b\n", "[<!>|b]", "1:3 yaml-unclosed"},
      {"a: [1,\n  2\nb: 3", "{a=<!>|b=3}", "1:4 yaml-unclosed"},
      {"a: {b: [1}\nc: 3", "{a=<!>|c=3}", "1:4 yaml-unclosed"},
  });
}

TEST(Traps, DamagedStructure) {
  expect_all({
      {"```yaml\na: 1\n```\n", "{a=1}", "1:1 yaml-syntax, 3:1 yaml-syntax"},
      {"@junk\na: 1", "<!>", "1:1 yaml-needs-quotes"},
      {"[1],", "[1]", "1:4 yaml-syntax"},
      {"a: {b: 1}}\nc: 2", "{a={b=1}|c=2}", "1:10 yaml-syntax"},
      {"a: [[1]\n  [2]]", "<!>", "2:3 yaml-syntax"},
      {"a:\n\tb: 1\n\tc: 2", "<!>", "2:1 yaml-indentation", "spaces"},
      {"a:\n\u00a0\u00a0b: 1", "<!>", "2:1 yaml-indentation", "put the text in quotes"},
      {"a: 1\n  b: 2\nc: #f80", "<!>", "2:3 yaml-indentation, 3:4 yaml-empty-value"},
      {"a:\n    b: 1\n  c: 2", "<!>", "3:3 yaml-indentation"},
      {" a: 1\nb: 2", "<!>", "2:1 yaml-indentation"},
      {"a: 1\n---\nb: 2", "<!>", "2:1 yaml-syntax"},
      {R"(a: "art\hero.png")", "<!>", "1:8 yaml-syntax", "single quotes"},
  });
}

}  // namespace
}  // namespace phame
