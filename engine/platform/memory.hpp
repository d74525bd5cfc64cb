#pragma once

#include <cstddef>

namespace phame {

/// What `operator new` must do, but a large block lies in huge pages, so that reading all over it seldom waits for the
/// page tables.
void* allocate_memory(std::size_t size, std::size_t alignment);
void free_memory(void* memory);

}  // namespace phame
