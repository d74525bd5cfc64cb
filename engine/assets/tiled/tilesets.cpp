#include "assets/tiled/tilesets.hpp"

#include <fmt/core.h>

#include "assets/decode_image.hpp"

namespace phame::tiled {
namespace {

constexpr Gid number_mask = (Gid{1} << flip_shift) - 1;

int pixels(const Element& element, std::string_view name, int least, std::optional<int> otherwise = {}) {
  return static_cast<int>(element.whole(name, least, max_image_side, otherwise));
}

std::uint32_t tile_id(const Element& element, std::string_view name) {
  return static_cast<std::uint32_t>(element.whole(name, 0, number_mask));
}

std::optional<Vec2> object_alignment(const Element& tileset) {
  const int index = tileset.word("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                                     "right", "bottomleft", "bottom", "bottomright"});
  if (index == 0) return std::nullopt;
  const glm::ivec2 halves((index - 1) % 3, (index - 1) / 3);
  return Vec2(halves) / 2.0;
}

}  // namespace

void fail_gid(Gid gid, Place place) {
  throw Fault{std::move(place), fmt::format("no tileset has the tile {}", gid & number_mask),
              "a tileset's picture may have shrunk, or a tile been taken out of it"};
}

GidRanges Tilesets::read_all(const Element& owner) {
  GidRanges ranges;
  for (const Element& element : owner.children) {
    if (element.tag != "tileset") continue;
    const ById*& ids = ranges[static_cast<Gid>(element.whole("firstgid", 1, number_mask))];
    if (!element.has("source")) {
      ids = &read(element);
      continue;
    }
    const ById*& known = files_[element.path("source")];
    if (known == nullptr) known = &read(File(element.path("source"), "tileset", element.place_of("source")).root());
    ids = known;
  }
  return ranges;
}

std::optional<FlippedTile> Tilesets::find(const GidRanges& ranges, Gid gid) const {
  auto range = ranges.upper_bound(gid & number_mask);
  if (range == ranges.begin()) return std::nullopt;
  --range;
  const auto found = range->second->find((gid & number_mask) - range->first);
  if (found == range->second->end()) return std::nullopt;
  if (const auto& fault = tiles_[found->second].fault) throw Fault(*fault);
  return FlippedTile{found->second, static_cast<std::uint8_t>(gid >> flip_shift)};
}

const Tilesets::ById& Tilesets::read(const Element& tileset) {
  ById& ids = sets_.emplace_back();
  const std::size_t first = tiles_.size();
  const Element* image = tileset.child("image");
  if (image != nullptr) cut_sheet(tileset, *image, ids);
  for (const Element& element : tileset.children) {
    if (element.tag == "tile" && element.child("image") != nullptr) add_collected(element, tile_id(element, "id"), ids);
  }

  Properties shared;
  read_properties(tileset, shared);
  const TileShape shared_shape = shape_of(shared);
  const Element* offset = tileset.child("tileoffset");
  const Vec2 shift = offset != nullptr ? Vec2(offset->number("x", 0), offset->number("y", 0)) : Vec2(0);
  const bool fills_cell = tileset.word("tilerendersize", {"tile", "grid"}) == 1;
  const bool keeps_proportions = tileset.word("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
  const std::optional<Vec2> alignment = object_alignment(tileset);
  for (std::size_t i = first; i < tiles_.size(); ++i) {
    TileArt& art = (*art_)[i];
    art = {art.picture, shift, fills_cell ? cell_size_ : art.picture.size(), keeps_proportions};
    tiles_[i].alignment = alignment;
    tiles_[i].shape = shared_shape;
  }

  for (const Element& element : tileset.children) {
    // Tiled keeps what it knew of tiles that the picture no longer has.
    const auto found = element.tag == "tile" ? ids.find(tile_id(element, "id")) : ids.end();
    if (found == ids.end()) continue;
    Tile& tile = tiles_[found->second];
    if (std::string name = element.class_name(); !name.empty()) {
      tile.name = std::move(name);
      tile.has_class = true;
    }
    read_properties(element, tile.properties);
    Properties all = shared;
    for (const Property& property : tile.properties) set_property(all, property);
    tile.shape = shape_of(all);
    if (const Element* animation = element.child("animation")) read_animation(*animation, ids, found->second);
  }
  return ids;
}

void Tilesets::cut_sheet(const Element& tileset, const Element& image, ById& ids) {
  const int width = pixels(tileset, "tilewidth", 1);
  const int height = pixels(tileset, "tileheight", 1);
  const int margin = pixels(tileset, "margin", 0, 0);
  const int spacing = pixels(tileset, "spacing", 0, 0);
  const TilePicture sheet = pictures_->load(image);
  // Like Tiled, it goes by the picture as it is now, not by the counts that were saved.
  std::uint32_t id = 0;
  for (int y = margin; y + height <= sheet.part.height; y += height + spacing) {
    for (int x = margin; x + width <= sheet.part.width; x += width + spacing) {
      add_tile(tileset, id++, {sheet.texture, 0, {x, y, width, height}}, ids);
    }
  }
}

void Tilesets::add_tile(const Element& at, std::uint32_t id, const TilePicture& picture, ById& ids) {
  check_limit(tiles_.size() + 1, limits::map_tiles, at.place);
  ids[id] = static_cast<std::uint32_t>(tiles_.size());
  tiles_.push_back({std::to_string(id)});
  art_->push_back({picture});
}

void Tilesets::add_collected(const Element& tile, std::uint32_t id, ById& ids) {
  add_tile(tile, id, {}, ids);
  try {
    TilePicture picture = pictures_->load(*tile.child("image"));
    const ImageRegion whole = picture.part;
    ImageRegion& part = picture.part;
    part = {pixels(tile, "x", 0, 0), pixels(tile, "y", 0, 0), pixels(tile, "width", 1, whole.width),
            pixels(tile, "height", 1, whole.height)};
    if (part.x + part.width > whole.width || part.y + part.height > whole.height) {
      tile.fail("width", fmt::format("this tile lies outside its picture, which is {}x{}", whole.width, whole.height));
    }
    art_->back().picture = picture;
  } catch (Fault& fault) {
    tiles_.back().fault = std::make_shared<Fault>(std::move(fault));
  }
}

void Tilesets::read_animation(const Element& animation, const ById& ids, std::uint32_t index) {
  double end = 0;
  for (const Element& frame : animation.children) {
    const auto found = ids.find(tile_id(frame, "tileid"));
    if (found == ids.end()) {
      tiles_[index].fault = std::make_shared<Fault>(
          Fault{frame.place_of("tileid"), fmt::format("this tileset has no tile {}", frame.text("tileid"))});
      return;
    }
    if (tiles_[found->second].fault) tiles_[index].fault = tiles_[found->second].fault;
    end += static_cast<double>(frame.whole("duration", 0, INT32_MAX));
    (*art_)[index].animation.push_back({found->second, end});
  }
}

}  // namespace phame::tiled
