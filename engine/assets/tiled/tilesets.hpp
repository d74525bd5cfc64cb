#pragma once

#include <deque>
#include <map>

#include "assets/tiled/cell_reader.hpp"
#include "assets/tiled/pictures.hpp"
#include "assets/tiled/properties.hpp"

namespace phame::tiled {

/// What the simulation needs of a tile.
struct Tile {
  /// Its class, else its id.
  std::string name;
  bool has_class = false;
  Properties properties = {};
  TileShape shape = {};
  /// The fraction of a tile object's size at which its position lies, if the tileset says.
  std::optional<Vec2> alignment = {};
  /// Why it has no picture. That matters only if it is used.
  std::shared_ptr<const Fault> fault = {};
};

/// The tilesets that the gids of one map or template count through: for each first gid, the tiles by their ids.
using GidRanges = std::map<Gid, const std::map<std::uint32_t, std::uint32_t>*>;

/// The tiles of all the tilesets that a map and its templates name. A tile has the same index here and in the art.
class Tilesets {
 public:
  Tilesets(Pictures& pictures, Vec2 cell_size, std::vector<TileArt>& art)
      : pictures_(&pictures), cell_size_(cell_size), art_(&art) {}

  /// Reads the `tileset` children of a map or template.
  GidRanges read_all(const Element& owner);
  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  /// None if no tileset has it. Throws if its picture is missing.
  [[nodiscard]] std::optional<FlippedTile> find(const GidRanges& ranges, Gid gid) const;

 private:
  using ById = std::map<std::uint32_t, std::uint32_t>;

  const ById& read(const Element& tileset);
  void cut_sheet(const Element& tileset, const Element& image, ById& ids);
  void add_tile(const Element& at, std::uint32_t id, const TilePicture& picture, ById& ids);
  void add_collected(const Element& tile, std::uint32_t id, ById& ids);
  void read_animation(const Element& animation, const ById& ids, std::uint32_t index);

  Pictures* pictures_;
  Vec2 cell_size_;
  std::vector<TileArt>* art_;
  std::vector<Tile> tiles_;
  std::deque<ById> sets_;
  std::map<std::filesystem::path, const ById*> files_;
};

[[noreturn]] void fail_gid(Gid gid, Place place);

}  // namespace phame::tiled
