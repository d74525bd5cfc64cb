#include "world/tweens/binds.hpp"

#include <cmath>

#include "world/interpreter/failures.hpp"
#include "world/nodes/properties.hpp"
#include "world/world.hpp"

namespace phame {

void Binds::start(NodeId self, const Bind& bind) {
  NodeId target = bind.place.bank == Bank::global ? world_.stage : self;
  if (bind.target != 0) blame(bind.at, [&] { target = existing_node(world_.interpreter.call(bind.target, self)[0]); });
  resume(self, target, bind, {});
}

void Binds::resume(NodeId self, NodeId target, const Bind& bind, const std::vector<bool>& taken_over) {
  std::uint32_t chain = 0;
  for (std::uint32_t i = bind.place.width; i-- > 0;) {
    const bool lost = !taken_over.empty() && taken_over[i];
    const Address address = lost ? Address{} : address_to_drive(world_, target, bind.place.bank, bind.place.offset + i);
    chain = world_.drivers.add(world_.nodes, target, address, chain);
    if (lost) world_.drivers.take_over(world_.nodes, target, address);
  }
  active_.push_back({self, target, bind.place, bind.value, bind.at, chain});
}

bool Binds::evaluate(const Active& bind) {
  const Drivers& drivers = world_.drivers;
  bool drives = false;
  for (std::uint32_t id = bind.chain; id != 0; id = drivers[id].next_in_chain) drives = drives || drivers[id].node != 0;
  if (!drives || !world_.nodes.on_stage(bind.self)) return false;

  const std::span<const Slot> value = world_.interpreter.call(bind.value, bind.self);
  std::uint32_t id = bind.chain;
  for (std::uint32_t i = 0; i < value.size(); ++i, id = drivers[id].next_in_chain) {
    if (drivers[id].node == 0) continue;
    if (bind.place.bank == Bank::column && world_.nodes.watched(bind.target) == watch::driven &&
        std::isfinite(value[i].number)) {
      world_.nodes.column(static_cast<Column>(bind.place.offset + i))[bind.target] = value[i];
      continue;
    }
    blame(bind.at, [&] { store_slot(world_, bind.target, bind.place.bank, bind.place.offset + i, value[i]); });
  }
  world_.platforms.catch_up();
  return true;
}

void Binds::evaluate() {
  std::size_t kept = 0;
  for (const Active& bind : active_) {
    if (evaluate(bind)) {
      active_[kept++] = bind;
      continue;
    }
    for (std::uint32_t id = bind.chain; id != 0;) id = world_.drivers.drop(world_.nodes, id);
  }
  active_.resize(kept);
}

}  // namespace phame
