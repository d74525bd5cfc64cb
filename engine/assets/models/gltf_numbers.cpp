#include "assets/models/gltf_numbers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "base/maths.hpp"

namespace phame {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename Visit>
void with_component(int component_type, Visit visit) {
  switch (component_type) {
    case 5120: return visit(std::int8_t{});
    case 5121: return visit(std::uint8_t{});
    case 5122: return visit(std::int16_t{});
    case 5123: return visit(std::uint16_t{});
    case 5125: return visit(std::uint32_t{});
    case 5126: return visit(float{});
  }
}

}  // namespace

std::size_t component_bytes(int component_type) {
  std::size_t bytes = 0;
  with_component(component_type, [&bytes](auto component) { bytes = sizeof component; });
  return bytes;
}

std::optional<std::vector<float>> read_numbers(std::span<const std::uint8_t> bytes, const NumberLayout& layout) {
  const std::size_t element = layout.width * component_bytes(layout.component_type);
  const std::size_t stride = layout.stride != 0 ? layout.stride : element;
  if (layout.count == 0) return std::vector<float>();
  if (layout.offset + std::uint64_t{layout.count - 1} * stride + element > bytes.size()) return std::nullopt;
  std::vector<float> numbers(layout.count * layout.width);
  with_component(layout.component_type, [&]<typename Component>(Component component) {
    const bool scaled = layout.normalized && std::is_integral_v<Component>;
    const auto most = static_cast<float>(std::numeric_limits<Component>::max());
    for (std::size_t i = 0; i < layout.count; ++i) {
      for (std::size_t j = 0; j < layout.width; ++j) {
        std::memcpy(&component, &bytes[layout.offset + i * stride + j * sizeof component], sizeof component);
        const auto number = static_cast<float>(component);
        numbers[i * layout.width + j] = scaled ? std::max(number / most, -1.0F) : number;
      }
    }
  });
  return numbers;
}

double srgb_of_linear(double linear) {
  if (linear >= 1) return 1;
  return linear <= 0.0031308 ? std::max(linear, 0.0) * 12.92 : 1.055 * maths::pow(linear, 1 / 2.4) - 0.055;
}

std::uint8_t srgb_byte_of_linear(float linear) {
  constexpr std::size_t last = 4095;
  static const auto table = [] {
    std::array<std::uint8_t, last + 1> bytes{};
    for (std::size_t i = 0; i <= last; ++i) bytes[i] = std::lround(srgb_of_linear(static_cast<double>(i) / last) * 255);
    return bytes;
  }();
  return table[std::lround(std::clamp(linear, 0.0F, 1.0F) * last)];
}

}  // namespace phame
