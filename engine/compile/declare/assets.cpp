#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "base/utf8.hpp"
#include "compile/declare/asset_kinds.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

/// It may have taken as long to refuse as a good one takes to load.
void note_broken(Unit& unit, SceneSymbols& scene, const std::string& name, SourceLocation at) {
  scene.broken_assets.push_back(name);
  unit.give_up_past(limits::bad_files, ++unit.bad_assets, at);
}

/// `load` adds one asset.
template <typename Load>
AssetId add_asset(Unit& unit, Type type, const std::string& name, SourceLocation at, Load load) {
  try {
    load();
  } catch (const std::bad_alloc&) {
    unit.report(ErrorKind::bad_asset, at, "there is not enough memory to load this asset");
    throw GivenUp{};
  }
  unit.give_up_past(limits::game_memory, unit.asset_tally.bytes(unit.program.assets), at);
  std::vector<std::string>& names = unit.program.asset_names[type];
  names.push_back(name);
  return {type, static_cast<std::uint32_t>(names.size())};
}

AssetId load_file(Unit& unit, SceneSymbols& scene, const AssetKind& kind, const std::string& name,
                  const std::filesystem::path& path, SourceLocation at) {
  auto& files = unit.program.asset_files;
  if (!files.contains({kind.type, path})) {
    files[{kind.type, path}] = add_asset(unit, kind.type, name, at, [&] { kind.load_file(unit, scene, path, at); });
  }
  const AssetId asset = files.at({kind.type, path});
  if (asset.type == Type::tiled_map) scene.scene->map_objects.try_emplace(asset.number);
  return asset;
}

AssetId load_mapping(Unit& unit, SceneSymbols& scene, const std::string& name, const DocNode& mapping) {
  std::vector<std::string> keys;
  for (const AssetKind& kind : asset_kinds()) {
    if (kind.mapping_key.empty()) continue;
    keys.push_back(fmt::format("'{}'", kind.mapping_key));
    if (mapping.find(kind.mapping_key) == nullptr) continue;
    return add_asset(unit, kind.type, name, mapping.at, [&] { kind.load_mapping(unit, scene, mapping); });
  }
  unit.fail(ErrorKind::missing_key, mapping.at, fmt::format("an asset that is a mapping needs {}", one_of(keys)),
            "for a file, write just its path");
}

AssetId load_listed(Unit& unit, SceneSymbols& scene, const DocNode::Entry& entry) {
  const std::string& name = entry.key->text;
  const DocNode& value = *entry.value;
  if (value.is(DocNode::Kind::mapping)) {
    const std::pair key(name, &value);
    if (const auto known = unit.mapped_assets.find(key); known != unit.mapped_assets.end()) return known->second;
    return unit.mapped_assets[key] = load_mapping(unit, scene, name, value);
  }
  const auto path = unit.documents.resolve(scalar_of(unit, value, "the path of a file").text, value.at);
  const std::string extension = to_lower(path.extension().string());
  const auto claims = [&](const AssetKind& kind) { return kind.claims(path, extension); };
  const AssetKind*& claimant = unit.asset_file_kinds[path];
  if (claimant == nullptr) claimant = &*std::ranges::find_if(asset_kinds(), claims);
  return load_file(unit, scene, *claimant, name, path, value.at);
}

}  // namespace

void declare_assets(Unit& unit, SceneSymbols& scene, Roots roots) {
  std::map<std::string, SourceLocation> given;
  for (const DocNode* root : roots) {
    for (const DocNode::Entry& entry : entries_of(unit, root->find("assets"), "a mapping of names to files")) {
      const std::string& name = entry.key->text;
      const auto [first, added] = given.emplace(name, entry.key->at);
      if (!added) unit.report_twice(name, entry.key->at, first->second);
      if (!attempt([&] { scene.scene->assets[name] = load_listed(unit, scene, entry); })) {
        note_broken(unit, scene, name, entry.key->at);
      }
    }
  }
}

Slot asset_named(Unit& unit, SceneSymbols& scene, Type type, const std::string& word, SourceLocation at) {
  if (std::ranges::find(scene.broken_assets, word) != scene.broken_assets.end()) throw Abandoned{};
  const NamedValue named = value_named(word, type, *scene.scene, unit.program);
  if (!named.slots.empty()) return named.slots[0];
  if (word.find_first_of("./\\") == std::string::npos) unit.fail(ErrorKind::bad_value, at, named.problem, named.fix);
  const AssetKind& kind = *std::ranges::find(asset_kinds(), type, &AssetKind::type);
  AssetId loaded;
  if (attempt([&] { loaded = load_file(unit, scene, kind, word, unit.documents.resolve(word, at), at); })) {
    return Slot::whole(loaded.number);
  }
  note_broken(unit, scene, word, at);
  throw Abandoned{};
}

}  // namespace phame
