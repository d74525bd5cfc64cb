#include "platform/memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace phame {

void* allocate_memory(std::size_t size, std::size_t alignment) {
  constexpr std::size_t huge_page = 2U << 20U;
  const bool is_large = size >= huge_page / 2;
  if (is_large) alignment = huge_page;
  const std::size_t rounded = (size + alignment - 1) & ~(alignment - 1);
  if (rounded < size) throw std::bad_alloc();
  void* memory = alignment > alignof(std::max_align_t) ? std::aligned_alloc(alignment, std::max(rounded, alignment))
                                                       : std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) throw std::bad_alloc();
  if (is_large) madvise(memory, rounded, MADV_HUGEPAGE);
  return memory;
}

void free_memory(void* memory) { std::free(memory); }

}  // namespace phame
