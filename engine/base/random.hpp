#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace phame {

/// Seeded chance (the xoshiro256++ generator). It is plain data: a copy goes on with the same numbers.
class Random {
 public:
  /// The streams of one seed are unrelated, so effects can draw numbers without changing gameplay.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

  std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17U;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// From 0 up to, but never, 1.
  double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  /// From 0 to `n - 1`, each as likely. It is 0 when `n` is.
  std::uint64_t below(std::uint64_t n);

  [[nodiscard]] const std::array<std::uint64_t, 4>& state() const { return state_; }
  void set_state(const std::array<std::uint64_t, 4>& state) { state_ = state; }

 private:
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace phame
