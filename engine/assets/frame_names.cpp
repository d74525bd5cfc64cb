#include "assets/frame_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/diagnostics.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

int folded(char letter) {
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : static_cast<unsigned char>(letter);
}

/// Takes the digits off the front of `text`, and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::strong_ordering compare_loosely(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view first = take_number(a);
      const std::string_view second = take_number(b);
      if (first.size() != second.size()) return first.size() <=> second.size();
      if (first != second) return first <=> second;
    } else {
      if (folded(a[0]) != folded(b[0])) return folded(a[0]) <=> folded(b[0]);
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.size() <=> b.size();
}

}  // namespace

bool naturally_before(std::string_view a, std::string_view b) {
  const std::strong_ordering order = compare_loosely(a, b);
  return std::is_eq(order) ? a < b : std::is_lt(order);
}

std::string_view without_extension(std::string_view name) {
  static constexpr auto extensions = std::to_array<std::string_view>(
      {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".tif", ".tiff", ".webp", ".psd", ".svg", ".ase", ".aseprite"});
  const std::size_t dot = name.rfind('.');
  if (dot == 0 || dot == std::string_view::npos) return name;
  const auto matches = [&](std::string_view known) { return std::ranges::equal(name.substr(dot), known, {}, folded); };
  return std::ranges::any_of(extensions, matches) ? name.substr(0, dot) : name;
}

std::string suggest_name(std::string_view name, const std::vector<std::string>& names, std::string_view plural) {
  if (std::string near = did_you_mean(name, names); !near.empty()) return near;
  // The folder or the title in front is easily forgotten.
  const auto longer = std::ranges::find_if(names, [&](const std::string& known) { return known.ends_with(name); });
  if (longer != names.end()) return fmt::format("did you mean '{}'?", *longer);

  const std::size_t shown = std::min<std::size_t>(names.size(), 6);
  std::string list = fmt::format("its {} are ", plural);
  for (std::size_t i = 0; i < shown; ++i) list += fmt::format("{}'{}'", i == 0 ? "" : ", ", names[i]);
  return names.size() > shown ? fmt::format("{} and {} more", list, names.size() - shown) : list;
}

}  // namespace phame
