#include "compile/program/disassembly.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "compile/compiler.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Not;

/// The disassembly of `steps`, as a function of a quad with the parameters `a` and `b`.
std::string compiled(const std::string& steps) {
  const ScratchFolder folder;
  const std::string scene = R"(phame: 1
records:
  Move: {steps: 0, to as vec2: 0}
vars: {score: 0, cells: [1, 2, 3], moves as list of Move: []}
prefabs:
  Ship:
    type: quad
    vars: {speed: 1}
    functions:
      subject(a, b):
        - )" + steps;
  Sources sources;
  Diagnostics diagnostics;
  Program program;
  Compiler(program, sources, diagnostics).compile_game(folder.write("main.yaml", scene), {});
  EXPECT_EQ(format_diagnostics(diagnostics, sources), "");
  const auto subject =
      std::ranges::find_if(program.functions, [](const Function& one) { return one.name.ends_with("subject()"); });
  return subject != program.functions.end() ? disassemble(*subject, program) : "";
}

/// The names of its instructions, without the closing return.
std::vector<std::string> ops(const std::string& steps) {
  std::istringstream lines(compiled(steps));
  std::vector<std::string> names;
  for (std::string index, name, operands; lines >> index >> name && std::getline(lines, operands);) {
    names.push_back(name);
  }
  EXPECT_FALSE(names.empty());
  while (!names.empty() && names.back() == "return_value") names.pop_back();
  return names;
}

TEST(Disassembly, ShowsRegistersConstantsAndColumns) {
  EXPECT_THAT(compiled("y = a * 2.5"), testing::StartsWith("0  multiply_k r4 = r2, 2.5\n1  set_column r1.y = r4\n"));
}

TEST(Disassembly, ConstantsAreOperandsOnEitherSide) {
  EXPECT_THAT(ops("return a * 2 + 1"), ElementsAre("multiply_k", "add_k"));
  EXPECT_THAT(ops("return 1 - a"), ElementsAre("k_subtract"));
  EXPECT_THAT(ops("return clamp(a, 0, 9)"), ElementsAre("max_k", "min_k"));
}

TEST(Disassembly, ConstantExpressionsAreFolded) {
  EXPECT_THAT(ops("return a + (2 * pi - 90deg) / sqrt(4)"), ElementsAre("add_k"));
}

TEST(Disassembly, ALocalIsWrittenWithoutAMove) {
  EXPECT_THAT(ops("a = a * b"), ElementsAre("multiply"));
  EXPECT_THAT(ops("a += 1"), ElementsAre("add_k"));
}

TEST(Disassembly, AddingToAPlaceReadsAddsAndWritesAtOnce) {
  EXPECT_THAT(ops("x += a * b"), ElementsAre("multiply", "add_column"));
  EXPECT_THAT(ops("x += speed * dt"), ElementsAre("get_var", "get_dt", "multiply", "add_column"));
  EXPECT_THAT(ops("speed += a"), ElementsAre("add_var"));
  EXPECT_THAT(ops("score += a"), ElementsAre("add_global"));
}

TEST(Disassembly, AConditionJumpsWithoutMakingABool) {
  EXPECT_THAT(ops("a = b if a > 0 and not 9 <= b"), ElementsAre("unless_greater_k", "if_greater_equal_k", "move"));
}

TEST(Disassembly, ACountedLoopTakesOneInstructionAPassAndMakesNoList) {
  EXPECT_THAT(ops("{repeat: a, as: i, do: b += i}"), ElementsAre("move", "load", "unless_less", "add", "count_up"));
  EXPECT_THAT(ops("{for: i, in: range(9), do: b += i}"), ElementsAre("load", "load", "unless_less", "add", "count_up"));
}

TEST(Disassembly, VectorsAndRecordsLiveInRegisters) {
  const auto allocates = AnyOf("new_list", "new_map", "finish_text", "builtin");
  EXPECT_THAT(ops("position = (position + [a, b]) * 0.5 - vec2(1, speed)"), Each(Not(allocates)));
  EXPECT_THAT(ops("return Move(a, [b, b]).to.y"), Each(Not(allocates)));
}

TEST(Disassembly, WordsAreLookedUpAtLoad) {
  EXPECT_THAT(ops("color = 'red' if blend == 'add'"), Each(Not(AnyOf("builtin", "finish_text"))));
}

TEST(Disassembly, ReadingAListDoesNotShareIt) {
  EXPECT_THAT(ops("return cells[a] + len(cells)"),
              ElementsAre("get_global", "get_item", "get_global", "length", "add"));
  EXPECT_THAT(ops("return moves[a].steps"), ElementsAre("get_global", "get_wide_item"));
}

TEST(Disassembly, WritingAnItemCopiesTheListOnlyIfItIsShared) {
  EXPECT_THAT(ops("cells[a] = b"), ElementsAre("get_global", "own_list", "set_global", "set_item"));
}

TEST(Disassembly, TextIsBuiltOnceHoweverManyItsPieces) {
  EXPECT_THAT(ops("name = '${a} of ${b} at ${x}'"), Contains("finish_text").Times(1));
}

TEST(Disassembly, WaitingForTheNextTickNeedsNoTimer) {
  EXPECT_THAT(ops("each_tick: a += 1"), ElementsAre("add_k", "wait_tick", "loop"));
  EXPECT_THAT(ops("wait: 0"), ElementsAre("wait_tick"));
}

}  // namespace
}  // namespace phame
