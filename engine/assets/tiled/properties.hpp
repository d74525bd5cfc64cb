#pragma once

#include <string>
#include <vector>

#include "assets/maps/tile_shape.hpp"
#include "assets/tiled/element.hpp"

namespace phame::tiled {

/// A custom property.
struct Property {
  std::string name;
  /// `string`, `int`, `float`, `bool`, `color`, `file`, `object` or `class`; empty where the file does not say.
  std::string type;
  std::string value;
  Place place;
  /// Of a class.
  std::vector<Property> members = {};
  /// An object has it from its tile, which may also stand on tile layers.
  bool from_tile = false;
};

using Properties = std::vector<Property>;

/// Adds those of `owner`, each in place of any of the same name.
void read_properties(const Element& owner, Properties& properties);
void set_property(Properties& properties, Property property);

/// What the properties `solid` and `one_way` say; `otherwise` if neither is there.
Solidity solidity_of(const Properties& properties, Solidity otherwise = Solidity::none);
/// The same, with `slope_left` and `slope_right`.
TileShape shape_of(const Properties& properties);
/// A slope that is turned so that it is no floor fills its cell.
TileShape flipped(TileShape shape, std::uint8_t flips);

}  // namespace phame::tiled
