#include "world/space/picking.hpp"

#include "world/space/cameras.hpp"
#include "world/space/space.hpp"
#include "world/tilemaps/drawn_at.hpp"
#include "world/ui/ui_looks.hpp"

namespace phame {
namespace {

bool within_ellipse(const Box& box, Vec2 point) {
  const Vec2 offset = (point - box.centre()) / (box.size() * 0.5);
  return offset.x * offset.x + offset.y * offset.y <= 1;
}

class Picker {
 public:
  Picker(const Space& space, const Cameras& cameras, Vec2 point, const std::function<bool(NodeId)>& listens,
         PickMemo* memo)
      : nodes_(&space.nodes()), space_(&space), cameras_(&cameras), point_(point), listens_(&listens), memo_(memo) {}

  /// Going backwards, a child lies above the one found so far only if its `z` is higher, so nothing needs sorting.
  [[nodiscard]] NodeId among_children(NodeId parent, const ScreenFrame& frame) const {
    NodeId found = 0;
    double found_z = 0;
    const std::span<const NodeId> children = nodes_->children(parent, 2 * Effort::placing);
    for (std::size_t i = children.size(); i-- > 0;) {
      const NodeId child = children[i];
      if (child == 0 || !nodes_->look(child)[look_offset("visible")].flag()) continue;
      const double z = nodes_->get(Column::z, child);
      if (found != 0 && z <= found_z) continue;
      if (const NodeId hit = within(child, frame); hit != 0) {
        found = hit;
        found_z = z;
      }
    }
    return found;
  }

  [[nodiscard]] NodeId within(NodeId node, const ScreenFrame& around) const {
    if (memo_ == nullptr || !is_ui(nodes_->kind(node))) return search(node, around);
    if (const auto known = memo_->find(node); known != memo_->end() && known->second.around == around)
      return known->second.hit;
    const NodeId hit = Picker(*space_, *cameras_, point_, *listens_, nullptr).search(node, around);
    memo_->insert_or_assign(node, MenuPick{around, hit});
    return hit;
  }

 private:
  /// Among a node's children and then, for a camera, in what it shows.
  [[nodiscard]] NodeId inside(NodeId node, const ScreenFrame& frame) const {
    const NodeId child = among_children(node, frame);
    const NodeId shown = nodes_->kind(node) == NodeKind::camera ? cameras_->shown_by(node) : 0;
    if (child != 0 || shown == 0) return child;
    return nodes_->kind(shown) == NodeKind::camera ? inside(shown, frame) : within(shown, frame);
  }

  [[nodiscard]] NodeId search(NodeId node, const ScreenFrame& around) const {
    const Slot* look = nodes_->look(node);
    if (!look[look_offset("touchable")].flag() || nodes_->kind(node) == NodeKind::render_texture) return 0;
    const ScreenFrame frame = around.child(read_pose(*nodes_, node), look, space_->size(node));
    if (frame.to_screen.determinant() == 0) return 0;

    const Vec2 local = frame.to_screen.undo(point_);
    const bool in_box = Box::between(frame.box.min, frame.box.max).contains(local);
    const NodeKind kind = nodes_->kind(node);
    const bool holds_2d = (nodes_->has_children(node) && !holds_3d(kind)) || kind == NodeKind::camera;
    if (holds_2d && (in_box || !space_->clips_children(node))) {
      if (const NodeId hit = inside(node, cameras_->children_frame(node, frame)); hit != 0) return hit;
    }
    if (!in_box || kind == NodeKind::camera || only_arranges(kind, look)) return 0;
    if (kind == NodeKind::tilemap && !(*listens_ && (*listens_)(node)))
      return draws_at(space_->tilemaps(), node, local - frame.box.min) ? node : 0;
    return kind != NodeKind::circle || within_ellipse(frame.box, local) ? node : 0;
  }

  const NodeStore* nodes_;
  const Space* space_;
  const Cameras* cameras_;
  Vec2 point_;
  const std::function<bool(NodeId)>* listens_;
  PickMemo* memo_;
};

}  // namespace

NodeId pick_node(const Space& space, const Cameras& cameras, Vec2 screen_point,
                 const std::function<bool(NodeId)>& listens, PickMemo* memo) {
  const NodeId stage = space.stage();
  const NodeId found =
      Picker(space, cameras, screen_point, listens, memo).among_children(stage, cameras.screen_frame(stage));
  return found != 0 ? found : stage;
}

NodeId pick_within(const Space& space, const Cameras& cameras, Vec2 screen_point, NodeId node,
                   const ScreenFrame& around, PickMemo& memo) {
  return Picker(space, cameras, screen_point, {}, &memo).within(node, around);
}

Vec2 screen_centre(const Space& space, const Cameras& cameras, NodeId node) {
  const ScreenFrame frame = cameras.screen_frame(node);
  const bool sized = frame.box.size().x != 0 && frame.box.size().y != 0;
  return frame.to_screen.apply((sized ? frame.box : space.children_box(node)).centre());
}

}  // namespace phame
