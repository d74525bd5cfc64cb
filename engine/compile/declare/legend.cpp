#include "compile/declare/legend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "assets/maps/legend_picture.hpp"
#include "base/utf8.hpp"
#include "compile/code/definitions.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/settable.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/map_spawns.hpp"
#include "schema/keys.hpp"

namespace phame {
namespace {

constexpr int tile_size_at = look_offset(NodeKind::tilemap, "tile_size");

class LegendReader {
 public:
  LegendReader(Unit& unit, ClassSymbol& map, const NodeClass& made, Legend& legend)
      : unit_(unit), map_(map), look_(made.properties.look), legend_(legend) {}

  void read(const DocNode::Entry& entry) {
    const std::string& character = entry.key->text;
    if (character_count(character) != 1) {
      unit_.fail(ErrorKind::bad_value, entry.key->at,
                 fmt::format("a legend's key is one character, not '{}'", character));
    }
    const DocNode& keys = *entry.value;
    if (!keys.is(DocNode::Kind::mapping)) fail_shape(unit_, keys, "a tile, such as {color: gray, solid: true}");
    check_keys(unit_, keys, key_names(tile_keys), "a legend's tile");
    const TileId tile = tile_of(*entry.key);
    legend_.kinds[tile] = {character, {}, unit_.text(character).index()};
    attempt([&] { legend_.kinds[tile].shape = read_shape(keys); });
    attempt([&] { legend_.art.legend[tile] = read_art(keys); });
    attempt([&] { legend_.spawns[tile] = read_spawn(keys); });
  }

 private:
  std::vector<Slot> constant(const DocNode& node, Type type) {
    return read_constant(unit_, *map_.scope.scene, node, type);
  }

  TileId tile_of(const DocNode& key) {
    const auto [found, added] = legend_.characters.emplace(decode_utf8(key.text)[0], legend_.kinds.size());
    if (!added) return found->second;
    if (legend_.kinds.size() > limits::tile_kinds.most) unit_.fail_limit(limits::tile_kinds, key.at);
    legend_.kinds.emplace_back();
    legend_.art.legend.emplace_back();
    legend_.spawns.emplace_back();
    return found->second;
  }

  TileShape read_shape(const DocNode& keys) {
    const auto flag = [&](std::string_view key) {
      const DocNode* value = keys.find(key);
      return value != nullptr && constant(*value, Type::boolean)[0].flag();
    };
    const DocNode* slope = keys.find("slope");
    const bool solid = flag("solid") || slope != nullptr;
    TileShape shape{flag("one_way") ? Solidity::one_way : solid ? Solidity::solid : Solidity::none};
    if (slope == nullptr) return shape;
    const std::vector<Slot> heights = constant(*slope, Type::vec2);
    if (!std::ranges::all_of(heights, [](Slot height) { return height.number >= 0 && height.number <= 1; })) {
      unit_.fail(ErrorKind::bad_value, slope->at, "a slope's heights are fractions of the tile's, from 0 to 1",
                 "slope: [0, 1] rises to the right");
    }
    shape.left = heights[0].number;
    shape.right = heights[1].number;
    return shape;
  }

  LegendArt read_art(const DocNode& keys) {
    LegendArt art;
    if (const DocNode* frame = keys.find("frame")) {
      const std::string& word = scalar_of(unit_, *frame, "a frame's name or index").text;
      const bool is_index = !frame->quoted && word.size() < 10 && word.find_first_not_of("0123456789") == word.npos;
      art = is_index ? LegendArt{static_cast<std::uint32_t>(std::stoul(word))} : LegendArt{word};
      art.color = Color(1);
      check_frame(art, *frame);
    }
    if (const DocNode* color = keys.find("color")) {
      const std::vector<Slot> channels = constant(*color, Type::color);
      art.color = {channels[0].number, channels[1].number, channels[2].number, channels[3].number};
    }
    return art;
  }

  /// A prefab may leave the texture to its instances, and a texture or size that is worked out is not known here.
  void check_frame(const LegendArt& art, const DocNode& frame) {
    const Slot number = look_[look_offset(NodeKind::tilemap, "texture")];
    if (!number.flag() && !map_.is_prefab) {
      unit_.fail(ErrorKind::missing_key, frame.at, "a frame needs a 'texture' on the tilemap");
    }
    if (!(number.number >= 1) || look_[tile_size_at].is(Tag::uninitialised)) return;
    const TextureAsset& texture = unit_.program.assets.texture(number.integer());
    const Vec2 size = look_[tile_size_at].is(Tag::unset)
                          ? default_tile_size(&texture)
                          : Vec2(look_[tile_size_at].number, look_[tile_size_at + 1].number);
    if (legend_picture(art, texture, number.integer(), size)) return;
    const bool named = std::holds_alternative<std::string>(art.frame);
    unit_.fail(ErrorKind::bad_value, frame.at, fmt::format("the texture has no frame '{}'", frame.text),
               named ? texture.suggest_frame(frame.text)
                     : fmt::format("its frames are 0 to {}", legend_frame_count(texture, size) - 1));
  }

  MapSpawn read_spawn(const DocNode& keys) {
    const DocNode* prefab = keys.find("spawn");
    const DocNode* with = keys.find("with");
    if (prefab == nullptr && with != nullptr) unit_.fail(ErrorKind::missing_key, with->at, "'with' needs a 'spawn'");
    if (prefab == nullptr) return {};
    MapSpawn spawn{constant(*prefab, unit_.program.types.prefab_of(Type::node))[0].integer(), prefab->at};
    if (spawn.class_id == 0) return spawn;
    check_placing(unit_, unit_.classes[spawn.class_id]->type, map_.type, false, prefab->at);
    for (const DocNode::Entry& entry : entries_of(unit_, with, "a mapping of properties and vars")) {
      attempt([&] { spawn.values.push_back(read_given(*unit_.classes[spawn.class_id], entry)); });
    }
    return spawn;
  }

  GivenValue read_given(const ClassSymbol& prefab, const DocNode::Entry& entry) {
    const Settable target = find_settable(unit_, prefab, *entry.key, {});
    ValueSymbol& value = *map_.scope.scene->add_value({entry.key->text, entry.key->at, map_.scope, entry.value});
    value.type = target.type;
    value.bank = target.place.bank;
    compile_initial(unit_, value);
    StoredPlace place = target.place;
    if (target.var != nullptr) place.offset = target.var->offset;
    if (value.constant.empty()) return {place, value.function};
    return {place, value.constant};
  }

  Unit& unit_;
  ClassSymbol& map_;
  const std::vector<Slot>& look_;
  Legend& legend_;
};

/// The commonest key of all is a comment unless it is quoted, and its walls would silently be missing.
void check_for_bare_hash(Unit& unit, const DocNode& key) {
  const std::string_view text = unit.sources.text(key.at.file);
  // A whole file may be one line.
  unit.cost.add(unit.sources.line_text(key.at).size() / 8, key.at);
  const std::size_t key_indent = key.at.offset - (text.rfind('\n', key.at.offset) + 1);
  for (std::size_t end = text.find('\n', key.at.offset); end != std::string_view::npos;
       end = text.find('\n', end + 1)) {
    const std::size_t first = text.find_first_not_of(' ', end + 1);
    if (first == std::string_view::npos || (text[first] != '\n' && first - end - 1 <= key_indent)) return;
    if (!text.substr(first).starts_with("#:")) continue;
    unit.report(ErrorKind::yaml_needs_quotes, {key.at.file, static_cast<std::uint32_t>(first)},
                "this line is a YAML comment, not the tile '#'", "put the key in quotes: '#'");
  }
}

void check_sources(Unit& unit, const DocNode& mapping, const std::vector<Slot>& look) {
  for (const DocNode::Entry& entry : mapping.entries) {
    const std::string& key = entry.key->text;
    if (key == "legend") check_for_bare_hash(unit, *entry.key);
    if (look[look_offset(NodeKind::tilemap, "map")].number >= 1 &&
        (key == "rows" || key == "legend" || key == "tile_size" || key == "texture")) {
      unit.report(ErrorKind::unknown_key, entry.key->at, fmt::format("a tilemap with a 'map' takes no '{}'", key),
                  "the Tiled file says it; write either map, or rows with their legend");
    } else if (key == "tile_size" && (look[tile_size_at].number <= 0 || look[tile_size_at + 1].number <= 0)) {
      unit.report(ErrorKind::bad_value, entry.value->at, "a tile's width and height are more than 0");
    }
  }
}

}  // namespace

void compile_legend(Unit& unit, ClassSymbol& symbol, NodeClass& made) {
  made.legend = unit.program.classes[symbol.base->id].legend;
  for (const DocNode* mapping : symbol.mappings) {
    check_sources(unit, *mapping, made.properties.look);
    const DocNode* written = mapping->find("legend");
    if (written == nullptr) continue;
    if (made.legend) unit.cost.add(made.legend->kinds.size() * 2 * CheckingCost::member, written->at);
    auto legend = made.legend ? std::make_shared<Legend>(*made.legend) : std::make_shared<Legend>();
    LegendReader reader(unit, symbol, made, *legend);
    for (const DocNode::Entry& entry : entries_of(unit, written, "a mapping of characters to tiles")) {
      attempt([&] { reader.read(entry); });
    }
    made.legend = std::move(legend);
  }
}

}  // namespace phame
