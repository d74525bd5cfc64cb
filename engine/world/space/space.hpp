#pragma once

#include <memory>

#include "world/nodes/node_store.hpp"
#include "world/space/affine.hpp"
#include "world/ui/ui_sizes.hpp"

namespace phame {

struct Assets;
class Heap;
class TextLayouts;
class Tilemaps;
struct TextLayout;

/// How large nodes are and where they lie, worked out from their properties whenever it is asked.
///
/// Stage space leaves cameras out: a camera's children lie where they would under the camera's parent. A removed node
/// is placed through its last parent, which must therefore outlive it.
class Space {
 public:
  /// Without `tilemaps`, no node may be one.
  Space(NodeStore& nodes, const Heap& heap, const Assets& assets, Tilemaps* tilemaps = nullptr);

  void set_stage(NodeId stage, Vec2 size);
  [[nodiscard]] NodeId stage() const { return stage_; }
  [[nodiscard]] Vec2 stage_size() const { return stage_size_; }
  [[nodiscard]] const NodeStore& nodes() const { return *nodes_; }
  [[nodiscard]] const Tilemaps& tilemaps() const { return *tilemaps_; }

  /// Before scaling. Each half is the one given, else that of what the node shows.
  [[nodiscard]] Vec2 size(NodeId node) const;
  /// Its size about its pivot, in its local space. Node 0 has an empty one.
  [[nodiscard]] Box box(NodeId node) const;
  /// Whether its children are cut to its box: it says `clip`, or is a camera that is smaller than the stage.
  [[nodiscard]] bool clips_children(NodeId node) const;
  /// As the property reads: from the node's top left.
  [[nodiscard]] Box hitbox(NodeId node) const;
  /// The hitbox in the node's local space.
  [[nodiscard]] Box local_hitbox(NodeId node) const;
  /// Whether its hitbox is the union of its children's.
  [[nodiscard]] bool hitbox_follows_children(NodeId node) const;
  /// The union of its children's hitboxes, in its local space. Those that are mere points are left out.
  [[nodiscard]] Box children_box(NodeId node) const;

  /// The axis-aligned box around its hitbox, which is what overlaps.
  [[nodiscard]] Box stage_box(NodeId node) const;
  /// Where its pivot is.
  [[nodiscard]] Vec2 stage_position(NodeId node) const;
  /// From the space that its children are in. That of node 0 changes nothing.
  [[nodiscard]] Affine stage_transform(NodeId node) const;
  /// From the space of one node's children to that of another's. What lies above both adds no rounding error.
  [[nodiscard]] Affine transform_between(NodeId from, NodeId to) const;
  [[nodiscard]] Vec2 to_stage(NodeId node, Vec2 point) const { return stage_transform(node).apply(point); }
  [[nodiscard]] Vec2 to_local(NodeId node, Vec2 point) const { return stage_transform(node).undo(point); }

  [[nodiscard]] UiSizes& ui_sizes() { return ui_sizes_; }
  [[nodiscard]] const UiSizes& ui_sizes() const { return ui_sizes_; }

  /// A text node's or widget's lines, laid out again only when its text or style has changed.
  [[nodiscard]] const TextLayout& text_layout(NodeId node) const;
  void drop_text_layout(NodeId node);
  /// Call it when a node's id is about to be freed.
  void forget(NodeId node);

 private:
  [[nodiscard]] Vec2 natural_size(NodeId node) const;
  [[nodiscard]] Affine into_parent(NodeId node) const;

  NodeStore* nodes_;
  const Heap* heap_;
  const Assets* assets_;
  Tilemaps* tilemaps_;
  /// Copies share it: it checks whatever it has kept.
  std::shared_ptr<TextLayouts> text_layouts_;
  UiSizes ui_sizes_;
  NodeId stage_ = 0;
  Vec2 stage_size_{0, 0};
};

}  // namespace phame
