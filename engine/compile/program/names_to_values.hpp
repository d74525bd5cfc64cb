#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compile/program/program.hpp"

// Text as a colour, enum, input, asset or prefab: at load for a constant, and while the game runs for spliced text.

namespace phame {

/// Whether values of the type are written as words rather than as expressions.
bool is_written_as_word(Type type, const Program& program);

struct NamedValue {
  /// Empty if the word names no value of the type.
  std::vector<Slot> slots;
  std::string problem = {};
  std::string fix = {};
};

/// An asset is found by its name under `assets`.
NamedValue value_named(std::string_view word, Type type, const Scene& scene, const Program& program);

/// That of a button or an action.
std::string_view input_name(const Program& program, std::uint32_t input);

template <typename Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

/// "a, b or c"
std::string one_of(const std::vector<std::string>& words);

/// The nearest word as "did you mean", else the whole list.
std::string suggest_one_of(std::string_view word, const std::vector<std::string>& words);

}  // namespace phame
