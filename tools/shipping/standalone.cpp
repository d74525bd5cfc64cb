#include "standalone.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <system_error>
#include <vector>

#include "../shell_word.hpp"
#include "base/files.hpp"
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

void put_file(const fs::path& path, std::string_view bytes) {
  if (const std::string problem = write_file(path, bytes); !problem.empty())
    throw HostError(fmt::format("cannot write '{}': {}", path.string(), problem));
}

void add_licences(const fs::path& folder, const std::vector<fs::path>& libraries) {
  fs::create_directories(folder);
  for (const auto& [name, text] :
       {std::pair{"phame", built_in_licence()}, std::pair{"dejavu-sans", built_in_font_licence()}})
    put_file(folder / name, {reinterpret_cast<const char*>(text.data()), text.size()});

  // Only a package manager knows whose the other libraries are.
  std::vector<std::string> search{"dpkg-query", "--search"};
  for (const fs::path& library : libraries) search.push_back("*/" + library.filename().string());
  std::istringstream lines;
  try {
    lines.str(ChildProcess(search).finish().output);
  } catch (const std::system_error&) {
    fmt::print("note: without dpkg-query the libraries' licences are unknown; add them to the folder 'licences'\n");
  }
  for (std::string line; std::getline(lines, line);) {
    const std::string package = line.substr(0, line.find_first_of(":, "));
    const fs::path licence = fs::path("/usr/share/doc") / package / "copyright";
    if (is_file(licence)) fs::copy_file(licence, folder / package, fs::copy_options::skip_existing);
  }
}

}  // namespace

void add_player(const fs::path& folder) {
  const fs::path player = program_folder() / "phame-play";
  fs::create_directories(folder / "lib/spare");
  fs::copy_file(player, folder / "lib/phame-play");

  fs::path system_folder = "/usr/lib";
  std::vector<fs::path> shipped;
  for (const fs::path& library : libraries_of(player)) {
    if (begins_with_any(library, never_shipped)) {
      system_folder = library.parent_path();
      continue;
    }
    fs::copy_file(library,
                  folder / (begins_with_any(library, shared_with_drivers) ? "lib/spare" : "lib") / library.filename());
    shipped.push_back(library);
  }
  add_licences(folder / "licences", shipped);

  put_file(folder / standalone_script,
           fmt::format(fmt::runtime(launcher), shell_word(system_folder.string()), standalone_pack));
  fs::permissions(folder / standalone_script, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

}  // namespace phame
