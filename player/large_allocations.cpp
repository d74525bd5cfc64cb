#include <cstddef>
#include <new>

#include "platform/memory.hpp"

// A large game's nodes, coroutines and values lie in a few arrays that are read all over.

void* operator new(std::size_t size) { return phame::allocate_memory(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return phame::allocate_memory(size, static_cast<std::size_t>(alignment));
}

void operator delete(void* memory) noexcept { phame::free_memory(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { phame::free_memory(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { phame::free_memory(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  phame::free_memory(memory);
}
