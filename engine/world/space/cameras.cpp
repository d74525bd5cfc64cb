#include "world/space/cameras.hpp"

#include <algorithm>
#include <cmath>

#include "base/hasher.hpp"
#include "world/run_error.hpp"
#include "world/saving/archive.hpp"
#include "world/space/space.hpp"

namespace phame {
namespace {

/// Apart from gameplay's stream, so that a shake changes no game.
constexpr std::uint64_t shake_stream = 0x5348414B45;
/// What is left of a shake when its ticks have added up to all of it, but for rounding.
constexpr double rounding_error = 1e-9;

consteval int camera_offset(std::string_view name) { return look_offset(NodeKind::camera, name); }

Vec2 clamped(Vec2 point, Vec2 low, Vec2 high) { return least(greatest(point, low), high); }

}  // namespace

Cameras::Cameras(NodeStore& nodes, const Space& space, std::uint64_t seed)
    : nodes_(&nodes), space_(&space), random_(seed, shake_stream) {}

void Cameras::add(NodeId camera) {
  positions_[camera] = cameras_.size();
  cameras_.push_back({.node = camera});
}

void Cameras::clear() {
  cameras_.clear();
  positions_.clear();
}

const Cameras::Camera* Cameras::find(NodeId camera) const {
  const auto found = positions_.find(camera);
  return found == positions_.end() ? nullptr : &cameras_[found->second];
}

void Cameras::shake(NodeId camera, double strength, double seconds) {
  const auto found = positions_.find(camera);
  if (found == positions_.end() || !std::isfinite(strength) || !std::isfinite(seconds) || seconds <= 0) return;
  Shake& shake = cameras_[found->second].shake;
  if (strength >= shake.amplitude()) shake = {strength, seconds, seconds, shake.offset};
}

void Cameras::update(double game_dt, double real_dt, bool paused) {
  drop_departed();
  for (Camera& camera : cameras_) {
    const bool real = nodes_->record(camera.node).clock == ClockKind::real;
    const double dt = real ? real_dt : (paused ? 0 : game_dt);
    follow(camera, dt);
    if (dt > 0) advance(camera.shake, dt);
  }
}

void Cameras::drop_departed() {
  if (std::erase_if(cameras_, [this](const Camera& camera) { return !nodes_->on_stage(camera.node); }) == 0) return;
  positions_.clear();
  for (std::size_t i = 0; i < cameras_.size(); ++i) positions_[cameras_[i].node] = i;
}

void Cameras::follow(Camera& camera, double dt) {
  const NodeId node = camera.node;
  const Slot* look = nodes_->look(node);
  const NodeId target = look[camera_offset("follow")].index();
  const bool following = nodes_->on_stage(target);
  camera.jumped = camera.is_new || nodes_->snapped(node) || (following && nodes_->snapped(target));
  camera.is_new = false;
  camera.steady_lead = {0, 0};
  if (!following) return;

  const Vec2 from = look_at(node);
  const Vec2 subject = space_->to_local(world_of(node), space_->stage_position(target));
  const Vec2 slack = greatest(read_vec2(look + camera_offset("dead_zone")), {0, 0}) * 0.5;
  Vec2 to = within_limits(node, clamped(from, subject - slack, subject + slack));
  const double smoothing = look[camera_offset("smoothing")].number;
  if (smoothing > 0 && !camera.jumped) to = from + (to - from) * (1 - maths::exp(-smoothing * dt));

  for (int axis = 0; axis < 2; ++axis) {
    const double lead = subject[axis] - to[axis];
    if (4 * std::abs(lead - camera.lead[axis]) < std::abs(to[axis] - from[axis])) camera.steady_lead[axis] = lead;
    camera.lead[axis] = lead;
  }

  Slot* stored = nodes_->writable_look(node) + camera_offset("look_at");
  stored[0] = {to.x};
  stored[1] = {to.y};
}

void Cameras::advance(Shake& shake, double dt) {
  if (shake.remaining <= rounding_error) {
    shake = {};
    return;
  }
  // Never less than half the amplitude, so that a shake of a few ticks is always seen.
  const double distance = shake.amplitude() * (1 - random_.unit() / 2);
  shake.offset = direction(2 * maths::pi * random_.unit()) * distance;
  shake.remaining -= dt;
}

Vec2 Cameras::half_view(NodeId camera) const {
  const Slot* look = nodes_->look(camera);
  const double zoom = look[camera_offset("zoom")].number;
  if (zoom == 0) return {0, 0};
  const Vec2 half = space_->size(camera) * 0.5 / zoom;
  const Vec2 across = direction(look[camera_offset("angle")].number);
  return Affine{across, {-across.y, across.x}}.apply(Box{-half, half}).max;
}

Vec2 Cameras::within_limits(NodeId camera, Vec2 point) const {
  const Slot* limits = nodes_->look(camera) + camera_offset("limits");
  const Vec2 corner = read_vec2(limits);
  const Vec2 extent = read_vec2(limits + 2);
  const Vec2 margin = least(half_view(camera), extent * 0.5);
  const Vec2 inside = clamped(point, corner + margin, corner + extent - margin);
  return {extent.x > 0 ? inside.x : point.x, extent.y > 0 ? inside.y : point.y};
}

Vec2 Cameras::look_at(NodeId camera) const {
  return within_limits(camera, given_or(nodes_->look(camera) + camera_offset("look_at"), space_->box(camera).centre()));
}

CameraPose Cameras::pose(NodeId camera) const {
  const Slot* look = nodes_->look(camera);
  return {look_at(camera), look[camera_offset("zoom")].number, look[camera_offset("angle")].number};
}

Vec2 Cameras::shake_offset(NodeId camera) const {
  const Camera* found = find(camera);
  const double zoom = nodes_->look(camera)[camera_offset("zoom")].number;
  return found == nullptr || zoom == 0 ? Vec2{0, 0} : found->shake.offset / zoom;
}

bool Cameras::jumped(NodeId camera) const {
  const Camera* found = find(camera);
  return found == nullptr || found->jumped;
}

Vec2 Cameras::steady_lead(NodeId camera) const {
  const Camera* found = find(camera);
  return found != nullptr ? found->steady_lead : Vec2{0, 0};
}

NodeId Cameras::shown_by(NodeId camera) const {
  const NodeId shown = nodes_->look(camera)[camera_offset("shows")].index();
  return nodes_->on_stage(shown) ? shown : 0;
}

NodeId Cameras::world_of(NodeId camera) const {
  const NodeId shown = shown_by(camera);
  if (shown == 0) return camera;
  return nodes_->kind(shown) == NodeKind::camera ? world_of(shown) : nodes_->parent(shown);
}

void Cameras::check_views() const {
  std::vector<NodeId> path;
  std::uint64_t count = 0;
  count_views(path, 0, count);
}

void Cameras::note_reparented(NodeId node) const {
  nodes_->effort().add(cameras_.size() * Effort::visit);
  const auto has_moved = [&](const Camera& one) {
    return shown_by(one.node) != 0 && nodes_->is_within(one.node, node);
  };
  if (std::ranges::any_of(cameras_, has_moved)) check_views();
}

/// `path` holds the cameras through which the others are being seen, which makes them seem `levels` deeper.
void Cameras::count_views(std::vector<NodeId>& path, int levels, std::uint64_t& count) const {
  nodes_->effort().add(cameras_.size() * Effort::visit);
  for (const Camera& camera : cameras_) {
    const NodeId node = camera.node;
    if (!nodes_->on_stage(node) || shown_by(node) == 0) continue;
    if (!path.empty() && !nodes_->is_within(node, shown_by(path.back()))) continue;
    if (std::ranges::find(path, node) != path.end()) {
      throw RunError(ErrorKind::tree_cycle, "a camera would show itself, without end",
                     "put the camera outside what it shows");
    }
    check_limit(++count, limits::shown_views);
    const int depth = levels + nodes_->record(node).depth;
    check_limit(depth, limits::tree_depth);
    path.push_back(node);
    count_views(path, depth + 1 - nodes_->record(shown_by(node)).depth, count);
    path.pop_back();
  }
}

Box Cameras::view(NodeId camera) const {
  const Vec2 half = half_view(camera);
  return Box{-half, half}.moved(look_at(camera));
}

Vec2 Cameras::to_world(NodeId camera, Vec2 screen_point) const {
  return children_frame(camera, screen_frame(camera)).to_screen.undo(screen_point);
}

ScreenFrame Cameras::screen_frame(NodeId node) const {
  NodeId parent = nodes_->parent(node);
  if (parent == 0) return {.to_screen = {}, .box = space_->box(node)};
  if (!nodes_->look(node)[look_offset("visible")].flag() && nodes_->kind(node) != NodeKind::camera) {
    const auto viewer = std::ranges::find_if(
        cameras_, [&](const Camera& camera) { return nodes_->on_stage(camera.node) && shown_by(camera.node) == node; });
    if (viewer != cameras_.end()) parent = viewer->node;
  }
  const ScreenFrame around = children_frame(parent, screen_frame(parent));
  return around.child(read_pose(*nodes_, node), nodes_->look(node), space_->size(node));
}

ScreenFrame Cameras::children_frame(NodeId node, const ScreenFrame& own) const {
  return nodes_->kind(node) == NodeKind::camera ? own.through_camera(pose(node)) : own;
}

void Cameras::hash(Hasher& hasher) const {
  for (const Camera& camera : cameras_) {
    const Shake& shake = camera.shake;
    for (const double value : {shake.strength, shake.seconds, shake.remaining, shake.offset.x, shake.offset.y}) {
      hasher.add(value);
    }
  }
}

void Cameras::describe(Archive& archive) { archive.chance("chance", random_); }

void Cameras::describe(NodeId camera, Archive& archive) {
  Camera& described = cameras_[positions_.at(camera)];
  archive.flag("is_new", described.is_new);
  archive.part("shake", [&shake = described.shake](Archive& part) {
    part.number("strength", shake.strength, -Archive::largest);
    part.number("seconds", shake.seconds, 0);
    part.number("remaining", shake.remaining, -HUGE_VAL, shake.seconds);
    part.vec2("offset", shake.offset);
  });
}

}  // namespace phame
