#pragma once

#include <limits>
#include <vector>

#include "world/space/placement.hpp"

namespace phame {

struct World;

/// Something that can take the focus.
struct Spot {
  NodeId node;
  /// On the screen, as `find_spots` was told to turn it.
  Box box;
  /// The nearest scroll panel around it, or 0.
  NodeId panel;
  /// It is not scrolled out of sight.
  bool is_seen;
};

/// In the order of the tree. `also` is among them even if it cannot take the focus itself.
std::vector<Spot> find_spots(const World& world, NodeId top, NodeId also = 0, const Affine& turn = {});
/// The nearest render texture around a node, else the stage. Places on different ones cannot be compared.
NodeId surface_of(const World& world, NodeId node);

/// The first with the least cost. One that costs infinity does not count.
template <typename Cost>
NodeId cheapest(const std::vector<Spot>& spots, Cost cost) {
  NodeId best = 0;
  double lowest = std::numeric_limits<double>::infinity();
  for (const Spot& spot : spots) {
    if (const double own = cost(spot); own < lowest) {
      lowest = own;
      best = spot.node;
    }
  }
  return best;
}

}  // namespace phame
