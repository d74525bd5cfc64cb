#include "assets/models/gltf_tree.hpp"

#include <fmt/core.h>

#include "schema/limits.hpp"

namespace phame {
namespace {

constexpr std::uint32_t none = ModelPart::none;

std::vector<std::uint32_t> indices_in(const JsonValue& object, std::string_view key) {
  std::vector<std::uint32_t> indices;
  if (const JsonValue* list = object.find(key)) {
    for (const JsonValue& item : list->items) indices.push_back(static_cast<std::uint32_t>(item.number));
  }
  return indices;
}

class TreeWalk {
 public:
  explicit TreeWalk(const GltfOutline& outline) : outline_(outline), nodes_(outline.list("nodes")) {}

  GltfTree walk() {
    tree_.parts.resize(nodes_.size(), none);
    tree_.parents.resize(nodes_.size(), none);
    tree_.shown.resize(nodes_.size());
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
      for (const std::uint32_t child : indices_in(nodes_[node], "children")) {
        if (tree_.parents[child] != none) outline_.fail("nodes", child, "has two parents");
        tree_.parents[child] = node;
      }
    }
    if (const JsonValue* scene = outline_.scene()) {
      for (const std::uint32_t node : indices_in(*scene, "nodes")) add(root_of(node), true);
    } else {
      for (std::uint32_t node = 0; node < nodes_.size(); ++node) add(root_of(node), true);
    }
    add_joints();
    return std::move(tree_);
  }

 private:
  std::uint32_t root_of(std::uint32_t start) const {
    std::uint32_t node = start;
    for (std::size_t depth = 1; tree_.parents[node] != none; ++depth) {
      node = tree_.parents[node];
      if (node == start) outline_.fail("nodes", node, "is its own ancestor");
      check_depth(node, depth);
    }
    return node;
  }

  void check_depth(std::uint32_t node, std::size_t depth) const {
    if (depth < limits::model_depth.most) return;
    outline_.fail("nodes", node, fmt::format("is in a tree of more than {} levels", limits::model_depth.most));
  }

  void add(std::uint32_t node, bool shown, std::size_t depth = 0) {
    if (tree_.parts[node] != none) return;
    check_depth(node, depth);
    tree_.parts[node] = tree_.nodes.size();
    tree_.shown[node] = shown;
    tree_.nodes.push_back(node);
    for (const std::uint32_t child : indices_in(nodes_[node], "children")) add(child, shown, depth + 1);
  }

  void add_joints() {
    const std::vector<JsonValue>& skins = outline_.list("skins");
    std::vector<bool> used(skins.size());
    for (const std::uint32_t node : tree_.nodes) {
      if (const JsonValue* skin = nodes_[node].find("skin")) used[static_cast<std::size_t>(skin->number)] = true;
    }
    for (std::size_t i = 0; i < skins.size(); ++i) {
      if (!used[i]) continue;
      for (const std::uint32_t joint : indices_in(skins[i], "joints")) {
        if (tree_.parts[joint] == none) add(root_of(joint), false);
      }
    }
  }

  const GltfOutline& outline_;
  const std::vector<JsonValue>& nodes_;
  GltfTree tree_;
};

}  // namespace

GltfTree gltf_tree(const GltfOutline& outline) { return TreeWalk(outline).walk(); }

}  // namespace phame
