#pragma once

namespace phame {

/// Starts fetching memory that will soon be read.
inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  // Or g++ takes a function that only prefetches for one that does nothing, and drops the call.
  asm volatile("");
}

}  // namespace phame
