#include "platform/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace phame {

namespace {

/// Left to itself, glibc comes to keep what an array of up to 32 MB leaves behind as it grows.
bool give_outgrown_arrays_back() {
  return mallopt(M_MMAP_THRESHOLD, 4 << 20) != 0 && mallopt(M_TRIM_THRESHOLD, 64 << 20) != 0;
}

}  // namespace

void* allocate_memory(std::size_t size, std::size_t alignment) {
  constexpr std::size_t huge_page = 2U << 20U;
  const bool is_large = size >= huge_page / 2;
  if (is_large) {
    [[maybe_unused]] static const bool is_set_up = give_outgrown_arrays_back();
    alignment = huge_page;
  }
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
