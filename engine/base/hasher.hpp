#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace phame {

/// Sums up a series of values, with the same result on every platform. Order counts, and so does where a text ends.
class Hasher {
 public:
  void add(std::uint64_t value);
  /// Every NaN counts as the same one, since processors disagree on its sign and payload.
  void add(double value);
  void add(std::string_view text);
  /// Memory as it is, which differs between platforms: for caches, never for the game's state.
  void add_bytes(std::span<const std::byte> bytes) { add({reinterpret_cast<const char*>(bytes.data()), bytes.size()}); }

  [[nodiscard]] std::uint64_t digest() const { return digest_; }

 private:
  std::uint64_t digest_ = 0;
};

}  // namespace phame
