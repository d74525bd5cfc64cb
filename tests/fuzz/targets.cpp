// What each fuzzer does with an input. `PHAME_FUZZ` names the one to run; tools/fuzz sets it.

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <string_view>

#include "base/utf8.hpp"
#include "compile/syntax/parser.hpp"
#include "document/documents.hpp"
#include "playground.hpp"
#include "render/frame_builder.hpp"
#include "runtime/session.hpp"
#include "world/spent.hpp"

namespace phame {
namespace {

void require(bool holds, std::string_view what) {
  if (holds) return;
  fmt::print(stderr, "not so: {}\n", what);
  std::abort();
}

void check_message(std::string_view text) {
  require(find_invalid_utf8(text) == std::string_view::npos, "a message is UTF-8");
  require(std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }),
          "a message holds nothing that a terminal obeys");
}

/// With no store and no renderer, a game has no means of writing a file.
GameOptions harmless_options() {
  GameOptions options;
  options.print = [](std::string_view) {};
  return options;
}

/// Builds a few frames too, which takes no GL.
void play(const std::filesystem::path& file, std::uint64_t ticks, GameOptions options = harmless_options(),
          const ToolOptions& tools = {}) {
  Game game(file, std::move(options), tools);
  FrameBuilder frames(1024);
  while (game.running() && game.next_tick() <= ticks) {
    game.step();
    if (!game.running() || (game.tick() != 1 && game.tick() != ticks)) continue;
    static_cast<void>(game.state_hash());
    game.session().play([&] { frames.build(game.view(), game.viewport({160, 120}), PoseReader(game.view())); });
  }
  if (game.running()) game.quit();
  check_message(game.errors());
}

void fuzz_document(const Playground& playground, std::string_view input) {
  Sources sources;
  Diagnostics diagnostics;
  Documents documents(sources, diagnostics);
  std::vector<const DocNode*> nodes = documents.load_with_includes(playground.write("input.yaml", input));
  for (std::size_t next = 0; next < nodes.size() && next < 1000; ++next) {
    const DocNode& node = *nodes[next];
    nodes.insert(nodes.end(), node.items.begin(), node.items.end());
    for (const auto& [key, value] : node.entries) nodes.insert(nodes.end(), {key, value});
    if (!node.is(DocNode::Kind::scalar)) continue;
    const SourceLocation end = locate(node, node.text.size(), sources);
    require(end.offset <= sources.text(end.file).size(), "a scalar ends within its file");
  }
  check_message(format_diagnostics(diagnostics, sources));
}

/// It is parsed in every way. An expression is then worked out, among values of every type.
void fuzz_expression(const Playground& playground, std::string_view input) {
  Sources sources;
  Diagnostics diagnostics;
  Documents documents(sources, diagnostics);
  const DocNode& scalar = documents.literal("input", std::string(input));
  const auto parses = [&](auto whole) {
    try {
      if (scalar.is(DocNode::Kind::scalar)) std::invoke(whole, Parser(scalar, sources, diagnostics));
      return true;
    } catch (const Abandoned&) {
      return false;
    }
  };
  parses(&Parser::whole_text);
  parses(&Parser::whole_signature);
  parses(&Parser::whole_typed_name);
  parses(&Parser::whole_statement);
  const bool is_expression = parses(&Parser::whole_expression);
  check_message(format_diagnostics(diagnostics, sources));
  if (!is_expression) return;

  Game game(playground / "expression.yaml", harmless_options(), {.results = {std::string(input)}});
  if (game.running()) game.start();
  if (game.running()) game.session().print_results();
  check_message(game.errors());
}

void fuzz_game(const Playground& playground, std::string_view input) {
  const bool is_replay = input.find("\nscene:") != std::string_view::npos;
  play(playground.write(is_replay ? "input.replay.yaml" : "input.yaml", input), 20);
}

void fuzz_font(const Playground& playground, std::string_view input) {
  playground.write("art/input.fnt", input);
  play(playground / "font.yaml", 1);
}

void fuzz_atlas(const Playground& playground, std::string_view input) {
  playground.write("art/input.atlas", input);
  play(playground / "atlas.yaml", 8);
}

/// Writes an input that holds several files, each ended by a line of `====`. Those that it lacks are empty.
void write_parts(const Playground& playground, std::string_view input, std::initializer_list<std::string_view> names) {
  constexpr std::string_view between = "\n====\n";
  for (const std::string_view name : names) {
    const std::string_view part = input.substr(0, input.find(between));
    playground.write(name, part);
    input.remove_prefix(std::min(input.size(), part.size() + between.size()));
  }
}

void fuzz_tiled(const Playground& playground, std::string_view input) {
  write_parts(playground, input, {"maps/input.tmx", "maps/own.tsx", "maps/own.tx"});
  play(playground / "tiled.yaml", 2);
}

void fuzz_model(const Playground& playground, std::string_view input) {
  if (input.starts_with('{') || input.starts_with("glTF")) {
    playground.write("input.gltf", input);
    return play(playground / "gltf.yaml", 3);
  }
  write_parts(playground, input, {"input.obj", "input.mtl"});
  play(playground / "obj.yaml", 1);
}

void fuzz_pack(const Playground& playground, std::string_view input) { play(playground.write("input.zip", input), 1); }

void fuzz_save(const Playground& playground, std::string_view input) {
  GameOptions options = harmless_options();
  if (input.find("phame state") == std::string_view::npos) {
    options.saved = input;
    return play(playground / "values.yaml", 1, std::move(options));
  }
  ToolOptions tools;
  tools.slots["input"] = std::make_shared<const std::string>(input);
  const bool moves = input.find("state_motion") != std::string_view::npos;
  play(playground / (moves ? "state_motion.replay.yaml" : "state.replay.yaml"), 40, std::move(options), tools);
}

using Target = void (*)(const Playground&, std::string_view);

Target chosen_target() {
  const std::map<std::string_view, Target> targets{
      {"document", fuzz_document}, {"expression", fuzz_expression}, {"game", fuzz_game},
      {"font", fuzz_font},         {"atlas", fuzz_atlas},           {"tiled", fuzz_tiled},
      {"save", fuzz_save},         {"model", fuzz_model},           {"pack", fuzz_pack}};
  const char* name = std::getenv("PHAME_FUZZ");
  require(name != nullptr && targets.contains(name), "PHAME_FUZZ names a target");
  return targets.at(name);
}

}  // namespace
}  // namespace phame

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const phame::Target target = phame::chosen_target();
  static const phame::Playground playground;
  phame::Spent::most_left = 2000;
  target(playground, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
