#include <fmt/core.h>

#include <algorithm>

#include "assets/png.hpp"
#include "base/files.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

std::uint32_t load_image(Unit& unit, const std::string& name, const std::string& written, SourceLocation at) {
  const std::filesystem::path path = unit.documents.resolve(written, at);
  if (const auto found = unit.images.find(path); found != unit.images.end()) return found->second;
  const FileContents file = read_file(path, limits::asset_bytes.most);
  if (!file.problem.empty()) {
    unit.fail(ErrorKind::bad_asset, at, fmt::format("cannot read '{}': {}", path.string(), file.problem));
  }
  DecodedImage decoded = decode_png(file.bytes);
  if (!decoded.problem.empty()) {
    unit.fail(ErrorKind::bad_asset, at, fmt::format("cannot use '{}': {}", path.string(), decoded.problem));
  }
  unit.program.images.push_back({name, std::move(decoded.image)});
  return unit.images[path] = static_cast<std::uint32_t>(unit.program.images.size());
}

}  // namespace

void declare_assets(Unit& unit, SceneSymbols& scene, Roots roots) {
  std::map<std::string, SourceLocation> given;
  for (const DocNode* root : roots) {
    for (const DocNode::Entry& entry : entries_of(unit, root->find("assets"), "a mapping of names to files")) {
      const std::string& name = entry.key->text;
      const auto [first, added] = given.emplace(name, entry.key->at);
      if (!added) unit.report_twice(name, entry.key->at, first->second);
      const bool loaded = attempt([&] {
        const DocNode& path = scalar_of(unit, *entry.value, "the path of a PNG file");
        scene.scene->textures[name] = load_image(unit, name, path.text, path.at);
      });
      if (!loaded) scene.broken_assets.push_back(name);
    }
  }
}

Slot texture_named(Unit& unit, SceneSymbols& scene, const std::string& word, SourceLocation at) {
  if (std::ranges::find(scene.broken_assets, word) != scene.broken_assets.end()) throw Abandoned{};
  const NamedValue named = value_named(word, Type::texture, *scene.scene, unit.program);
  if (!named.slots.empty()) return named.slots[0];
  if (word.find_first_of("./\\") != std::string::npos) return Slot::whole(load_image(unit, word, word, at));
  unit.fail(ErrorKind::bad_value, at, named.problem, named.fix);
}

}  // namespace phame
