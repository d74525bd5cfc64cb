#include "world/tweens/drivers.hpp"

namespace phame {

std::uint32_t Drivers::add(NodeStore& nodes, NodeId node, Address address, std::uint32_t chain) {
  take_over(nodes, node, address);
  const std::uint32_t id = pool_.acquire();
  if (id == motions_.size()) motions_.emplace_back();
  std::uint32_t& first = nodes.record(node).first_driver;
  pool_[id] = {node, address, first, chain};
  first = id;
  nodes.start_watching(node, watch::driven);
  return id;
}

std::uint32_t Drivers::drop(NodeStore& nodes, std::uint32_t id) {
  const Driver& driver = pool_[id];
  if (driver.node != 0) detach(nodes, driver.node, driver.address);
  motions_[id].timeline = 0;
  pool_.release(id);
  return driver.next_in_chain;
}

void Drivers::detach(NodeStore& nodes, NodeId node, Address address) {
  std::uint32_t& first = nodes.record(node).first_driver;
  std::uint32_t* link = &first;
  for (; *link != 0 && pool_[*link].address != address; link = &pool_[*link].next_on_node) nodes.effort().add(1);
  if (*link == 0) return;
  const std::uint32_t id = *link;
  *link = pool_[id].next_on_node;
  pool_[id].node = 0;
  motions_[id].address = {};
  if (first == 0) nodes.stop_watching(node, watch::driven);
}

}  // namespace phame
