#include "world/bodies/body_tree.hpp"

#include <box2d/b2_dynamic_tree.h>

#include <algorithm>
#include <utility>

#include "world/bodies/box2d_shapes.hpp"

namespace phame {
namespace {

b2AABB padded_box(const Box& box) {
  // More than floats round by, even far away.
  constexpr double padding = 2;
  constexpr double bound = 8 * farthest_body;
  const auto bounded = [](Vec2 point) { return metres(greatest(least(point, Vec2(bound)), Vec2(-bound))); };
  return {bounded(box.min - padding), bounded(box.max + padding)};
}

}  // namespace

struct BodyTree::Leaves {
  // Box2D calls these two by name.
  bool QueryCallback(int proxy) {  // NOLINT(readability-identifier-naming)
    found.push_back(owners[proxy]);
    return true;
  }
  float RayCastCallback(const b2RayCastInput& line, int proxy) {  // NOLINT(readability-identifier-naming)
    QueryCallback(proxy);
    return line.maxFraction;
  }
  std::vector<BodyIndex> take_found() {
    std::ranges::sort(found);
    return std::exchange(found, {});
  }

  b2DynamicTree tree;
  /// By body, and the reverse.
  std::vector<int> proxies;
  std::vector<BodyIndex> owners;
  std::vector<BodyIndex> found;
};

BodyTree::BodyTree() = default;
BodyTree::BodyTree(const BodyTree& /*other*/) {}
BodyTree::~BodyTree() = default;

BodyTree& BodyTree::operator=(const BodyTree& other) {
  if (this != &other) leaves_.reset();
  return *this;
}

void BodyTree::renumber(std::span<const BodyIndex> places) {
  if (!leaves_) return;
  std::vector<int> kept;
  for (std::size_t i = 0; i < leaves_->proxies.size(); ++i) {
    const int proxy = leaves_->proxies[i];
    if (places[i] != no_body) kept.push_back(proxy);
    if (proxy == b2_nullNode) continue;
    leaves_->owners[proxy] = places[i];
    if (places[i] == no_body) leaves_->tree.DestroyProxy(proxy);
  }
  leaves_->proxies = std::move(kept);
}

BodyTree::Leaves& BodyTree::current(std::span<const RigidBody> bodies) {
  if (leaves_ && is_current_) return *leaves_;
  if (!leaves_) leaves_ = std::make_unique<Leaves>();
  is_current_ = true;
  Leaves& leaves = *leaves_;
  leaves.proxies.resize(bodies.size(), b2_nullNode);
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    int& proxy = leaves.proxies[i];
    if (!bodies[i].takes_part) continue;
    if (proxy != b2_nullNode) {
      leaves.tree.MoveProxy(proxy, padded_box(bodies[i].box), {0, 0});
      continue;
    }
    proxy = leaves.tree.CreateProxy(padded_box(bodies[i].box), nullptr);
    leaves.owners.resize(std::max<std::size_t>(leaves.owners.size(), proxy + 1));
    leaves.owners[proxy] = i;
  }
  return leaves;
}

std::vector<BodyIndex> BodyTree::within(std::span<const RigidBody> bodies, const Box& box) {
  Leaves& leaves = current(bodies);
  leaves.tree.Query(&leaves, padded_box(box));
  std::erase_if(leaves.found, [&](BodyIndex one) { return !bodies[one].takes_part || !bodies[one].box.overlaps(box); });
  return leaves.take_found();
}

std::vector<BodyIndex> BodyTree::along(std::span<const RigidBody> bodies, Vec2 from, Vec2 to) {
  // Box2D cannot take a line whose ends are one in floats.
  constexpr double shortest = 16;
  const Box around = Box::between(from, to);
  if (around.size().x + around.size().y < shortest) return within(bodies, widened(around, 1));
  Leaves& leaves = current(bodies);
  leaves.tree.RayCast(&leaves, {metres(from), metres(to), 1});
  std::erase_if(leaves.found, [&](BodyIndex one) { return !bodies[one].takes_part; });
  return leaves.take_found();
}

}  // namespace phame
