#include <fmt/core.h>

#include <random>

#include "../commands.hpp"
#include "../shell_word.hpp"
#include "assets/packs/open_pack.hpp"
#include "assets/packs/write_pack.hpp"
#include "base/files.hpp"
#include "compile/compiler.hpp"
#include "game_files.hpp"
#include "platform/host_error.hpp"
#include "platform/program.hpp"
#include "standalone.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

/// A game may load from its folder and not from a pack: by an absolute path, for one.
std::string check_packed(const fs::path& pack, const GameFiles& game) {
  Sources sources;
  Diagnostics diagnostics;
  Program program;
  Compiler compiler(program, sources, diagnostics);
  compiler.compile_game(pack, {});
  for (const std::string& scene : game.unnamed_scenes) {
    if (diagnostics.empty()) compiler.compile_named_scene((pack / scene).string(), {});
  }
  // The author knows the files by their own paths.
  std::string errors = format_diagnostics(diagnostics, sources);
  const std::string packed = (pack / "").string();
  const std::string own = (game.root / "").string();
  for (std::size_t at = errors.find(packed); at != std::string::npos; at = errors.find(packed, at + own.size()))
    errors.replace(at, packed.size(), own);
  return errors;
}

void write_game(const fs::path& output, const GameFiles& game) {
  const std::string problem = replace_file(output, [&game](const fs::path& draft) {
    std::string failure = write_pack(draft, game.files, game.first_scene);
    if (!failure.empty()) return failure;
    const std::string errors = check_packed(file_identity(draft), game);
    print_errors(errors);
    return std::string(errors.empty() ? "" : "the game would not play from it");
  });
  if (!problem.empty()) throw HostError(fmt::format("cannot write '{}': {}", output.string(), problem));
}

/// Where the output will lie, however it is spelt: `.`, `out/`, or through a link.
fs::path real_place(const fs::path& output) { return file_identity(output / standalone_script).parent_path(); }

/// It is made whole before it takes its place, so a failure leaves nothing.
void write_standalone(const fs::path& output, const GameFiles& game) {
  const fs::path folder = real_place(output);
  // An empty folder is filled and not replaced, since a shell may stand in it.
  const bool is_there = is_folder(folder);
  const fs::path draft =
      (is_there ? folder : folder.parent_path()) / fmt::format(".phame-{:08x}.part", std::random_device()());
  try {
    fs::create_directory(draft);
    write_game(draft / standalone_pack, game);
    add_player(draft);
    if (!is_there) return fs::rename(draft, folder);
    for (const std::string& name : list_folder(draft)) fs::rename(draft / name, folder / name);
    fs::remove(draft);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(draft, ignored);
    throw;
  }
}

/// Only an older pack is replaced, so that a slip of the hand costs no work.
void check_output(const PackOptions& options) {
  const fs::path output = options.output;
  if (output.empty()) throw HostError("-o takes a name");
  if (!fs::exists(output)) {
    if (is_folder(real_place(output).parent_path())) return;
    throw HostError(fmt::format("cannot write '{}': its folder does not exist", output.string()));
  }
  if (options.standalone && !(is_folder(output) && fs::is_empty(output)))
    throw HostError(fmt::format("'{}' is already there; remove it, or name a new folder", output.string()));
  if (!options.standalone && !fs::is_empty(output) && !is_written_pack(output))
    throw HostError(fmt::format("'{}' is already there, and is not a pack that phame wrote", output.string()));
}

}  // namespace

int pack_command(const PackOptions& options) {
  const fs::path scene = scene_file(options.game);
  if (is_replay(scene) || is_zip(scene)) throw HostError("pack takes a scene, or a folder that holds main.yaml");
  check_output(options);
  if (const int status = check_command({{scene.string()}}); status != 0) return status;
  const GameFiles game = find_game_files(scene, options.extras);
  print_errors(game.errors);
  if (!game.errors.empty()) return unusable_status;
  for (const auto& file : game.files) {
    if (file_identity(file.second) == file_identity(options.output))
      throw HostError(fmt::format("'{}' would be packed into itself", options.output));
  }

  (options.standalone ? write_standalone : write_game)(options.output, game);
  for (const std::string& note : game.notes) print_output(fmt::format("note: {}\n", note));
  const fs::path output = options.output;
  fmt::print("Packed {} file{}. Play the game with:\n  {}\n", game.files.size(), game.files.size() == 1 ? "" : "s",
             options.standalone ? shell_word((output / standalone_script).string())
                                : "phame-play " + shell_word(options.output));
  return 0;
}

}  // namespace phame
