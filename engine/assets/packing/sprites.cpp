#include "assets/packing/sprites.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "assets/atlas/atlas_files.hpp"
#include "assets/decode_image.hpp"
#include "assets/frame_names.hpp"
#include "assets/load_texture.hpp"
#include "base/files.hpp"
#include "base/hasher.hpp"
#include "base/utf8.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

class SpriteFinder {
 public:
  explicit SpriteFinder(const std::set<fs::path>& ignored) : ignored_(&ignored) {}

  void add_file(const fs::path& path, const fs::path& relative) {
    if (ignored_->contains(file_identity(path))) return;
    if (found.files.size() == limits::texture_frames.most)
      throw TextureFault(fmt::format("there are more images than the limit of {}", limits::texture_frames.most));
    found.files.push_back({path, std::string(without_extension(relative.generic_string()))});
  }

  void add_folder(const fs::path& folder, const fs::path& relative) {
    // Links may lead back up.
    if (!open_folders_.insert(file_identity(folder)).second) return;
    // They may also lead to one folder in ever more ways.
    if (++folders_ > limits::texture_frames.most)
      throw TextureFault(fmt::format("there are more folders than the limit of {}", limits::texture_frames.most));
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
      const fs::path name = entry->path().filename();
      const std::string extension = to_lower(name.extension().string());
      if (name.string().starts_with('.')) continue;
      if (std::error_code unknown; entry->is_directory(unknown)) {
        add_folder(entry->path(), relative / name);
      } else if (extension == ".png" || extension == ".jpg" || extension == ".jpeg") {
        add_file(entry->path(), relative / name);
      } else if (!ignored_->contains(file_identity(entry->path()))) {
        found.skipped.push_back(entry->path());
      }
    }
    if (error) throw TextureFault(fmt::format("cannot read '{}': {}", folder.string(), to_lower(error.message())));
    open_folders_.erase(file_identity(folder));
  }

  SpriteFiles found;

 private:
  const std::set<fs::path>* ignored_;
  std::set<fs::path> open_folders_;
  std::uint64_t folders_ = 0;
};

/// The picture's width and pixels, without the colours that full transparency hides.
std::string appearance(const Image& picture) {
  std::string bytes(picture.pixels.begin(), picture.pixels.end());
  for (std::size_t at = 0; at < bytes.size(); at += Image::channels) {
    if (bytes[at + 3] == 0) std::fill_n(&bytes[at], 3, 0);
  }
  return bytes + fmt::format("{:05}", picture.width);
}

}  // namespace

SpriteFiles find_sprites(const std::vector<fs::path>& inputs, const std::set<fs::path>& ignored) {
  SpriteFinder finder(ignored);
  for (const fs::path& input : inputs) {
    if (std::error_code unknown; fs::is_directory(input, unknown)) {
      finder.add_folder(input, {});
    } else {
      finder.add_file(input, input.filename());
    }
  }
  std::vector<SpriteFile>& files = finder.found.files;
  if (files.empty()) throw TextureFault("there are no PNG or JPEG files to pack");
  std::ranges::sort(finder.found.skipped);
  std::ranges::sort(files, [](const SpriteFile& a, const SpriteFile& b) {
    return a.name == b.name ? a.path < b.path : naturally_before(a.name, b.name);
  });
  const auto given_twice = [](const SpriteFile& a, const SpriteFile& b) {
    return a.name == b.name && file_identity(a.path) == file_identity(b.path);
  };
  files.erase(std::ranges::unique(files, given_twice).begin(), files.end());
  if (const auto clash = std::ranges::adjacent_find(files, {}, &SpriteFile::name); clash != files.end()) {
    throw TextureFault(fmt::format(
        "'{}' and '{}' would both be the frame '{}'; rename one{}", clash[0].path.string(), clash[1].path.string(),
        clash->name,
        clash[0].path.parent_path() == clash[1].path.parent_path() ? "" : ", or give a folder that holds both"));
  }
  return std::move(finder.found);
}

Sprites read_sprites(const std::vector<SpriteFile>& files, bool trim, Progress& progress) {
  progress.begin("reading images", files.size());
  Sprites sprites;
  std::map<std::uint64_t, std::vector<std::size_t>> pictures_by_hash;
  std::int64_t pixels = 0;
  for (const SpriteFile& file : files) {
    const DecodedImage decoded = decode_image(read_texture_file(file.path), Alpha::straight);
    if (!decoded.problem.empty()) throw TextureFault(file.path, 0, decoded.problem);
    const Image& image = decoded.image;
    ImageRegion kept{0, 0, image.width, image.height};
    if (trim) kept = inked_region(image, kept);
    // Other engines refuse a frame of no size.
    if (kept.width == 0) kept = {0, 0, 1, 1};
    Image picture = cropped(image, kept);

    const std::string look = appearance(picture);
    Hasher hasher;
    hasher.add(look);
    std::vector<std::size_t>& alike = pictures_by_hash[hasher.digest()];
    auto same =
        std::ranges::find_if(alike, [&](std::size_t index) { return appearance(sprites.pictures[index]) == look; });
    if (same == alike.end()) {
      pixels += std::int64_t{kept.width} * kept.height;
      if (pixels > max_asset_pixels)
        throw TextureFault(file.path, 0,
                           fmt::format("with it the images pass the limit of {} pixels", max_asset_pixels));
      same = alike.insert(alike.end(), sprites.pictures.size());
      sprites.pictures.push_back(std::move(picture));
      sprites.users.emplace_back();
    }
    sprites.users[*same].push_back(sprites.frames.size());
    sprites.frames.push_back({.name = file.name,
                              .region = {},
                              .offset_x = kept.x,
                              .offset_y = kept.y,
                              .width = image.width,
                              .height = image.height});
    progress.advance();
  }
  return sprites;
}

}  // namespace phame
