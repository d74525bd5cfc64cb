#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "base/pool.hpp"
#include "base/prefetch.hpp"
#include "schema/node_types.hpp"
#include "world/effort.hpp"
#include "world/values/slot_arena.hpp"

namespace phame {

/// An index into the node columns. 0 is none. Indices are used again, so no order may depend on them.
using NodeId = std::uint32_t;

inline Slot node_slot(NodeId node) { return Slot::reference(Tag::node, node); }

/// Reasons to take the slow path when a node changes.
namespace watch {
/// A tween or bind drives one of its places.
inline constexpr std::uint8_t driven = 1;
/// An index relies on its properties, its parent and its being on the stage.
inline constexpr std::uint8_t properties = 2;
/// An index relies on which children it has.
inline constexpr std::uint8_t children = 4;
/// A platform or rider is placed by it.
inline constexpr std::uint8_t movement = 8;
/// It is a row, column or widget that is shown, or within one.
inline constexpr std::uint8_t layout = 128;
}  // namespace watch

/// What a node needs to be made.
struct NodeSeed {
  NodeKind kind = NodeKind::group;
  std::uint32_t class_id = 0;
  std::array<Slot, column_count> columns{};
  /// Shared until the node is written to. Seeds with one look have one rotation, scale and alpha.
  std::uint32_t look = 0;
  std::uint32_t vars = 0;
};

/// The tree and the properties of all nodes. What changes often lies in columns; the rest lies in a look, which the
/// instances of a prefab share until one of them changes it.
class NodeStore {
 public:
  /// Nodes are grouped in chunks so that motion can pass over those where nothing has ever moved.
  static constexpr std::uint32_t chunk_size = 256;

  /// The rarely read part of a node.
  struct alignas(32) Record {
    std::uint32_t class_id = 0;
    std::uint32_t first_coroutine = 0;
    std::uint32_t first_driver = 0;
    std::uint32_t first_waiter = 0;
    /// Counts up with every node made: older nodes have lower ones.
    std::uint64_t serial = 0;
    std::uint16_t depth = 0;
    ClockKind clock = ClockKind::game;
    bool owns_look = false;
    /// It was itself removed, rather than leaving with an ancestor.
    bool detached = false;
    bool initialising = false;
    bool awaits_initialising = false;
  };
  struct Change {
    NodeId node;
    /// `watch::properties` or `watch::children`.
    std::uint8_t what;
  };
  /// `presence()` for a node that is off the stage. On it, it is 1 + its clock.
  static constexpr std::uint8_t absent = 0;

  explicit NodeStore(SlotArena& arena);

  /// Makes the last child of `parent`, on the stage if that is. Without a parent, it makes a stage.
  NodeId create(const NodeSeed& seed, NodeId parent);
  void set_clock(NodeId node, ClockKind clock);
  /// Takes a node from its parent. The caller then calls `leave_stage` for each node of the subtree.
  void detach(NodeId node);
  void leave_stage(NodeId node);
  void reparent(NodeId node, NodeId parent);
  /// Frees a node that nothing refers to, but for its vars.
  void destroy(NodeId node);
  /// After a round of `destroy`: has new nodes made side by side, since those of one age are worked on together.
  void regroup_free_ids() { records_.reuse_in_groups(); }
  /// Closes the gaps that removals left in lists of children.
  void compact();
  /// Changes whenever that moves a child within its list.
  [[nodiscard]] std::uint32_t compactions() const { return compactions_; }

  /// Starts fetching what a script most likely touches of its node.
  void prefetch_node(NodeId node) const {
    prefetch(&records_[node]);
    prefetch(column(Column::x) + node);
    prefetch(column(Column::y) + node);
    prefetch(&vars_[node]);
    prefetch(&watched_[node]);
  }
  /// The same for what an overlap or a removal reads besides.
  void prefetch_shape(NodeId node) const {
    prefetch(&parents_[node]);
    prefetch(&positions_[node]);
    prefetch(&child_list_[node]);
    prefetch(&kinds_[node]);
    prefetch(&presence_[node]);
  }
  /// The same for its place among its siblings, once that is there.
  void prefetch_place(NodeId node) const { prefetch(children(parents_[node]).data() + positions_[node]); }

  /// It lies here since all that searches or measures has the nodes at hand.
  [[nodiscard]] const Effort& effort() const { return effort_; }

  [[nodiscard]] std::uint64_t& next_serial() { return next_serial_; }
  /// One past the highest id. Every column is padded to a whole chunk beyond it.
  [[nodiscard]] NodeId end() const { return records_.end(); }
  [[nodiscard]] const Pool<Record>& records() const { return records_; }
  [[nodiscard]] Record& record(NodeId node) { return records_[node]; }
  [[nodiscard]] const Record& record(NodeId node) const { return records_[node]; }
  [[nodiscard]] NodeKind kind(NodeId node) const { return kinds_[node]; }
  [[nodiscard]] bool on_stage(NodeId node) const { return presence_[node] != absent; }
  [[nodiscard]] const std::uint8_t* presence() const { return presence_.data(); }
  /// The last parent, for a removed node.
  [[nodiscard]] NodeId parent(NodeId node) const { return parents_[node]; }
  /// Whether it is `top`, or below it.
  [[nodiscard]] bool is_within(NodeId node, NodeId top) const {
    std::uint64_t levels = 0;
    for (; node != 0 && node != top; ++levels) node = parent(node);
    effort_.add(levels);
    return node != 0;
  }
  /// In the order added, with 0 where one has left.
  [[nodiscard]] std::span<const NodeId> children(NodeId node) const { return child_lists_[child_list_[node]].nodes; }
  /// The same, for whoever goes through them all, at so much effort each.
  [[nodiscard]] std::span<const NodeId> children(NodeId node, std::uint64_t effort_of_each) const {
    effort_.add(children(node).size() * effort_of_each);
    return children(node);
  }
  /// Or 0.
  [[nodiscard]] NodeId first_child(NodeId node);
  [[nodiscard]] std::uint32_t position_in_parent(NodeId node) const { return positions_[node]; }
  /// If not, every child's `z` is 0.
  [[nodiscard]] bool may_order_by_z(NodeId parent) const { return child_lists_[child_list_[parent]].has_z; }
  [[nodiscard]] bool has_children(NodeId node) const { return child_list_[node] != 0; }
  [[nodiscard]] std::size_t child_count(NodeId node) const {
    const ChildList& list = child_lists_[child_list_[node]];
    return list.nodes.size() - list.gaps;
  }

  [[nodiscard]] Slot* column(Column which) { return columns_[static_cast<std::size_t>(which)].data(); }
  [[nodiscard]] const Slot* column(Column which) const { return columns_[static_cast<std::size_t>(which)].data(); }
  [[nodiscard]] double get(Column which, NodeId node) const { return column(which)[node].number; }

  /// Nodes with the same look id have the same kind and the same look.
  [[nodiscard]] std::uint32_t look_id(NodeId node) const { return looks_[node]; }
  [[nodiscard]] const Slot* look(NodeId node) const { return arena_->at(looks_[node]); }
  /// Gives the node a look of its own first, which may move the arena.
  [[nodiscard]] Slot* writable_look(NodeId node);
  /// Nodes with the same mould are childless siblings that differ only in position and `z`, so what is worked out
  /// for one serves the next. It is 0 for a node that has been changed in any other way.
  [[nodiscard]] std::uint64_t mould(NodeId node) const { return moulds_[node]; }
  /// The offset of its vars in the arena.
  [[nodiscard]] std::uint32_t vars(NodeId node) const { return vars_[node]; }

  /// Whoever writes to a column, or starts to drive it, says so.
  void note_writing(NodeId node, Column which) {
    if (which <= Column::y) [[likely]]
      return;
    if (which == Column::z) child_lists_[child_list_[parents_[node]]].has_z = true;
    if (which >= Column::rotation_x) return;
    if (which >= Column::velocity_x) moving_chunks_[node / chunk_size] |= motion_bit(which);
    if (which != Column::velocity_x && which != Column::velocity_y) moulds_[node] = 0;
  }
  static constexpr std::uint8_t motion_bit(Column speed) {
    return 1U << (static_cast<unsigned>(speed) - static_cast<unsigned>(Column::velocity_x));
  }
  /// For each chunk, the bits of the speeds that have been set in it.
  [[nodiscard]] std::span<std::uint8_t> moving_chunks() { return moving_chunks_; }

  /// A node is drawn without interpolation after the tick in which it was made, reparented or snapped.
  void snap(NodeId node) { snapped_in_[node] = epoch_; }
  [[nodiscard]] bool snapped(NodeId node) const { return snapped_in_[node] == epoch_; }
  void begin_tick() { ++epoch_; }

  [[nodiscard]] std::uint8_t watched(NodeId node) const { return watched_[node]; }
  void start_watching(NodeId node, std::uint8_t what) { watched_[node] |= what; }
  void stop_watching(NodeId node, std::uint8_t what) { watched_[node] &= static_cast<std::uint8_t>(~what); }
  /// If `what` is watched on the node, ends that watch and logs the change. Velocities and tweens do not call this.
  void note_change(NodeId node, std::uint8_t what) {
    if ((watched_[node] & what) == 0) return;
    stop_watching(node, what);
    (is_3d(kind(node)) ? changes_3d_ : changes_).push_back({node, what});
  }
  /// The reader empties it.
  [[nodiscard]] std::vector<Change>& changes() { return changes_; }
  [[nodiscard]] std::vector<Change>& changes_3d() { return changes_3d_; }
  /// Whether there has ever been a 3D node.
  [[nodiscard]] bool has_3d() const { return !columns_.back().empty(); }

 private:
  struct ChildList {
    std::vector<NodeId> nodes;
    std::uint32_t gaps = 0;
    /// At least so many of them lie at its start.
    std::uint32_t leading_gaps = 0;
    bool listed_for_compaction = false;
    bool has_z = false;
  };

  void grow_columns();
  void attach(NodeId node, NodeId parent);
  void set_depth(NodeId node, std::uint32_t depth);
  void compact(ChildList& list);

  SlotArena* arena_;
  Pool<Record> records_;
  std::array<std::vector<Slot>, column_count> columns_;
  std::vector<NodeKind> kinds_;
  std::vector<NodeId> parents_;
  std::vector<std::uint32_t> positions_;
  std::vector<std::uint8_t> presence_;
  std::vector<std::uint8_t> watched_;
  std::vector<std::uint32_t> looks_;
  std::vector<std::uint64_t> moulds_;
  std::vector<std::uint32_t> vars_;
  std::vector<std::uint32_t> child_list_;
  std::vector<std::uint32_t> snapped_in_;
  std::vector<std::uint8_t> moving_chunks_;
  Pool<ChildList> child_lists_;
  std::vector<std::uint32_t> lists_with_gaps_;
  std::vector<Change> changes_;
  std::vector<Change> changes_3d_;
  Effort effort_;
  std::uint64_t next_serial_ = 1;
  std::uint32_t epoch_ = 1;
  std::uint32_t compactions_ = 0;
};

inline Vec2 read_vec2(const Slot* slots) { return {slots[0].number, slots[1].number}; }
inline Color read_color(const Slot* slots) {
  return {slots[0].number, slots[1].number, slots[2].number, slots[3].number};
}

}  // namespace phame
