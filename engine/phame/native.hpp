#pragma once

#include <array>
#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "phame/variant.hpp"

namespace phame {

/// What scenes call a C++ type, word by word: `list of text` is {"list", "text"}.
template <typename T>
std::vector<std::string> scene_type() {
  const auto within = [](const char* word, std::vector<std::string> words) {
    words.insert(words.begin(), word);
    return words;
  };
  if constexpr (std::is_void_v<T>) {
    return {};
  } else if constexpr (std::is_arithmetic_v<T>) {
    return {std::same_as<T, bool> ? "bool" : "number"};
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return {"text"};
  } else if constexpr (std::same_as<T, Point>) {
    return {"vec2"};
  } else if constexpr (std::same_as<T, std::array<double, 3>>) {
    return {"vec3"};
  } else if constexpr (std::same_as<T, Rgba>) {
    return {"color"};
  } else if constexpr (requires { typename T::mapped_type; }) {
    return within("map", scene_type<typename T::mapped_type>());
  } else {
    static_assert(
        requires(T list) { list.push_back(list.back()); },
        "a native function takes and gives numbers, bool, std::string, Point, std::array<double, 3> and Rgba, and "
        "std::vector and std::map of these");
    return within("list", scene_type<typename T::value_type>());
  }
}

/// A C++ function that scenes call as they do a built-in. The signature gives its name, its parameters' names and any
/// defaults of numbers; the types are those of the C++ function. What it throws ends the game with an error at the
/// call.
///
///     Native("high_score(level, rank = 1)", [&](const std::string& level, int rank) { return scores[level][rank]; })
struct Native {
  enum class Purity : bool {
    /// It may read or change anything of the host's. Its results are recorded, as input is.
    impure,
    /// Its result depends only on its arguments, and it does nothing else. `until` and `bind` may call it.
    pure,
  };

  template <typename Function>
  Native(std::string written, Function function, Purity its_purity = Purity::impure)
      : signature(std::move(written)), purity(its_purity) {
    adopt(std::function(std::move(function)));
  }

  std::string signature;
  Purity purity;
  std::vector<std::vector<std::string>> parameter_types;
  std::vector<std::string> result_type;
  std::function<Variant(std::span<const Variant>)> call;

 private:
  template <typename Result, typename... Parameters>
  void adopt(std::function<Result(Parameters...)> function) {
    (parameter_types.push_back(scene_type<std::remove_cvref_t<Parameters>>()), ...);
    result_type = scene_type<std::remove_cvref_t<Result>>();
    call = [typed = std::move(function)](std::span<const Variant> arguments) {
      return call_typed(typed, arguments, std::index_sequence_for<Parameters...>());
    };
  }

  template <typename Result, typename... Parameters, std::size_t... Indices>
  static Variant call_typed(const std::function<Result(Parameters...)>& typed,
                            [[maybe_unused]] std::span<const Variant> arguments,
                            std::index_sequence<Indices...> /*indices*/) {
    if constexpr (std::is_void_v<Result>) {
      typed(arguments[Indices].template as<std::remove_cvref_t<Parameters>>()...);
      return {};
    } else {
      return typed(arguments[Indices].template as<std::remove_cvref_t<Parameters>>()...);
    }
  }
};

}  // namespace phame
