#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <ostream>

#include "assets/assets.hpp"
#include "schema/node_defaults.hpp"
#include "world/space/cameras.hpp"
#include "world/space/space.hpp"
#include "world/values/heap.hpp"

namespace phame {

inline void PrintTo(const Box& box, std::ostream* out) {
  *out << box.min.x << ", " << box.min.y << " to " << box.max.x << ", " << box.max.y;
}

inline testing::AssertionResult near(Vec2 found, Vec2 wanted) {
  if (std::abs(found.x - wanted.x) < 1e-9 && std::abs(found.y - wanted.y) < 1e-9) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "found " << found.x << ", " << found.y;
}

inline testing::AssertionResult near(const Box& found, const Box& wanted) {
  if (near(found.min, wanted.min) && near(found.max, wanted.max)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "found " << testing::PrintToString(found);
}

/// A stage of 800 by 600 whose nodes are made and changed as the interpreter would.
struct HandBuiltWorld {
  struct Setting {
    std::string_view property;
    std::vector<double> value;
  };

  HandBuiltWorld() { space.set_stage(stage, {800, 600}); }

  /// Nodes of one kind share a look until they are written to.
  NodeId add(NodeKind kind, NodeId parent, std::initializer_list<Setting> settings = {}) {
    const PropertyValues& defaults = default_properties(kind);
    std::uint32_t& look = shared_looks[static_cast<std::size_t>(kind)];
    if (look == 0) {
      look = arena.allocate(look_size(kind));
      std::ranges::copy(defaults.look, arena.at(look));
    }
    const NodeId node = nodes.create({.kind = kind, .columns = defaults.columns, .look = look}, parent);
    for (const Setting& setting : settings) set(node, setting.property, setting.value);
    if (kind == NodeKind::camera) cameras.add(node);
    return node;
  }

  /// Another node that shares the look of `model`.
  NodeId copy(NodeId model, NodeId parent, Vec2 position) {
    NodeSeed seed{.kind = nodes.kind(model), .columns = default_properties(nodes.kind(model)).columns};
    seed.columns[0] = {position.x};
    seed.columns[1] = {position.y};
    seed.look = nodes.look_id(model);
    return nodes.create(seed, parent);
  }

  void set(NodeId node, std::string_view name, const std::vector<double>& value) {
    bool known = false;
    for_each_property(nodes.kind(node), [&](PlacedProperty property) {
      if (property.row->name != name) return;
      known = true;
      for (int i = 0; i < std::ssize(value); ++i) {
        const int at = property.offset + i;
        const bool in_column = property.row->storage == Storage::column;
        (in_column ? nodes.column(static_cast<Column>(at))[node] : nodes.writable_look(node)[at]) = {value[i]};
        if (in_column) nodes.note_writing(node, static_cast<Column>(at));
      }
    });
    EXPECT_TRUE(known) << name;
    nodes.note_change(node, watch::properties);
  }

  void remove(NodeId node) {
    nodes.detach(node);
    leave(node);
  }

  void leave(NodeId node) {
    nodes.leave_stage(node);
    for (const NodeId child : nodes.children(node)) {
      if (child != 0) leave(child);
    }
  }

  SlotArena arena;
  NodeStore nodes{arena};
  std::deque<std::string> constant_texts;
  Heap heap{constant_texts};
  Assets assets;
  Space space{nodes, heap, assets};
  Cameras cameras{nodes, space, 1};
  std::array<std::uint32_t, node_types.size()> shared_looks{};
  NodeId stage = add(NodeKind::group, 0);
};

inline constexpr double unset = Slot::marker(Tag::unset).number;
inline constexpr double quarter_turn = maths::pi / 2;

}  // namespace phame
