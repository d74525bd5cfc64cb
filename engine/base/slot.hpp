#pragma once

#include <bit>
#include <cstdint>

namespace phame {

/// What a slot refers to. A tag is the upper half of a NaN that arithmetic never makes, so the collector can tell
/// references from numbers without a type map, while typed code never looks at it.
enum class Tag : std::uint32_t {
  node = 0x7FFC0001,
  task,
  text,
  constant_text,
  list,
  map,
  /// A property that follows others until it is given, such as an image's width.
  unset,
  /// A var or property whose initial value has not been worked out yet.
  uninitialised,
};

/// Eight bytes of game state. Numbers, bools and enums are doubles; a vector, colour or record is several slots in a
/// row. All zero bits are 0, false, none and the empty text, list and map.
struct Slot {
  double number = 0;

  static constexpr Slot of(bool flag) { return {flag ? 1.0 : 0.0}; }
  static constexpr Slot whole(std::uint64_t value) { return {static_cast<double>(value)}; }
  static constexpr Slot marker(Tag tag, std::uint32_t index = 0) {
    return {std::bit_cast<double>(std::uint64_t{static_cast<std::uint32_t>(tag)} << 32U | index)};
  }
  /// Index 0 is the empty reference, whatever the tag.
  static constexpr Slot reference(Tag tag, std::uint32_t index) { return index == 0 ? Slot{} : marker(tag, index); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(number); }
  [[nodiscard]] constexpr bool flag() const { return bits() != 0; }
  [[nodiscard]] constexpr std::uint32_t integer() const { return static_cast<std::uint32_t>(number); }
  [[nodiscard]] constexpr std::uint32_t index() const { return static_cast<std::uint32_t>(bits()); }
  [[nodiscard]] constexpr bool is_marker() const {
    const std::uint64_t tag = bits() >> 32U;
    return tag >= static_cast<std::uint32_t>(Tag::node) && tag <= static_cast<std::uint32_t>(Tag::uninitialised);
  }
  [[nodiscard]] constexpr bool is(Tag tag) const { return bits() >> 32U == static_cast<std::uint32_t>(tag); }
};

}  // namespace phame
