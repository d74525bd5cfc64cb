#include "assets/packing/atlas_output.hpp"

#include <fmt/core.h>

#include "assets/atlas/atlas_files.hpp"
#include "base/utf8.hpp"

namespace phame {

namespace fs = std::filesystem;

AtlasOutput::AtlasOutput(const fs::path& name, std::string_view format) : base_(name) {
  const std::string extension = to_lower(name.extension().string());
  const bool names_format = extension == ".xml" || extension == ".json";
  if (names_format || extension == ".png") base_.replace_extension();
  const std::string chosen = format.empty() ? (names_format ? extension.substr(1) : "xml") : to_lower(format);
  if (chosen != "xml" && chosen != "json") throw TextureFault(fmt::format("--format is xml or json, not '{}'", format));
  if (names_format && extension != "." + chosen)
    throw TextureFault(fmt::format("--format {} does not agree with the name '{}'", chosen, name.string()));
  format_ = chosen == "xml" ? AtlasFormat::xml : AtlasFormat::json;

  const std::string file = base_.filename().string();
  if (file.empty() || file == "." || file == "..")
    throw TextureFault(fmt::format("-o needs a name for the atlas, such as '{}'", (base_ / "sprites").string()));
  if (const std::string problem = why_unwritable(file, format_); !problem.empty()) throw TextureFault(name, 0, problem);

  const std::size_t xml_pages = find_old_pages(".xml");
  const std::size_t json_pages = find_old_pages(".json");
  old_pages_ = format_ == AtlasFormat::xml ? xml_pages : json_pages;
}

fs::path AtlasOutput::text_path(std::size_t page) const {
  return page_path(page, format_ == AtlasFormat::xml ? ".xml" : ".json");
}

fs::path AtlasOutput::image_path(std::size_t page) const { return page_path(page, ".png"); }

void AtlasOutput::refuse_to_replace(std::span<const SpriteFile> sources, std::size_t pages) const {
  std::set<fs::path> images;
  for (std::size_t page = 0; page < pages; ++page) images.insert(file_identity(image_path(page)));
  for (const SpriteFile& source : sources) {
    if (images.contains(file_identity(source.path)))
      throw TextureFault(source.path, 0, "a page of the atlas would replace it; give -o another name");
  }
}

void AtlasOutput::write(std::span<const OutputFile> files, std::size_t pages) const {
  // A folder that cannot be made is reported by the first file.
  std::error_code ignored;
  fs::create_directories(base_.parent_path(), ignored);
  if (const std::string problem = write_files(files); !problem.empty()) throw TextureFault(problem);
  for (std::size_t page = pages; page < old_pages_; ++page) {
    fs::remove(text_path(page), ignored);
    fs::remove(image_path(page), ignored);
  }
}

fs::path AtlasOutput::page_path(std::size_t page, std::string_view extension) const {
  fs::path path = base_;
  if (page > 0) path += fmt::format("-{}", page + 1);
  return path += extension;
}

/// Names alone do not tell: `hero-2.png` may well be a source of `-o hero`. The old atlas has to list the file.
std::size_t AtlasOutput::find_old_pages(std::string_view extension) {
  AtlasListing old;
  try {
    old = list_atlas(page_path(0, extension), read_texture_file(page_path(0, extension)));
  } catch (const TextureFault&) {
    return 0;
  }
  std::size_t page = 0;
  for (; page < old.pages.size(); ++page) {
    if (old.pages[page].file != page_path(page, extension) || old.pages[page].image != image_path(page)) break;
    old_files_.insert({file_identity(old.pages[page].file), file_identity(old.pages[page].image)});
  }
  return page;
}

}  // namespace phame
