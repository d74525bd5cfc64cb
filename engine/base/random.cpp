#include "base/random.hpp"

#include "base/hasher.hpp"

namespace phame {

Random::Random(std::uint64_t seed, std::uint64_t stream) {
  Hasher hasher;
  hasher.add(seed);
  for (std::uint64_t& word : state_) {
    hasher.add(stream);
    word = hasher.digest();
  }
}

std::uint64_t Random::below(std::uint64_t n) {
  if (n <= 1) return 0;
  // Drawing just enough bits, and again when they come to too much, favours no result.
  const int unused_bits = std::countl_zero(n - 1);
  for (;;) {
    const std::uint64_t drawn = next() >> unused_bits;
    if (drawn < n) return drawn;
  }
}

}  // namespace phame
