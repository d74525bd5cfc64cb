#pragma once

#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "phame/geometry.hpp"

namespace phame {

/// A value on its way between a host and a game. Vectors and colours are lists of numbers, records and events are maps,
/// and a word, asset, prefab or node is its name. Asking for what it is not throws `std::invalid_argument`.
///
///     const int score = game.get("score").as<int>();
///     const Point home = game.get("homes")["fox"].as<Point>();
class Variant {
 public:
  enum class Kind : std::uint8_t { none, boolean, number, text, list, map };

  Variant() = default;
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Variant(Number number)
      : kind_(std::same_as<Number, bool> ? Kind::boolean : Kind::number), number_(static_cast<double>(number)) {}
  Variant(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
  Variant(std::string_view text) : Variant(std::string(text)) {}
  Variant(const char* text) : Variant(std::string(text)) {}
  Variant(Point point) : Variant(std::vector{point.x, point.y}) {}
  Variant(const std::array<double, 3>& xyz) : Variant(std::vector{xyz[0], xyz[1], xyz[2]}) {}
  Variant(const Rgba& color) : Variant(std::vector{color.r, color.g, color.b, color.a}) {}
  template <typename Item>
  Variant(const std::vector<Item>& list) : kind_(Kind::list), items_(list.begin(), list.end()) {}
  template <typename Item>
  Variant(const std::map<std::string, Item>& map) : kind_(Kind::map) {
    for (const auto& [key, item] : map) add(key, item);
  }

  [[nodiscard]] Kind kind() const { return kind_; }
  /// As any of the types that it can be made from. An integer must hold the number exactly.
  template <typename T>
  [[nodiscard]] T as() const;

  /// Of a list or a map, in its order.
  [[nodiscard]] const std::vector<Variant>& items() const { return items_; }
  /// Of a map: one for each item.
  [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }
  const Variant& operator[](std::string_view key) const;
  /// Makes a map of `none`, and adds a new key to its end.
  void add(std::string key, Variant item);

  /// As JSON.
  [[nodiscard]] std::string to_string() const;
  bool operator==(const Variant& other) const;

 private:
  [[noreturn]] void fail(std::string_view expected) const;
  void expect(Kind kind, std::string_view expected) const {
    if (kind_ != kind) fail(expected);
  }
  [[nodiscard]] double part(std::size_t index, std::size_t count, std::string_view expected) const;

  Kind kind_ = Kind::none;
  double number_ = 0;
  std::string text_;
  std::vector<Variant> items_;
  std::vector<std::string> keys_;
};

template <typename T>
T Variant::as() const {
  if constexpr (std::is_arithmetic_v<T>) {
    std::same_as<T, bool> ? expect(Kind::boolean, "a bool") : expect(Kind::number, "a number");
    if constexpr (std::integral<T>) {
      using Limits = std::numeric_limits<T>;
      const bool fits = number_ >= static_cast<double>(Limits::min()) && number_ < std::ldexp(1.0, Limits::digits);
      if (!fits || number_ != std::floor(number_))
        fail("a whole number from " + std::to_string(Limits::min()) + " to " + std::to_string(Limits::max()));
    }
    return static_cast<T>(number_);
  } else if constexpr (std::same_as<T, std::string> || std::same_as<T, std::string_view>) {
    expect(Kind::text, "text");
    return text_;
  } else if constexpr (std::same_as<T, Point>) {
    return {part(0, 2, "a vec2"), part(1, 2, "a vec2")};
  } else if constexpr (std::same_as<T, std::array<double, 3>>) {
    return {part(0, 3, "a vec3"), part(1, 3, "a vec3"), part(2, 3, "a vec3")};
  } else if constexpr (std::same_as<T, Rgba>) {
    return {part(0, 4, "a color"), part(1, 4, "a color"), part(2, 4, "a color"), part(3, 4, "a color")};
  } else if constexpr (requires { typename T::mapped_type; }) {
    expect(Kind::map, "a map");
    T map;
    for (std::size_t i = 0; i < items_.size(); ++i) map.emplace(keys_[i], items_[i].as<typename T::mapped_type>());
    return map;
  } else {
    expect(Kind::list, "a list");
    T list;
    list.reserve(items_.size());
    for (const Variant& item : items_) list.push_back(item.as<typename T::value_type>());
    return list;
  }
}

}  // namespace phame
