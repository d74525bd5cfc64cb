#include <algorithm>
#include <functional>

#include "world/nodes/tree.hpp"
#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

template <typename Members>
bool is_oldest_first(const Members& members) {
  return std::ranges::adjacent_find(members, std::greater_equal(), &Members::value_type::serial) == members.end();
}

}  // namespace

void Platforms::describe(Crowd& crowd, Archive& archive) const {
  const NodeStore& nodes = world_.nodes;
  archive.node("map", crowd.map, type_of_kind(NodeKind::tilemap));
  crowd.serial = nodes.record(crowd.map).serial;
  archive.each("riders", crowd.riders, [&nodes](Archive& item, Rider& rider) {
    item.node("node", rider.node);
    item.maybe("layer", rider.layer, [](Archive& part, std::size_t& layer) { part.whole("index", layer); });
    rider.serial = nodes.record(rider.node).serial;
    require_fit(rider.node != 0 && !is_3d(nodes.kind(rider.node)), "a node cannot ride");
  });
  require_fit(crowd.map != 0 && is_oldest_first(crowd.riders), "a map's riders are out of order");
}

void Platforms::describe(Archive& archive) {
  NodeStore& nodes = world_.nodes;
  archive.each("maps", crowds_, [this](Archive& item, Crowd& crowd) { describe(crowd, item); });
  // Whether a write is followed at once, or only in phase 6, depends on what the node has been before.
  std::vector<NodeId> followed;
  for (NodeId node = 1; node < nodes.end(); ++node) {
    if (nodes.on_stage(node) && (nodes.watched(node) & watch::movement) != 0) followed.push_back(node);
  }
  archive.nodes("followed", followed);
  if (!archive.is_reading()) return;

  require_fit(is_oldest_first(crowds_), "maps are out of order");
  for (Crowd& crowd : crowds_) children_first(nodes, crowd.map, [&](NodeId node) { follow(crowd, node, false); });
  ++round_;
  for (NodeId node = 1; node < nodes.end(); ++node) nodes.stop_watching(node, watch::movement);
  for (const NodeId node : followed) nodes.start_watching(node, watch::movement);
}

}  // namespace phame
