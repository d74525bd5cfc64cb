#include "base/hasher.hpp"

#include <xxhash.h>

#include <bit>
#include <cmath>

namespace phame {

void Hasher::add(std::uint64_t value) {
  XXH64_canonical_t big_endian;
  XXH64_canonicalFromHash(&big_endian, value);
  digest_ = XXH64(&big_endian, sizeof big_endian, digest_);
}

void Hasher::add(double value) {
  constexpr std::uint64_t quiet_nan = 0x7ff8'0000'0000'0000;
  add(std::isnan(value) ? quiet_nan : std::bit_cast<std::uint64_t>(value));
}

void Hasher::add(std::string_view text) { digest_ = XXH64(text.data(), text.size(), digest_); }

}  // namespace phame
