#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "assets/image_parts.hpp"
#include "render/viewport.hpp"

namespace phame {

/// A picture's place in a texture.
struct Cell {
  /// The atlas, or the number of an `OwnSheet`.
  std::uint32_t sheet = 0;
  Pixels corner{0, 0};
  Pixels size{0, 0};
  int last_level = 0;
};

/// A part of a texture's frame that is not in the atlas, but has a texture to itself.
struct OwnSheet {
  std::uint32_t texture = 0;
  std::uint32_t frame = 0;
  ImageRegion part;
  bool repeats = false;
};

/// The one texture that glyphs, the edges of polygons and all but large images share, so that any mix of them is one
/// draw call. It is filled on demand and never frees a part: when it is full it starts again, empty or larger, and the
/// frame is built anew.
class Atlas {
 public:
  static constexpr int last_level = 5;

  struct Upload {
    int level;
    Pixels corner;
    Pixels size;
    /// Where its pixels start in `staged`.
    std::size_t offset;
  };

  /// Both sides of the largest that it may grow to.
  explicit Atlas(int max_side) : max_side_(max_side) {}

  [[nodiscard]] int side() const { return side_; }
  /// Changes whenever the atlas starts again, which ends every cell.
  [[nodiscard]] std::uint32_t generation() const { return generation_; }
  /// False while there is too much on the screen for images to fit beside the rest.
  [[nodiscard]] bool takes_images() const { return takes_images_ && !overflowed_; }
  /// Above 0 while even the glyphs on the screen are too many: each step asks for them at half the resolution.
  [[nodiscard]] int coarseness() const { return coarseness_; }

  /// Returns its number, which is good for ever.
  std::uint32_t add_own_sheet(const OwnSheet& sheet) {
    own_sheets_.push_back(sheet);
    return static_cast<std::uint32_t>(own_sheets_.size());
  }
  [[nodiscard]] const OwnSheet& own_sheet(std::uint32_t number) const { return own_sheets_[number - 1]; }

  void begin_frame();
  /// Whether `make_room` will, so that nothing more is worth working out for this try at the frame.
  [[nodiscard]] bool will_start_again() const;
  /// If an `allocate` has failed and there is a way to make more room, starts again and returns true.
  bool make_room();

  /// A corner whose coordinates are multiples of `alignment`, a power of two that divides both sides of `size`.
  std::optional<Pixels> allocate(Pixels size, int alignment = 1);
  /// Adds an upload of zeros, and returns its `offset` for the caller to fill.
  std::size_t stage(int level, Pixels corner, Pixels size);

  /// RGBA8 pixels. `stage` may move them.
  [[nodiscard]] std::uint8_t* staged(std::size_t offset) { return staged_.data() + offset; }
  [[nodiscard]] const std::uint8_t* staged(std::size_t offset) const { return staged_.data() + offset; }
  /// What this frame has added.
  [[nodiscard]] std::span<const Upload> uploads() const { return uploads_; }

 private:
  /// A row of cells of about one height.
  struct Shelf {
    int top;
    int height;
    int used;
  };

  void start_again();
  void drop_uploads();

  int max_side_;
  int side_ = 512;
  std::uint32_t generation_ = 1;
  /// Frames begun since it last started again.
  std::uint64_t age_ = 0;
  bool overflowed_ = false;
  bool takes_images_ = true;
  int coarseness_ = 0;
  std::vector<OwnSheet> own_sheets_;
  std::vector<Shelf> shelves_;
  std::vector<Upload> uploads_;
  std::vector<std::uint8_t> staged_;
};

/// From 0 to 1.
template <typename Number>
std::uint32_t to_byte(Number value) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and `lround` is a call for every sprite
  return static_cast<std::int32_t>(value * 255 + Number{0.5});
}

/// Writes a row of coverage as premultiplied white.
inline void write_white(std::span<const std::uint8_t> coverage, std::uint8_t* pixels) {
  for (const std::uint8_t value : coverage) {
    const std::uint32_t pixel = value * 0x01010101U;
    std::memcpy(pixels, &pixel, sizeof pixel);
    pixels += sizeof pixel;
  }
}

/// The level at which a picture is one pixel.
inline int last_mipmap_level(Pixels size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)))) - 1;
}

constexpr int round_up(int value, int step) { return (value + step - 1) / step * step; }

}  // namespace phame
