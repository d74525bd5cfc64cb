#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "assets/meshes/ray.hpp"
#include "world/solids/bounds_tree.hpp"
#include "world/solids/space3d.hpp"

namespace phame {

struct RayHit {
  /// A mesh or a model; 0 if the ray meets nothing.
  NodeId node = 0;
  /// For a model, the part; else the node again.
  NodeId part = 0;
  double t = 0;
  /// Of the triangle, on the side that the ray comes from.
  Vec3 normal{0};
};

/// Finds the first triangle along a ray, among those that are drawn: of visible, touchable nodes, and facing the ray
/// unless they are double-sided. Of two that are as near, the earlier in the tree wins.
class RayCaster {
 public:
  explicit RayCaster(const Space3d& space) : space_(&space), nodes_(&space.nodes()) {}

  [[nodiscard]] RayHit first_hit(NodeId scene, const Ray& ray);

 private:
  /// Over the triangles of a mesh. No answer depends on whether there is one.
  struct Index {
    std::weak_ptr<const Mesh> mesh;
    int searches = 0;
    BoundsTree tree = {};
  };
  /// A node on the way down the tree.
  struct Place {
    NodeId node = 0;
    /// What a hit on it is put down to.
    NodeId whole = 0;
    Matrix to_scene{1};
  };

  void try_children(const Place& parent);
  [[nodiscard]] bool may_reach(NodeId mesh, const Ray& in_parent) const;
  void try_mesh(const Place& place);
  void try_part(const Place& place);
  /// `vertices` stand in for the mesh's own, if there are any. `ray` is in their space.
  void try_triangles(const Place& place, Ray ray, const std::shared_ptr<const Mesh>& mesh,
                     std::span<const MeshVertex> vertices, Faces faces);
  const BoundsTree* tree_of(const std::shared_ptr<const Mesh>& mesh);

  const Space3d* space_;
  const NodeStore* nodes_;
  /// It ends at the hit so far.
  Ray ray_;
  RayHit hit_;
  std::unordered_map<const Mesh*, Index> indexes_;
  std::size_t tidy_at_ = 0;
  // Only kept for their memory.
  std::vector<Matrix> joints_;
  std::vector<MeshVertex> deformed_;
};

}  // namespace phame
