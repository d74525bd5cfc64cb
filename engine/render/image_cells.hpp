#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "assets/assets.hpp"
#include "render/atlas.hpp"
#include "world/space/box.hpp"

namespace phame {

/// A frame that is ready to draw.
struct Picture {
  Cell cell;
  /// The frame's untrimmed size.
  Vec2 size{0, 0};
  /// What the cell holds of it, as fractions of that.
  Box part{{0, 0}, {1, 1}};

  /// A part of a whole frame, in its cell's texels. They differ for a render texture with a `resolution`.
  [[nodiscard]] Box texels(const Box& box) const {
    return {box.min * (Vec2(cell.size) / size), box.max * (Vec2(cell.size) / size)};
  }
  /// Where the cell goes when the frame fills `box`, and is mirrored within it along the axes given.
  [[nodiscard]] Box within(const Box& box, bool flip_x = false, bool flip_y = false) const {
    const Vec2 before(flip_x ? 1 - part.max.x : part.min.x, flip_y ? 1 - part.max.y : part.min.y);
    const Vec2 after(flip_x ? part.min.x : 1 - part.max.x, flip_y ? part.min.y : 1 - part.max.y);
    return {box.min + before * box.size(), box.max - after * box.size()};
  }
};

/// How a frame is taken from its page.
enum class Cut : std::uint8_t {
  /// Without the clear margins that its atlas has trimmed.
  trimmed,
  whole,
  /// Whole, as a texture of its own that repeats.
  repeating,
};

/// Finds textures' frames in the atlas. When one is first drawn it is put there upright and with mipmaps of its own, so
/// it costs no more than a plain image and cannot bleed.
class ImageCells {
 public:
  /// A frame with a longer side gets a texture of its own.
  static constexpr int max_shared_side = 512;

  explicit ImageCells(Atlas& atlas) : atlas_(&atlas) {}

  /// `texture` is as in a slot, and not 0. The result is good until the next call.
  const Picture& find(const Assets& assets, std::uint32_t texture, std::uint32_t frame, Cut cut) {
    const std::size_t row = std::size_t{texture} * cuts + static_cast<std::size_t>(cut);
    if (row >= entries_.size()) entries_.resize(row + 1);
    if (frame >= entries_[row].size()) entries_[row].resize(frame + 1);
    Entry& entry = entries_[row][frame];
    if (entry.generation != atlas_->generation()) place(assets, texture, frame, cut, entry);
    return entry.picture;
  }

 private:
  static constexpr std::size_t cuts = 3;

  struct Entry {
    Picture picture;
    std::uint32_t generation = 0;
    /// Once it has needed a texture of its own.
    std::uint32_t own_sheet = 0;
  };

  void place(const Assets& assets, std::uint32_t texture, std::uint32_t index, Cut cut, Entry& entry);

  Atlas* atlas_;
  /// By texture and cut, then by frame.
  std::vector<std::vector<Entry>> entries_;
};

/// Puts an image in the atlas with its mipmaps, down to `last_level` at most. Nothing if there is no room.
std::optional<Cell> add_with_mipmaps(Atlas& atlas, const Image& image, int last_level = Atlas::last_level);

/// Half as wide and as high, rounded up.
Image halved(const Image& image);

}  // namespace phame
