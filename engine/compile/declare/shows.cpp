#include "compile/declare/shows.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "compile/declare/members.hpp"

namespace phame {
namespace {

/// Walks from each node to its children and to what it shows. A walk that meets itself has passed a `shows`.
class ShowsChecker {
 public:
  ShowsChecker(Unit& unit, SceneSymbols& scene) : unit_(unit), scene_(scene) {
    for (const ClassSymbol& symbol : scene.all_classes) {
      if (symbol.id_var != nullptr) named_[symbol.id_var] = &symbol;
    }
  }

  /// `last` is the latest `shows` on the way here.
  void visit(const ClassSymbol& node, const DocNode* last, std::size_t views) {
    Settling& progress = progress_[&node];
    if (progress == Settling::under_way) {
      unit_.report(ErrorKind::tree_cycle, last->at, "this camera would show itself, without end",
                   "put the camera outside what it shows");
    }
    // Past the limit, it is left to the run to say so.
    if (progress != Settling::untouched || views > limits::shown_views.most) return;
    progress = Settling::under_way;
    for (const ClassSymbol* child : node.children) visit(*child, last, views);
    const DocNode* shows =
        node.kind == NodeKind::camera && !node.mappings.empty() ? node.mappings[0]->find("shows") : nullptr;
    if (const ClassSymbol* shown = shows != nullptr ? named(node, shows->text) : nullptr)
      visit(*shown, shows, views + 1);
    progress = Settling::done;
  }

 private:
  const ClassSymbol* named(const ClassSymbol& camera, const std::string& word) {
    const ClassSymbol& root = camera.scope.root != nullptr ? *camera.scope.root : camera;
    if (word == "self") return &camera;
    if (word == "root") return &root;
    if (word == "stage") return scene_.stage;
    if (word == "parent") return camera.parent;
    for (const ClassSymbol* holder : std::array<const ClassSymbol*, 3>{&camera, &root, scene_.stage}) {
      if (const ValueSymbol* value = find_var(*holder, word)) return named_[value];
    }
    return nullptr;
  }

  Unit& unit_;
  SceneSymbols& scene_;
  std::map<const ValueSymbol*, const ClassSymbol*> named_;
  std::map<const ClassSymbol*, Settling> progress_;
};

}  // namespace

void check_shows(Unit& unit, SceneSymbols& scene) {
  const auto is_camera = [](const ClassSymbol& symbol) { return symbol.kind == NodeKind::camera; };
  if (std::ranges::none_of(scene.all_classes, is_camera)) return;
  ShowsChecker checker(unit, scene);
  for (const ClassSymbol& symbol : scene.all_classes) {
    if (is_camera(symbol)) checker.visit(symbol, nullptr, 0);
  }
}

}  // namespace phame
