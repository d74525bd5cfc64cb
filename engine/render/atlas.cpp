#include "render/atlas.hpp"

namespace phame {
namespace {

/// An atlas that fills again within this many frames is too small for what changes, and grows up to `roomy_side`.
constexpr std::uint64_t short_life = 60;
constexpr int roomy_side = 2048;
constexpr int shelf_step = 8;
constexpr int coarsest = 6;

}  // namespace

void Atlas::begin_frame() {
  ++age_;
  drop_uploads();
  // Now and then it tries whether sharp glyphs fit again.
  if (coarseness_ == 0 || age_ < short_life) return;
  coarseness_ = 0;
  start_again();
}

void Atlas::drop_uploads() {
  overflowed_ = false;
  uploads_.clear();
  staged_.clear();
}

bool Atlas::will_start_again() const {
  return overflowed_ && (side_ < max_side_ || age_ != 0 || takes_images_ || coarseness_ < coarsest);
}

bool Atlas::make_room() {
  if (!will_start_again()) return false;
  const bool all_in_use = age_ == 0;
  if (side_ < max_side_ && (all_in_use || (age_ < short_life && side_ < roomy_side))) {
    side_ *= 2;
  } else if (!all_in_use) {
    takes_images_ = true;
  } else if (takes_images_) {
    takes_images_ = false;
  } else {
    ++coarseness_;
  }
  start_again();
  return true;
}

void Atlas::start_again() {
  age_ = 0;
  ++generation_;
  shelves_.clear();
  drop_uploads();
}

std::optional<Pixels> Atlas::allocate(Pixels size, int alignment) {
  const int height = round_up(size.y, shelf_step);
  for (Shelf& shelf : shelves_) {
    const int left = round_up(shelf.used, alignment);
    const bool suits = height <= shelf.height && shelf.height <= height + height / 2 && shelf.top % alignment == 0;
    if (suits && left + size.x <= side_) {
      shelf.used = left + size.x;
      return Pixels(left, shelf.top);
    }
  }
  const int top = shelves_.empty() ? 0 : round_up(shelves_.back().top + shelves_.back().height, alignment);
  if (size.x > side_ || top + height > side_) {
    overflowed_ = true;
    return std::nullopt;
  }
  shelves_.push_back({top, height, size.x});
  return Pixels(0, top);
}

std::size_t Atlas::stage(int level, Pixels corner, Pixels size) {
  const std::size_t offset = staged_.size();
  uploads_.push_back({level, corner, size, offset});
  staged_.resize(offset + std::size_t{Image::channels} * size.x * size.y);
  return offset;
}

}  // namespace phame
