#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/bmfont/description.hpp"

namespace phame {

/// A line of a BMFont in text, or an element of one in XML.
struct FontTag {
  std::string_view name;
  int line = 0;
  std::vector<std::pair<std::string_view, std::string_view>> attributes;

  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
  /// The attribute must be there unless there is an `otherwise`.
  [[nodiscard]] double number(std::string_view key, std::optional<double> otherwise = {}) const;
  /// Rounded, since some exporters write fractions.
  [[nodiscard]] int integer(std::string_view key, std::optional<double> otherwise = {}) const;
  [[nodiscard]] char32_t character(std::string_view key) const;
};

/// Gathers tags, passing over those and the attributes that it does not know.
class FontTagReader {
 public:
  void add(const FontTag& tag);
  FontDescription finish();

 private:
  FontDescription font_;
  bool has_common_ = false;
  bool has_outline_ = false;
};

}  // namespace phame
