#include "standalone.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <sstream>
#include <vector>

#include "../shell_word.hpp"
#include "base/files.hpp"
#include "licences.hpp"
#include "platform/child_process.hpp"
#include "platform/host_error.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

/// The C library works only with the loader of its own machine.
constexpr auto never_shipped = std::to_array<std::string_view>(
    {"libc.so", "libm.so", "libpthread.so", "libdl.so", "librt.so", "libresolv.so", "libmvec.so"});

/// The machine's drivers, display and sound use these too, and may need later releases than ours.
constexpr auto shared_with_drivers = std::to_array<std::string_view>(
    {"libX",     "libxcb",  "libxkbcommon", "libwayland", "libdecor", "libdrm",  "libgbm",    "libasound",
     "libpulse", "libdbus", "libsystemd",   "libcap.",    "libglib",  "libpcre", "libstdc++", "libgcc_s",
     "libz.",    "libzstd", "liblzma",      "libexpat",   "libffi",   "libbsd",  "libmd."});

/// The loader, not the shell, replaces `$ORIGIN`: the folder's own path might hold a colon.
constexpr const char* launcher = R"sh(#!/bin/sh
# Plays the game. The libraries in lib/spare serve only where the machine lacks its own.
here=$(dirname -- "$(readlink -f -- "$0")")
export LD_LIBRARY_PATH='$ORIGIN'"${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}":{}:/usr/lib64:/usr/lib:'$ORIGIN/spare'
exec "$here/lib/phame-play" "$here/{}" "$@"
)sh";

bool begins_with_any(const fs::path& library, std::span<const std::string_view> starts) {
  const std::string name = library.filename().string();
  return std::ranges::any_of(starts, [&name](std::string_view start) { return name.starts_with(start); });
}

std::vector<fs::path> libraries_of(const fs::path& program) {
  const ChildProcess::Outcome listed = ChildProcess({"ldd", program.string()}).finish();
  if (listed.status != 0) throw HostError(fmt::format("cannot list the player's libraries: {}", listed.errors));
  std::vector<fs::path> libraries;
  std::istringstream lines(listed.output);
  for (std::string line; std::getline(lines, line);) {
    constexpr std::string_view arrow = " => ";
    const std::size_t at = line.find(arrow);
    if (at == std::string::npos) continue;
    const std::size_t address = line.rfind(" (0x");
    if (address == std::string::npos) throw HostError(fmt::format("the player lacks a library:{}", line));
    libraries.emplace_back(line.substr(at + arrow.size(), address - at - arrow.size()));
  }
  return libraries;
}

}  // namespace

void add_player(const fs::path& folder) {
  const fs::path player = program_folder() / "phame-play";
  fs::create_directories(folder / "lib/spare");
  fs::copy_file(player, folder / "lib/phame-play");

  fs::path system_folder = "/usr/lib";
  std::vector<fs::path> others;
  for (const fs::path& library : libraries_of(player)) {
    if (begins_with_any(library, never_shipped)) {
      system_folder = library.parent_path();
      continue;
    }
    fs::copy_file(library,
                  folder / (begins_with_any(library, shared_with_drivers) ? "lib/spare" : "lib") / library.filename());
    if (!library.filename().string().starts_with("libphame.")) others.push_back(library);
  }

  std::vector<OutputFile> files = licence_files(folder / "licences", others);
  files.push_back({folder / standalone_script,
                   fmt::format(fmt::runtime(launcher), shell_word(system_folder.string()), standalone_pack)});
  for (const OutputFile& file : files) fs::create_directories(file.path.parent_path());
  if (const std::string problem = write_files(files); !problem.empty()) throw HostError(problem);
  fs::permissions(folder / standalone_script, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

}  // namespace phame
