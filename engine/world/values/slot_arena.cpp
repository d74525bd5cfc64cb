#include "world/values/slot_arena.hpp"

#include "world/run_error.hpp"

namespace phame {

std::uint32_t SlotArena::grow(std::uint32_t size) {
  const std::size_t block = slots_.size();
  check_limit(block + size, limits::state_slots);
  if (size >= free_by_size_.size()) free_by_size_.resize(size + 1);
  slots_.resize(block + size);
  return static_cast<std::uint32_t>(block);
}

}  // namespace phame
