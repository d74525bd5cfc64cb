#include "world/values/slot_arena.hpp"

#include <algorithm>
#include <bit>

#include "world/run_error.hpp"

namespace phame {

std::uint32_t SlotArena::grow(std::uint32_t size) {
  const std::size_t block = slots_.size();
  check_limit(block + size, limits::state_slots);
  if (size >= free_by_size_.size()) free_by_size_.resize(size + 1);
  // Left to itself, the vector might double from just under the limit.
  slots_.reserve(std::min<std::size_t>(std::bit_ceil(block + size), limits::state_slots.most));
  slots_.resize(block + size);
  return static_cast<std::uint32_t>(block);
}

}  // namespace phame
