#include "assets/tiled/load_map.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/decode_image.hpp"
#include "assets/tiled/tile_layers.hpp"

namespace phame::tiled {
namespace {

struct Layer {
  const Element* element;
  LayerState state;
};

MapLayout read_layout(const Element& map) {
  MapLayout layout;
  if (!map.has("orientation")) map.fail("", "this map has no 'orientation'");
  layout.orientation =
      static_cast<Orientation>(map.word("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}));
  // Tiled makes the sides of staggered cells even.
  const int least = layout.is_staggered() ? 2 : 1;
  const glm::ivec2 size(map.whole("tilewidth", least, max_image_side), map.whole("tileheight", least, max_image_side));
  layout.tile_size = size / least * least;
  if (!layout.is_staggered()) return layout;
  layout.stagger_axis = 1 - map.word("staggeraxis", {"y", "x"});
  layout.stagger_parity = 1 - map.word("staggerindex", {"odd", "even"});
  if (layout.orientation == Orientation::hexagonal) {
    layout.hex_side = static_cast<double>(map.whole("hexsidelength", 0, max_image_side, 0));
  }
  return layout;
}

LayerState state_of(const Element& layer, LayerState state) {
  // Image layers once kept their offset in `x` and `y`.
  const bool is_old = layer.tag == "imagelayer" && !layer.has("offsetx");
  state.offset +=
      Vec2(layer.number(is_old ? "x" : "offsetx", 0), layer.number("offsety", is_old ? layer.number("y", 0) : 0));
  state.tint *= layer.color("tintcolor").value_or(Color(1));
  state.tint.a *= std::clamp(layer.number("opacity", 1), 0.0, 1.0);
  state.parallax *= Vec2(layer.number("parallaxx", 1), layer.number("parallaxy", 1));
  state.visible = state.visible && layer.flag("visible", true);
  const std::string mode = layer.text("mode", "");
  if (mode == "add") state.blend = Blend::add;
  if (mode == "multiply") state.blend = Blend::multiply;
  if (mode == "screen") state.blend = Blend::screen;
  Properties properties;
  read_properties(layer, properties);
  state.solidity = solidity_of(properties, state.solidity);
  return state;
}

/// Tiled rounds a layer's opacity down to 256ths, and that down to 255ths.
Color as_drawn(Color tint) {
  tint.a = std::floor(std::floor(tint.a * 256) * 255 / 256) / 255;
  return tint;
}

void list_layers(const Element& group, const LayerState& state, std::vector<Layer>& layers) {
  for (const Element& child : group.children) {
    if (child.tag == "group") list_layers(child, state_of(child, state), layers);
    if (child.tag == "layer" || child.tag == "objectgroup" || child.tag == "imagelayer") {
      layers.push_back({&child, state_of(child, state)});
    }
  }
}

/// As in a picture that Tiled exports, the map's box grows to hold every layer's offset.
void measure(std::span<const Layer> layers, MapAsset& map) {
  Vec2 after{0, 0};
  for (const Layer& layer : layers) {
    map.layout.origin = glm::max(map.layout.origin, glm::ceil(-layer.state.offset));
    after = glm::max(after, glm::ceil(layer.state.offset));
  }
  map.size = map.layout.origin + glm::floor(map.layout.extent()) + after;
}

/// Where the objects' point 0, 0 lies.
Vec2 zero_point(const MapLayout& layout, MapCell zero_cell) {
  Vec2 zero = layout.corner_of(zero_cell);
  if (layout.orientation == Orientation::isometric) zero.x += layout.tile_size.x / 2;
  if (layout.is_staggered() && layout.is_shifted(0)) {
    zero[1 - layout.stagger_axis] -= layout.tile_size[1 - layout.stagger_axis] / 2;
  }
  return zero;
}

void measure_reach(MapArt& art, const MapLayout& layout) {
  for (std::size_t kind = 1; kind < art.kinds.size(); ++kind) {
    const TileArt& tile = art.tiles[art.kinds[kind].tile];
    const Vec2 offset = tile.offset * tile.size / tile.picture.size();
    const Vec2 top_left = offset + Vec2(0, layout.tile_size.y - tile.size.y);
    const bool turns = (art.kinds[kind].flips & (tile_flip::diagonal | tile_flip::third)) != 0;
    const double slack = turns ? glm::length(tile.size) : 0;
    art.reach_before = glm::max(art.reach_before, slack - top_left);
    art.reach_after = glm::max(art.reach_after, top_left + tile.size + slack - layout.tile_size);
  }
}

}  // namespace

Map load_map(const std::filesystem::path& path, Pictures& pictures) {
  const File file(path, "map", {});
  const Element& root = file.root();
  const auto art = std::make_shared<MapArt>();
  Map map{std::make_shared<MapAsset>(), {}};
  MapAsset& asset = *map.asset;
  asset.art = art;
  asset.layout = read_layout(root);
  Tilesets tilesets(pictures, asset.layout.tile_size, art->tiles);
  const GidRanges ranges = tilesets.read_all(root);

  std::vector<Layer> layers;
  list_layers(root, {}, layers);
  std::vector<const Element*> tile_layers;
  for (const auto& [element, state] : layers) {
    if (element->tag != "layer") continue;
    tile_layers.push_back(element);
    asset.layers.push_back({element->text("name", ""), {}, state.solidity});
  }
  const MapCell zero_cell = TileLayers(file, tilesets, ranges, asset, *art).read(tile_layers);
  measure(layers, asset);
  measure_reach(*art, asset.layout);
  const int order = root.word("renderorder", {"right-down", "right-up", "left-down", "left-up"});
  art->draws_upwards = order % 2 == 1;
  art->draws_leftwards = order >= 2;

  const Vec2 zero = zero_point(asset.layout, zero_cell);
  // Pictures count from the top left of the editor's canvas, which on an isometric map is left of the first cell.
  Vec2 canvas = zero;
  if (asset.layout.orientation == Orientation::isometric)
    canvas.x -= root.number("height", 0) * asset.layout.tile_size.x / 2;
  art->parallax_origin = canvas + Vec2(root.number("parallaxoriginx", 0), root.number("parallaxoriginy", 0));

  ObjectReader objects(tilesets, ranges, art->tiles, asset.layout, zero);
  std::uint32_t tile_layer = 0;
  for (const auto& [element, state] : layers) {
    const std::size_t first_object = map.objects.size();
    LayerArt layer{{}, as_drawn(state.tint), state.parallax, state.blend};
    if (element->tag == "layer") {
      layer.shows = TileLayerArt{tile_layer++, state.offset};
    } else if (element->tag == "objectgroup") {
      layer.shows = objects.read_layer(*element, state, map.objects);
    } else {
      const Element* image = element->child("image");
      if (image == nullptr || !state.visible || (image->text("source", "").empty() && image->children.empty()))
        continue;
      layer.shows = ImageLayerArt{pictures.load(*image), element->flag("repeatx"), element->flag("repeaty"),
                                  canvas + state.offset};
    }
    if (state.visible) art->layers.push_back(std::move(layer));
    for (std::size_t i = first_object; i < map.objects.size(); ++i) map.objects[i].layers_so_far = art->layers.size();
  }
  return map;
}

}  // namespace phame::tiled
