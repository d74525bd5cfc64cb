#include "compile/declare/asset_kinds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/decode_image.hpp"
#include "assets/load_texture.hpp"
#include "assets/models/load_model.hpp"
#include "assets/tone.hpp"
#include "base/files.hpp"
#include "base/text_file.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/tiled_maps.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/keys.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_font_file(const fs::path& path, std::string_view extension) {
  if (extension != ".xml") return is_among(extension, {".fnt", ".ttf", ".otf", ".ttc", ".woff", ".woff2", ".txt"});
  // Bitmap fonts and Sparrow atlases share this extension.
  const std::string text = to_source_text(read_file(path, limits::asset_bytes.most).bytes);
  return text.find("<font") < text.find("<TextureAtlas");
}

void load_font_file(Unit& unit, SceneSymbols& /*scene*/, const fs::path& path, SourceLocation at) {
  LoadedFont loaded = load_font(path);
  if (!loaded.problem.empty()) unit.fail(ErrorKind::bad_asset, at, "cannot use the font " + loaded.problem);
  unit.program.assets.fonts.push_back(std::move(loaded.font));
}

bool is_sound_file(const fs::path& /*path*/, std::string_view extension) {
  return is_among(extension, {".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff", ".m4a", ".aac"});
}

void add_sound(Unit& unit, DecodedSound decoded, std::string_view source, SourceLocation at) {
  if (!decoded.problem.empty()) {
    unit.fail(ErrorKind::bad_asset, at, fmt::format("cannot use {}: {}", source, decoded.problem));
  }
  unit.program.assets.sounds.push_back(std::move(decoded.sound));
}

void load_sound_file(Unit& unit, SceneSymbols& /*scene*/, const fs::path& path, SourceLocation at) {
  FileContents file = read_file(path, limits::asset_bytes.most);
  if (!file.problem.empty()) {
    unit.fail(ErrorKind::bad_asset, at, fmt::format("cannot read '{}': {}", path.string(), file.problem));
  }
  add_sound(unit, decode_sound(std::move(file.bytes)), fmt::format("'{}'", path.string()), at);
}

Wave read_wave(Unit& unit, const DocNode& node) {
  const std::string& word = scalar_of(unit, node, "a wave").text;
  const auto* found = std::ranges::find(wave_names, word);
  if (found != wave_names.end()) return static_cast<Wave>(found - wave_names.begin());
  unit.fail(ErrorKind::bad_value, node.at, fmt::format("there is no wave '{}'", word),
            suggest_one_of(word, {wave_names.begin(), wave_names.end()}));
}

void load_tone(Unit& unit, SceneSymbols& scene, const DocNode& mapping) {
  check_keys(unit, mapping, key_names(tone_keys), "a tone");
  const auto number = [&](const DocNode& node) { return read_constant(unit, scene, node, Type::number)[0].number; };
  Tone tone{.frequency = number(*mapping.find("tone"))};
  if (const DocNode* length = mapping.find("length")) tone.length = number(*length);
  if (const DocNode* wave = mapping.find("wave")) tone.wave = read_wave(unit, *wave);
  if (const DocNode* slide_to = mapping.find("slide_to")) tone.slide_to = number(*slide_to);
  add_sound(unit, make_tone(tone), "this tone", mapping.at);
  unit.give_up_past(limits::tone_seconds, static_cast<std::uint64_t>(unit.tone_seconds += tone.length), mapping.at);
}

void add_texture(Unit& unit, LoadedTexture loaded, SourceLocation at) {
  if (!loaded.problem.empty()) unit.fail(ErrorKind::bad_asset, at, loaded.problem);
  unit.program.assets.textures.push_back(std::move(loaded.texture));
}

void load_texture_file(Unit& unit, SceneSymbols& /*scene*/, const fs::path& path, SourceLocation at) {
  add_texture(unit, load_texture(path), at);
}

int whole_pixels(Unit& unit, const DocNode& node, Slot value, int least) {
  if (value.number >= least && value.number <= max_image_side && value.number == std::floor(value.number)) {
    return static_cast<int>(value.number);
  }
  unit.fail(ErrorKind::bad_value, node.at,
            fmt::format("expected a whole number of pixels from {} to {}", least, max_image_side));
}

void load_grid(Unit& unit, SceneSymbols& scene, const DocNode& mapping) {
  check_keys(unit, mapping, key_names(grid_keys), "a grid");
  const DocNode& file = scalar_of(unit, *mapping.find("grid"), "the path of a picture");
  const DocNode* cell = mapping.find("cell");
  if (cell == nullptr) {
    unit.fail(ErrorKind::missing_key, mapping.at, "a grid needs 'cell'", "give the size of one, as in cell: [16, 16]");
  }
  const auto gap = [&](std::string_view key) {
    const DocNode* node = mapping.find(key);
    return node == nullptr ? 0 : whole_pixels(unit, *node, read_constant(unit, scene, *node, Type::number)[0], 0);
  };
  const std::vector<Slot> size = read_constant(unit, scene, *cell, Type::vec2);
  TextureGrid grid{whole_pixels(unit, *cell, size[0], 1), whole_pixels(unit, *cell, size[1], 1), gap("margin"),
                   gap("spacing")};
  for (const DocNode* row : items_of(unit, mapping.find("rows"), "a list of the rows' names")) {
    grid.rows.push_back(scalar_of(unit, *row, "the name of a row").text);
  }
  add_texture(unit, load_texture(unit.documents.resolve(file.text, file.at), grid), file.at);
}

/// The loader says what to do about the formats that it does not read.
bool is_model_file(const fs::path& /*path*/, std::string_view extension) {
  return is_among(extension, {".glb", ".gltf", ".vrm", ".obj", ".fbx", ".dae", ".blend", ".stl", ".ply", ".3ds"});
}

void load_model_file(Unit& unit, SceneSymbols& /*scene*/, const fs::path& path, SourceLocation at) {
  LoadedModel loaded = load_model(path);
  if (!loaded.problem.empty()) unit.fail(ErrorKind::bad_asset, at, loaded.problem);
  ModelAsset asset{std::make_shared<const Model>(std::move(loaded.model)), {}};
  for (const ModelPart& part : asset.model->parts) asset.part_names.push_back(unit.text(part.name));
  unit.program.assets.models.push_back(std::move(asset));
}

bool is_any_file(const fs::path& /*path*/, std::string_view /*extension*/) { return true; }

constexpr auto kinds = std::to_array<AssetKind>({
    {Type::tiled_map, is_map_file, load_map_file},
    {Type::font, is_font_file, load_font_file},
    {Type::sound, is_sound_file, load_sound_file, "tone", load_tone},
    {Type::model, is_model_file, load_model_file},
    {Type::texture, is_any_file, load_texture_file, "grid", load_grid},
});

}  // namespace

std::span<const AssetKind> asset_kinds() { return kinds; }

}  // namespace phame
