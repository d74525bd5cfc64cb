#include "licences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>

#include "platform/child_process.hpp"
#include "platform/program.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

constexpr const char* licences_guide = R"(These are the licences of the player, not of the game.

phame            The engine.
dejavu-sans      Its font.
compiled-in      The libraries that are compiled into it.
common-licenses  The texts that other files here call /usr/share/common-licenses.

Each library in ../lib follows, with the file that holds its licence, and its source package as `apt-get source` takes it.

)";

/// Nothing on a machine that is not of Debian's kind.
std::istringstream ask_dpkg(std::vector<std::string> words) {
  words.insert(words.begin(), "dpkg-query");
  try {
    return std::istringstream(ChildProcess(std::move(words)).finish().output);
  } catch (const std::system_error&) {
    return {};
  }
}

/// The package of each, as `libogg0:amd64`, by the library's real path. Some packages know their files by a link.
std::map<fs::path, std::string> packages_of(const std::vector<fs::path>& libraries) {
  std::vector<std::string> search{"--search"};
  for (const fs::path& library : libraries) search.push_back("*/" + library.filename().string());
  std::map<fs::path, std::string> packages;
  std::istringstream lines = ask_dpkg(std::move(search));
  for (std::string line; std::getline(lines, line);) {
    if (const std::size_t end = line.find(": /"); end != std::string::npos)
      packages[file_identity(line.substr(end + 2))] = line.substr(0, std::min(end, line.find_first_of(", ")));
  }
  return packages;
}

/// By the package's name without its architecture.
std::map<std::string, std::string> sources_of(const std::map<fs::path, std::string>& packages) {
  std::map<std::string, std::string> sources;
  if (packages.empty()) return sources;
  std::vector<std::string> show{"--show", "--showformat=${Package} ${source:Package}=${source:Version}\\n"};
  for (const auto& package : packages) show.push_back(package.second);
  std::istringstream words = ask_dpkg(std::move(show));
  for (std::string package; words >> package;) words >> sources[package];
  return sources;
}

std::string licence_text(const fs::path& file) { return read_file(file, limits::asset_bytes.most).bytes; }

}  // namespace

std::vector<OutputFile> licence_files(const fs::path& folder, const std::vector<fs::path>& libraries) {
  std::vector<OutputFile> files;
  for (const auto& [name, text] :
       {std::pair{"phame", built_in_licence()}, std::pair{"dejavu-sans", built_in_font_licence()},
        std::pair{"compiled-in", compiled_in_licences()}})
    files.push_back({folder / name, std::string(text.begin(), text.end())});
  // Debian's files leave out the long licences, and the LGPL asks for a copy of itself.
  const fs::path common = "/usr/share/common-licenses";
  for (const std::string& name : list_folder(common))
    files.push_back({folder / common.filename() / name, licence_text(common / name)});

  std::map<fs::path, std::string> packages = packages_of(libraries);
  std::map<std::string, std::string> sources = sources_of(packages);
  std::string guide = licences_guide;
  std::set<std::string> copied;
  std::size_t unknown = 0;
  for (const fs::path& library : std::set<fs::path>(libraries.begin(), libraries.end())) {
    const std::string& qualified = packages[file_identity(library)];
    const std::string package = qualified.substr(0, qualified.find(':'));
    std::string text = package.empty() ? "" : licence_text(fs::path("/usr/share/doc") / package / "copyright");
    guide += fmt::format("{:<28} {}\n", library.filename().string(),
                         text.empty() ? "unknown" : fmt::format("{:<24} {}", package, sources[package]));
    if (text.empty()) {
      ++unknown;
    } else if (copied.insert(package).second) {
      files.push_back({folder / package, std::move(text)});
    }
  }
  files.push_back({folder / "README", std::move(guide)});
  if (unknown > 0) print_output("note: add the licences of the libraries that 'licences/README' calls unknown\n");
  return files;
}

}  // namespace phame
