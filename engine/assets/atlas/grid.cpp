#include "assets/atlas/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/atlas/texture_fault.hpp"
#include "assets/decode_image.hpp"
#include "schema/limits.hpp"

namespace phame {

TextureAsset cut_grid(const std::filesystem::path& path, Image image, const TextureGrid& grid) {
  const auto fail = [&](const std::string& cause) { throw TextureFault(path, 0, cause); };
  if (std::min(grid.cell_width, grid.cell_height) < 1) fail("a grid's cell must be at least 1x1");
  if (std::min(grid.margin, grid.spacing) < 0 || std::max(grid.margin, grid.spacing) > max_image_side)
    fail(fmt::format("a grid's margin and spacing must be from 0 to {}", max_image_side));
  if (grid.cell_width > image.width - grid.margin || grid.cell_height > image.height - grid.margin) {
    fail(fmt::format("it is {}x{} pixels, which has no room for a cell of {}x{}", image.width, image.height,
                     grid.cell_width, grid.cell_height));
  }
  const int step_x = grid.cell_width + grid.spacing;
  const int step_y = grid.cell_height + grid.spacing;
  const int columns = (image.width - grid.margin + grid.spacing) / step_x;
  const int rows = (image.height - grid.margin + grid.spacing) / step_y;
  if (std::ssize(grid.rows) > rows)
    fail(fmt::format("{} rows are named, but it has room for {}", grid.rows.size(), rows));
  if (columns * rows > static_cast<int>(limits::texture_frames.most))
    fail(fmt::format("it has {} cells, and the limit is {}", columns * rows, limits::texture_frames.most));

  std::vector<TextureFrame> frames;
  std::vector<FrameTag> tags;
  for (int row = 0; row < rows; ++row) {
    const bool named = row < std::ssize(grid.rows) && !grid.rows[row].empty();
    std::vector<std::uint32_t> indices;
    for (int column = 0; column < columns; ++column) {
      indices.push_back(frames.size());
      frames.push_back(
          {.name = named ? fmt::format("{}_{}", grid.rows[row], column) : std::to_string(frames.size()),
           .region = {grid.margin + column * step_x, grid.margin + row * step_y, grid.cell_width, grid.cell_height},
           .width = grid.cell_width,
           .height = grid.cell_height});
    }
    const std::string name = named ? grid.rows[row] : std::to_string(row);
    if (std::ranges::find(tags, name, &FrameTag::name) != tags.end())
      fail(fmt::format("two rows are called '{}'", name));
    // A sheet is as wide as its longest animation.
    while (indices.size() > 1 && inked_region(image, frames[indices.back()].region).width == 0) indices.pop_back();
    tags.push_back({.name = name, .frames = std::move(indices)});
  }
  std::vector<Image> pages;
  pages.push_back(std::move(image));
  return {std::move(pages), std::move(frames), std::move(tags), FrameOrder::as_played};
}

}  // namespace phame
