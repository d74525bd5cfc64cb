#include "assets/packing/make_atlas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "assets/atlas/texture_fault.hpp"
#include "assets/decode_image.hpp"
#include "assets/frame_names.hpp"
#include "assets/load_texture.hpp"
#include "assets/packing/atlas_output.hpp"
#include "assets/packing/page_layout.hpp"
#include "assets/png.hpp"

namespace phame {
namespace {

constexpr int max_border = 256;

void check_range(std::string_view option, int value, int least, int most) {
  if (value < least || value > most)
    throw TextureFault(fmt::format("{} must be from {} to {}, not {}", option, least, most, value));
}

PageRules rules_of(const AtlasOptions& options) {
  check_range("--padding", options.padding, 0, max_border);
  check_range("--extrude", options.extrude, 0, max_border);
  check_range("--max-size", options.max_size, 1, max_image_side);
  const auto whole_power = static_cast<int>(std::bit_floor(static_cast<unsigned>(options.max_size)));
  return {options.power_of_two ? whole_power : options.max_size, options.padding, options.rotate, options.power_of_two};
}

/// The room that each picture takes.
std::vector<ImageRegion> sizes_of(const Sprites& sprites, std::span<const SpriteFile> files, int extrude,
                                  int max_side) {
  std::vector<ImageRegion> sizes;
  for (std::size_t i = 0; i < sprites.pictures.size(); ++i) {
    const ImageRegion size{0, 0, sprites.pictures[i].width + 2 * extrude, sprites.pictures[i].height + 2 * extrude};
    if (std::max(size.width, size.height) > max_side) {
      throw TextureFault(files[sprites.users[i][0]].path, 0,
                         fmt::format("it needs {}x{} pixels, and a page is at most {} a side (--max-size)", size.width,
                                     size.height, max_side));
    }
    sizes.push_back(size);
  }
  return sizes;
}

/// Fills `room` with the picture, and with copies of its edges where it is `extrude` larger all round.
void draw_extruded(const Image& picture, int extrude, ImageRegion room, Image& page) {
  for (int y = 0; y < room.height; ++y) {
    const int row = std::clamp(y - extrude, 0, picture.height - 1);
    for (int x = 0; x < room.width; ++x) {
      const int column = std::clamp(x - extrude, 0, picture.width - 1);
      std::copy_n(&picture.pixels[pixel_offset(picture, column, row)], Image::channels,
                  &page.pixels[pixel_offset(page, room.x + x, room.y + y)]);
    }
  }
}

/// Uses up the pictures that are on the page.
Image draw_page(const PageLayout& layout, Sprites& sprites, int extrude) {
  Image page = blank_image(layout.width, layout.height);
  for (const auto& [index, room, rotated] : layout.places)
    draw_extruded(turned(std::move(sprites.pictures[index]), rotated ? Turn::clockwise : Turn::none), extrude, room,
                  page);
  return page;
}

ImageRegion inset(ImageRegion room, int by) {
  return {room.x + by, room.y + by, room.width - 2 * by, room.height - 2 * by};
}

/// In natural order.
std::vector<TextureFrame> frames_on(const PageLayout& layout, const Sprites& sprites, int extrude) {
  std::vector<TextureFrame> frames;
  for (const auto& [index, room, rotated] : layout.places) {
    for (const std::size_t user : sprites.users[index]) {
      TextureFrame& frame = frames.emplace_back(sprites.frames[user]);
      frame.region = inset(room, extrude);
      frame.rotated = rotated;
    }
  }
  std::ranges::sort(frames, naturally_before, &TextureFrame::name);
  return frames;
}

std::vector<MadeAtlas::Page> summarise(std::span<const PageLayout> layouts, const AtlasOutput& output, int extrude) {
  std::vector<MadeAtlas::Page> pages;
  std::int64_t pixels = 0;
  for (const PageLayout& layout : layouts) {
    MadeAtlas::Page page{output.image_path(pages.size()), layout.width, layout.height};
    for (const PageLayout::Place& place : layout.places) {
      const ImageRegion region = inset(place.region, extrude);
      page.used_pixels += std::int64_t{region.width} * region.height;
    }
    pixels += std::int64_t{layout.width} * layout.height;
    pages.push_back(std::move(page));
  }
  if (pixels > max_asset_pixels)
    throw TextureFault(fmt::format("the pages would have {} pixels, and the limit is {}", pixels, max_asset_pixels));
  return pages;
}

MadeAtlas make_or_throw(const AtlasOptions& options, Progress& progress) {
  const PageRules rules = rules_of(options);
  const AtlasOutput output(options.output, options.format);
  const SpriteFiles found = find_sprites(options.inputs, output.old_files());
  for (const SpriteFile& file : found.files) {
    const std::string problem = why_unwritable(file.name, output.format());
    if (!problem.empty()) throw TextureFault(file.path, 0, problem);
  }
  Sprites sprites = read_sprites(found.files, options.trim, progress);
  const std::vector<PageLayout> layouts =
      lay_out_pages(sizes_of(sprites, found.files, options.extrude, rules.max_side), rules, progress);
  output.refuse_to_replace(found.files, layouts.size());
  MadeAtlas made{.path = output.text_path(0),
                 .pages = summarise(layouts, output, options.extrude),
                 .frames = sprites.frames.size(),
                 .distinct_frames = sprites.pictures.size(),
                 .skipped = found.skipped,
                 .problem = {}};

  // Backwards, so that each file is in place before one that names it.
  progress.begin("compressing pages", layouts.size());
  std::vector<OutputFile> files;
  std::vector<std::string> later_pages;
  for (std::size_t page = layouts.size(); page-- > 0;) {
    const PageLayout& layout = layouts[page];
    const PageText text{output.image_path(page).filename().string(), layout.width, layout.height,
                        frames_on(layout, sprites, options.extrude), later_pages,  page == 0};
    files.push_back(
        {output.image_path(page), encode_png(draw_page(layout, sprites, options.extrude), Alpha::straight)});
    files.push_back({output.text_path(page), write_page_text(text, output.format())});
    later_pages.insert(later_pages.begin(), output.text_path(page).filename().string());
    progress.advance();
  }
  output.write(files, layouts.size());
  return made;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string fullness(std::int64_t used, std::int64_t all) {
  return fmt::format("{:.1f}% full", 100 * static_cast<double>(used) / static_cast<double>(all));
}

}  // namespace

MadeAtlas make_atlas(const AtlasOptions& options, Progress& progress) {
  try {
    return make_or_throw(options, progress);
  } catch (const TextureFault& fault) {
    MadeAtlas failed;
    failed.problem = fault.what();
    return failed;
  }
}

std::string describe_atlas(const MadeAtlas& atlas) {
  std::string lines;
  if (!atlas.skipped.empty()) {
    lines += fmt::format("left out {} not named .png, .jpg or .jpeg, such as '{}'\n",
                         counted(atlas.skipped.size(), "file"), atlas.skipped[0].string());
  }
  std::int64_t used = 0;
  std::int64_t all = 0;
  for (const MadeAtlas::Page& page : atlas.pages) {
    const std::int64_t pixels = std::int64_t{page.width} * page.height;
    lines += fmt::format("{}: {}x{}, {}\n", page.image.string(), page.width, page.height,
                         fullness(page.used_pixels, pixels));
    used += page.used_pixels;
    all += pixels;
  }
  return lines + fmt::format("{}: {} ({} distinct) on {}, {}\n", atlas.path.string(), counted(atlas.frames, "frame"),
                             atlas.distinct_frames, counted(atlas.pages.size(), "page"), fullness(used, all));
}

}  // namespace phame
