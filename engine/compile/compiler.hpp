#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/scene_file.hpp"
#include "compile/computed_goto.hpp"
#include "compile/program/program.hpp"

namespace phame {

class GamePack;
struct DocNode;
struct Native;
struct Unit;

/// What a file asks to be played.
struct Playable {
  std::uint32_t scene = 0;
  /// A replay's script, else 0.
  FunctionId replay = 0;
  std::optional<std::uint64_t> seed{};
  /// The root of a replay's file.
  const DocNode* replay_file = nullptr;
  /// Each `NAME=VALUE` that is in force: a replay's, then the host's.
  std::vector<std::string> overrides{};
  /// The first thing that a replay's script does to the game other than by input.
  std::optional<Diagnostic> unrecordable{};
};

/// Whether it is named as a replay is.
bool is_replay(const std::filesystem::path& path);

/// Checks scenes and adds them to a program. Whatever it returns is of use only if it reported nothing.
///
///     Compiler compiler(program, sources, diagnostics);
///     const Playable playable = compiler.compile_game("main.yaml", {});
class Compiler {
 public:
  /// `natives` must outlive the program.
  Compiler(Program& program, Sources& sources, Diagnostics& diagnostics, const std::vector<Native>* natives = nullptr);
  ~Compiler();
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;

  /// A scene, pack or replay, and every scene that it names in a `goto`. `overrides` are `NAME=VALUE`. Once the
  /// compiler has entered a pack, it reads nothing outside it.
  Playable compile_game(const std::filesystem::path& path, const std::vector<std::string>& overrides);
  /// The index of the scene whose path is written at `at`. If the program lacks it, it is added, with those it names.
  std::uint32_t compile_named_scene(std::string_view written, SourceLocation at);
  /// A function that prints the expression's value in whichever scene is being played.
  FunctionId compile_result(const std::string& expression);
  [[nodiscard]] const std::vector<Native>* natives() const { return natives_; }
  [[nodiscard]] const std::vector<ComputedGoto>& computed_gotos() const;

 private:
  struct Override {
    std::string name;
    SourceLocation name_at;
    const DocNode* value;
    bool used = false;
  };

  std::uint32_t compile_scene(const std::filesystem::path& path, SourceLocation named_at);
  /// Opens the pack that the path is or lies in, if any. Gives the file that is meant, unless the pack is refused.
  std::optional<std::filesystem::path> enter_pack(const std::filesystem::path& path, SourceLocation named_at);
  void read_overrides(const std::vector<std::string>& overrides);
  /// `written` is a scalar that says `NAME=VALUE`, in a replay or from the command line.
  void read_override(const DocNode& written);
  void check_overrides_used();
  std::uint32_t add_scene(const std::filesystem::path& path, SourceLocation named_at);
  void add_wanted_scenes();
  Playable compile_replay(const std::filesystem::path& path, const std::vector<std::string>& overrides);
  void compile_replay_script(const DocNode& script, Playable& playable);
  void link();

  std::unique_ptr<Unit> unit_;
  const std::vector<Native>* natives_;
  std::unique_ptr<const GamePack> pack_;
  std::vector<Override> overrides_;
  FunctionId first_unlinked_ = 1;
  bool given_up_ = false;
};

}  // namespace phame
