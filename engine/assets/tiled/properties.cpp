#include "assets/tiled/properties.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/maps/map_art.hpp"
#include "base/number_text.hpp"

namespace phame::tiled {
namespace {

const Property* find(const Properties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found != properties.end() ? &*found : nullptr;
}

std::optional<bool> flag(const Properties& properties, std::string_view name) {
  const Property* property = find(properties, name);
  if (property == nullptr) return std::nullopt;
  if (const std::optional<bool> value = parse_flag(property->value)) return value;
  throw Fault{property->place, fmt::format("'{}' must be true or false, not '{:.40}'", name, property->value),
              "give the property the type bool"};
}

std::optional<double> height(const Properties& properties, std::string_view name) {
  const Property* property = find(properties, name);
  if (property == nullptr) return std::nullopt;
  const std::optional<double> value = parse_number(property->value);
  if (value && *value >= 0 && *value <= 1) return value;
  throw Fault{property->place, fmt::format("'{}' is a fraction of the tile's height, from 0 to 1{}", name,
                                           decimal_comma_hint(property->value))};
}

}  // namespace

void read_properties(const Element& owner, Properties& properties) {
  const Element* all = owner.child("properties");
  if (all == nullptr) return;
  check_limit(all->children.size(), limits::map_properties, all->place);
  for (const Element& element : all->children) {
    // Text of several lines is the element's content.
    Property property{element.text("name"), element.text("type", ""), element.text("value", element.content),
                      element.place_of("name")};
    if (const Property* earlier = find(properties, property.name)) property.members = earlier->members;
    read_properties(element, property.members);
    set_property(properties, std::move(property));
  }
}

void set_property(Properties& properties, Property property) {
  const auto found = std::ranges::find(properties, property.name, &Property::name);
  (found != properties.end() ? *found : properties.emplace_back()) = std::move(property);
}

Solidity solidity_of(const Properties& properties, Solidity otherwise) {
  const std::optional<bool> solid = flag(properties, "solid");
  const std::optional<bool> one_way = flag(properties, "one_way");
  if (one_way == true) return Solidity::one_way;
  if (solid == true) return Solidity::solid;
  const bool denied = solid.has_value() || (one_way.has_value() && otherwise == Solidity::one_way);
  return denied ? Solidity::none : otherwise;
}

TileShape shape_of(const Properties& properties) {
  const std::optional<double> left = height(properties, "slope_left");
  const std::optional<double> right = height(properties, "slope_right");
  if (!left && !right) return {solidity_of(properties)};
  return {solidity_of(properties, Solidity::solid), left.value_or(0), right.value_or(0)};
}

TileShape flipped(TileShape shape, std::uint8_t flips) {
  if (shape.fills_cell() || flips == 0) return shape;
  bool is_floor = true;
  if ((flips & tile_flip::diagonal) != 0) {
    // Only a half of the cell is still a floor or a ceiling with its axes swapped: the lower right half is itself, and
    // the lower left becomes the upper right.
    if (std::min(shape.left, shape.right) != 0 || std::max(shape.left, shape.right) != 1) return {shape.solidity};
    is_floor = shape.left == 0;
    shape = {shape.solidity, 0, 1};
  }
  if ((flips & tile_flip::horizontal) != 0) std::swap(shape.left, shape.right);
  return is_floor != ((flips & tile_flip::vertical) != 0) ? shape : TileShape{shape.solidity};
}

}  // namespace phame::tiled
