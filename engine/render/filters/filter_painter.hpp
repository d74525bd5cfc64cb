#pragma once

#include <deque>
#include <span>
#include <vector>

#include "render/filters/filter_rules.hpp"
#include "render/leaf_painter.hpp"

namespace phame {

class FrameBuilder;

/// What is being drawn into: the screen, a render texture, or the buffer of a filtered node.
struct Surface {
  /// It stands for this node, whose children are placed in `frame`.
  NodeId root = 0;
  ScreenFrame frame;
  /// For external filters.
  FilterSpace space;
  /// All of it that can be seen.
  Clip clip;
  Pixels drawable{1, 1};
  /// It is the screen, with nothing on it but the background.
  bool is_bare_screen = false;
};

/// Paints nodes that have filters: into a pass, through the passes of each filter, and then as one box.
class FilterPainter {
 public:
  FilterPainter(FrameBuilder& tree, DrawList& list, LookStyles& looks, Passes& passes)
      : tree_(&tree), list_(&list), looks_(&looks), passes_(&passes) {}

  void begin_frame(const WorldView& view, const PoseReader& poses);
  /// Makes a surface the current one, and paints its root with that node's filters.
  void paint_root(const Surface& surface, const Inherited& own);
  /// `own` is the node's frame, alpha, blend and clip.
  void paint(NodeId node, const Inherited& own, const Inherited& parent);
  /// If the stage has filters, what they have made. It has not been painted into the list.
  [[nodiscard]] const Layer& filtered_stage() const { return filtered_stage_; }

 private:
  /// A node that is being painted.
  struct Job {
    NodeId node = 0;
    /// The space that it is placed in, on the current surface.
    ScreenFrame around;
    std::vector<NodeId> internal;
    std::vector<NodeId> external;
    ShaderValues authored;
  };

  /// The node's own box, if it has one.
  [[nodiscard]] std::optional<Box> definite_box(NodeId node, const Box& box) const;
  void list_filters(Job& job, bool has_box) const;
  [[nodiscard]] Vec2 reach_of(std::span<const NodeId> filters, const FilterSpace& space) const;
  [[nodiscard]] bool has(std::span<const NodeId> filters, NodeKind kind) const;

  void paint_external(Job& job, const Inherited& own);
  void paint_internal(Job& job, const Inherited& own);
  /// The sides on which the picture is taken to go on for ever, at a node's box; the others lie far out.
  [[nodiscard]] Box open_sides(const Job& job, const Affine& to_screen, const Box& box) const;

  /// `bounds` is all that there is, and `seen` all that will be shown.
  Layer run_chain(Job& job, Layer layer, const Surface& within, const Box& bounds, const Box& seen);
  /// The picture that a `mask` or `displace` reads, over `area`.
  Layer paint_map(const Job& job, NodeId filter, const Surface& within, const Box& area);
  [[nodiscard]] ScreenFrame frame_for_map(const Job& job, NodeId node, const Surface& within) const;
  /// The space of a node's children, given that of an ancestor's.
  [[nodiscard]] std::optional<ScreenFrame> frame_below(NodeId ancestor, const ScreenFrame& frame, NodeId node) const;
  void show(const Layer& layer, const Affine& to_pixels, const Inherited& own);

  FrameBuilder* tree_;
  DrawList* list_;
  LookStyles* looks_;
  Passes* passes_;
  const WorldView* view_ = nullptr;
  const PoseReader* poses_ = nullptr;
  Surface surface_;
  Layer filtered_stage_;
  /// The first `depth_` are under way; the rest are kept for their storage.
  std::deque<Job> jobs_;
  std::size_t depth_ = 0;
};

}  // namespace phame
