#include "assets/atlas/atlas_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "assets/frame_names.hpp"
#include "assets/load_texture.hpp"
#include "base/files.hpp"
#include "base/read_log.hpp"
#include "base/text_file.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

char first_mark(std::string_view text) {
  const std::size_t at = text.find_first_not_of(" \t\n");
  return at == std::string_view::npos ? '\0' : text[at];
}

fs::path with_extension(fs::path path, const fs::path& extension) { return path.replace_extension(extension); }

fs::path beside(const fs::path& file, const std::string& written) { return file.parent_path() / with_slashes(written); }

/// The image with the atlas's own base name, else nothing.
fs::path namesake_image(const fs::path& atlas, const fs::path& named) {
  for (const fs::path& extension : {named.extension(), fs::path(".png"), fs::path(".jpg"), fs::path(".jpeg")}) {
    fs::path image = with_extension(atlas, extension);
    if (!extension.empty() && image != atlas && is_file(image)) return image;
  }
  return {};
}

/// Published atlases often still name the image that they were exported with, before both files were renamed.
fs::path find_image(const AtlasListing::Page& page, bool only_page) {
  fs::path named = beside(page.file, page.image.string());
  fs::path namesake = only_page ? namesake_image(page.file, named) : fs::path();
  if (is_file(named)) {
    // A folder of sheets that all name `sheet.png` may hold one, which then belongs to `sheet.xml`.
    const bool is_anothers = named.stem() != page.file.stem() && named.parent_path() == page.file.parent_path() &&
                             is_file(with_extension(named, page.file.extension()));
    if (!is_anothers || namesake.empty()) return named;
    // The choice hangs on this file, so a pack needs it too.
    ReadLog::note(with_extension(named, page.file.extension()));
    return namesake;
  }
  if (!namesake.empty()) return namesake;
  if (fs::path moved = page.file.parent_path() / named.filename(); is_file(moved)) return moved;

  const fs::path expected = with_extension(page.file, ".png");
  std::string cause =
      page.image.empty() ? "it names no image" : fmt::format("its image '{}' is not there", named.string());
  if (only_page && expected != named) cause += fmt::format(", and there is no '{}'", expected.string());
  throw TextureFault(page.file, page.line, cause + near_miss(named));
}

void resolve_sequences(AtlasListing& listing) {
  if (listing.sequences.empty()) return;
  std::map<std::string_view, std::uint32_t> indices;
  for (std::uint32_t i = 0; i < listing.frames.size(); ++i) indices.emplace(listing.frames[i].frame.name, i);
  for (std::uint32_t i = 0; i < listing.frames.size(); ++i)
    indices.emplace(without_extension(listing.frames[i].frame.name), i);

  for (const AtlasListing::NamedSequence& sequence : listing.sequences) {
    FrameTag tag{.name = sequence.name, .frames = {}};
    for (const std::string& name : sequence.frames) {
      const auto found = indices.find(name);
      if (found == indices.end()) {
        throw TextureFault(sequence.file, sequence.line,
                           fmt::format("the animation '{}' shows '{}', and there is no such frame", tag.name, name));
      }
      tag.frames.push_back(found->second);
    }
    if (!tag.frames.empty()) listing.tags.push_back(std::move(tag));
  }
}

}  // namespace

std::string read_texture_file(const fs::path& path) {
  FileContents file = read_file(path, limits::asset_bytes.most);
  if (!file.problem.empty()) throw TextureFault(fmt::format("cannot read '{}': {}", path.string(), file.problem));
  return std::move(file.bytes);
}

bool is_atlas_text(std::string_view bytes) {
  constexpr std::size_t enough = 4096;
  const char mark = first_mark(to_source_text(std::string(bytes.substr(0, enough))));
  return mark == '<' || mark == '{' || mark == '[' || mark == '/';
}

AtlasListing list_atlas(const fs::path& path, std::string bytes) {
  AtlasListing listing;
  listing.files.push_back(path);
  // The files of one atlas may all name each other.
  std::set<fs::path> known{file_identity(path)};
  for (std::size_t i = 0; i < listing.files.size(); ++i) {
    const fs::path file = listing.files[i];
    const std::string text = to_source_text(i == 0 ? std::exchange(bytes, {}) : read_texture_file(file));
    const std::size_t first_page = listing.pages.size();
    const auto list = first_mark(text) == '<' ? list_sparrow : list_json_atlas;
    for (const std::string& written : list(file, text, listing)) {
      fs::path next = beside(file, written);
      if (!is_file(next))
        throw TextureFault(file, 0,
                           fmt::format("it goes on in '{}', which is not there{}", next.string(), near_miss(next)));
      if (known.insert(file_identity(next)).second) listing.files.push_back(std::move(next));
    }
    if (listing.frames.size() > limits::texture_frames.most)
      throw TextureFault(path, 0, fmt::format("it has more than the limit of {} frames", limits::texture_frames.most));
    for (std::size_t page = first_page; page < listing.pages.size(); ++page)
      listing.pages[page].image = find_image(listing.pages[page], listing.pages.size() == first_page + 1);
  }
  if (listing.frames.empty()) throw TextureFault(path, 0, "it lists no frames");
  resolve_sequences(listing);
  return listing;
}

}  // namespace phame
