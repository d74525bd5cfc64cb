#include "world/nodes/instances.hpp"

namespace phame {

NodeId Instances::oldest(ClassId prefab, const NodeStore& nodes) {
  if (count(prefab) == 0) return 0;
  List& list = lists_[prefab];
  while (!nodes.on_stage(list.nodes[list.oldest])) ++list.oldest;
  return list.nodes[list.oldest];
}

void Instances::compact(const NodeStore& nodes, bool thoroughly) {
  std::erase_if(with_gaps_, [&](ClassId prefab) {
    List& list = lists_[prefab];
    if (!thoroughly && list.left * 4 < list.nodes.size()) return false;
    std::size_t kept = 0;
    for (const NodeId node : list.nodes) {
      list.nodes[kept] = node;
      kept += nodes.on_stage(node) ? 1 : 0;
    }
    list.nodes.resize(kept);
    list.left = list.oldest = 0;
    return true;
  });
}

}  // namespace phame
