#pragma once

#include <cstdint>
#include <vector>

#include "base/prefetch.hpp"
#include "base/slot.hpp"

namespace phame {

/// One array that holds every frame, look and block of vars. Blocks are named by offset, so the array can be copied;
/// `allocate` may move it, which ends every pointer into it.
class SlotArena {
 public:
  /// The block holds whatever its last user left there. `size` is at least 1.
  std::uint32_t allocate(std::uint32_t size) {
    if (size < free_by_size_.size() && free_by_size_[size] != 0) {
      const std::uint32_t block = free_by_size_[size];
      free_by_size_[size] = slots_[block].index();
      // Blocks are mostly asked for in bursts, and the next may have been freed long ago.
      prefetch(at(free_by_size_[size]));
      return block;
    }
    return grow(size);
  }

  void release(std::uint32_t block, std::uint32_t size) {
    slots_[block] = Slot::marker(Tag::unset, free_by_size_[size]);
    free_by_size_[size] = block;
  }

  [[nodiscard]] Slot* at(std::uint32_t offset) { return slots_.data() + offset; }
  [[nodiscard]] const Slot* at(std::uint32_t offset) const { return slots_.data() + offset; }

 private:
  std::uint32_t grow(std::uint32_t size);

  /// Offset 0 is no block.
  std::vector<Slot> slots_ = std::vector<Slot>(1);
  std::vector<std::uint32_t> free_by_size_;
};

}  // namespace phame
