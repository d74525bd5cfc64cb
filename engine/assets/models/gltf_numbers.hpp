#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace phame {

/// How glTF lays out a run of scalars, vectors or matrices.
struct NumberLayout {
  std::size_t offset = 0;
  /// 0 if there are no gaps.
  std::size_t stride = 0;
  std::size_t count = 0;
  /// The numbers in each.
  std::size_t width = 1;
  /// As OpenGL numbers them.
  int component_type = 0;
  bool normalized = false;
};

/// 0 for a type that glTF does not have.
std::size_t component_bytes(int component_type);

/// Nothing if they reach past the end of `bytes`. A float holds every index that a mesh may have.
std::optional<std::vector<float>> read_numbers(std::span<const std::uint8_t> bytes, const NumberLayout& layout);

/// glTF's colours are linear, and the engine's are sRGB. Both are clamped to 0 and 1.
double srgb_of_linear(double linear);
std::uint8_t srgb_byte_of_linear(float linear);

}  // namespace phame
