#include "world/pictures/clips.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "compile/program/picture_names.hpp"
#include "schema/builtin_events.hpp"
#include "world/pictures/shown_frame.hpp"
#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr int animation_name_at = look_offset(NodeKind::movie_clip, "animation");
constexpr int fps_at = look_offset(NodeKind::movie_clip, "fps");
constexpr int looping_at = look_offset(NodeKind::movie_clip, "looping");
constexpr int playing_at = look_offset(NodeKind::movie_clip, "playing");
constexpr double milliseconds = 1000;

std::uint32_t texture_of(const World& world, NodeId node) {
  return shown_frame(world.nodes.look(node), world.program.assets).texture;
}

std::string_view animation_of(const World& world, NodeId node) {
  const Slot name = world.nodes.look(node)[animation_name_at];
  return is_name(name) ? world.heap.text(name) : "";
}

/// Where to report what is wrong with the values that a clip was made with.
SourceLocation place_of_values(const NodeClass& made) {
  SourceLocation at{};
  for (const Initialiser& one : made.initialisers) {
    if (one.place.bank == Bank::look && one.place.offset >= texture_at && one.place.offset <= animation_name_at) {
      at = one.at;
    }
  }
  return at;
}

}  // namespace

void Clips::add(NodeId node) {
  if (node >= clips_.size()) clips_.resize(node + 1);
  clips_[node] = {};
  if (world_.nodes.on_stage(node)) on_stage_.push_back(node);
}

void Clips::start(NodeId node) {
  if (std::exchange(clips_[node].started, true)) return;
  const std::uint32_t texture = texture_of(world_, node);
  if (texture == 0) return;
  blame(place_of_values(world_.class_of(node)), [&] { change_texture(node, texture); });
}

Slot Clips::prepare(NodeId node, std::uint32_t offset, Slot value) {
  Clip& clip = clips_[node];
  if (!clip.started) return value;
  const std::uint32_t texture = texture_of(world_, node);
  if (offset == texture_at && texture_asset(value) != texture) change_texture(node, texture_asset(value));
  if (texture == 0) return value;

  if (offset == animation_name_at && world_.heap.text(value) != animation_of(world_, node)) {
    play_from_start(node, require(texture, world_.heap.text(value)));
  }
  if (offset == playing_at && value.flag() && clip.finished) jump(node, 0);
  if (offset != frame_at) return value;
  seek(node, texture, value);
  return world_.nodes.look(node)[frame_at];
}

void Clips::change_texture(NodeId node, std::uint32_t texture) {
  Clip& clip = clips_[node];
  const std::string_view name = animation_of(world_, node);
  if (texture == 0) {
    clip = {.started = true};
    world_.nodes.writable_look(node)[frame_at] = {};
  } else if (clip.animation == 0) {
    clip.animation = require(texture, name);
    const Slot frame = world_.nodes.look(node)[frame_at];
    if (!frame.is(Tag::uninitialised)) seek(node, texture, frame);
  } else if (const std::uint32_t same = name.empty() ? 0 : find(texture, name); same == 0) {
    world_.nodes.writable_look(node)[animation_name_at] = {};
    play_from_start(node, require(texture, ""));
  } else if (const Animation& old = animations_[clip.animation];
             old.frames.size() != animations_[same].frames.size() || old.ends_ms != animations_[same].ends_ms) {
    play_from_start(node, same);
  } else {
    // Another skin of the same moves plays on.
    clip.animation = same;
    show(node, clip.step);
  }
}

void Clips::play_from_start(NodeId node, std::uint32_t animation) {
  if (clips_[node].finished) world_.nodes.writable_look(node)[playing_at] = Slot::of(true);
  clips_[node].animation = animation;
  jump(node, 0);
}

void Clips::seek(NodeId node, std::uint32_t texture, Slot frame) {
  const Animation& animation = animations_[clips_[node].animation];
  const FoundFrame found = is_name(frame) ? step_named(world_.program, texture, animation, world_.heap.text(frame))
                                          : step_numbered(animation, frame.number);
  if (!found.problem.empty()) {
    throw RunError(is_name(frame) ? ErrorKind::bad_operand : ErrorKind::index_out_of_range, found.problem, found.fix);
  }
  jump(node, found.index);
}

void Clips::jump(NodeId node, std::uint32_t step) {
  Clip& clip = clips_[node];
  const Animation& animation = animations_[clip.animation];
  clip.timed = !animation.ends_ms.empty() && world_.nodes.look(node)[fps_at].is(Tag::unset);
  clip.at_change = clip.timed && step > 0 ? static_cast<double>(animation.ends_ms[step - 1]) : step;
  clip.time_since = 0;
  clip.finished = false;
  show(node, step);
}

void Clips::show(NodeId node, std::uint32_t step) {
  clips_[node].step = step;
  const Slot frame = Slot::whole(animations_[clips_[node].animation].frames[step]);
  if (world_.nodes.look(node)[frame_at].bits() == frame.bits()) return;
  world_.nodes.writable_look(node)[frame_at] = frame;
  world_.nodes.note_change(node, watch::properties);
}

std::uint32_t Clips::find(std::uint32_t texture, std::string_view name) {
  if (texture >= found_.size()) found_.resize(texture + 1);
  if (const auto known = found_[texture].find(name); known != found_[texture].end()) return known->second;
  std::optional<Animation> animation = find_animation(world_.program.assets.texture(texture), name);
  if (!animation) return 0;
  animations_.push_back(std::move(*animation));
  return found_[texture][std::string(name)] = static_cast<std::uint32_t>(animations_.size() - 1);
}

std::uint32_t Clips::require(std::uint32_t texture, std::string_view name) {
  if (const std::uint32_t animation = find(texture, name)) return animation;
  throw RunError(ErrorKind::bad_operand, no_such_animation(world_.program, texture, name),
                 suggest_animation(world_.program.assets.texture(texture), name));
}

void Clips::advance() {
  for (const NodeId node : on_stage_) {
    if (!world_.nodes.on_stage(node) || clips_[node].animation == 0) continue;
    const Clock& clock = world_.clocks[world_.nodes.record(node).clock];
    if (clock.now > clock.previous && world_.nodes.look(node)[playing_at].flag())
      advance(node, clock.now - clock.previous);
  }
}

void Clips::advance(NodeId node, double elapsed) {
  Clip& clip = clips_[node];
  const double unit_rate = world_.clocks.unit_rate;
  const Slot fps = world_.nodes.look(node)[fps_at];
  if (clip.timed && !fps.is(Tag::unset)) jump(node, clip.step);
  const double rate = clip.timed           ? milliseconds
                      : fps.is(Tag::unset) ? default_animation_fps
                                           : std::max(fps.number, 0.0);
  if (rate != clip.rate) {
    clip.at_change += std::exchange(clip.time_since, 0) * clip.rate / unit_rate;
    clip.rate = rate;
  }
  clip.time_since += elapsed;

  const bool looping = world_.nodes.look(node)[looping_at].flag();
  const double units = clip.at_change + (clip.time_since + Clock::forgiven) * rate / unit_rate;
  const AnimationPoint point = animation_at(animations_[clip.animation], {units, clip.timed, looping});
  if (point.step != clip.step) show(node, point.step);
  if (point.units_completed == 0) return;
  if (looping) {
    clip.at_change -= point.units_completed;
  } else {
    clip.finished = true;
    world_.nodes.writable_look(node)[playing_at] = Slot::of(false);
  }
  world_.events.emit(static_cast<EventId>(BuiltinEvent::complete), std::array{node_slot(node), Slot{}});
}

void Clips::forget_removed() {
  std::erase_if(on_stage_, [this](NodeId node) { return !world_.nodes.on_stage(node); });
}

void Clips::hash(NodeId node, Hasher& hasher) const {
  const Clip& clip = clips_[node];
  hasher.add(clip.at_change + clip.time_since * clip.rate / world_.clocks.unit_rate);
  hasher.add(static_cast<std::uint64_t>(clip.finished));
}

void Clips::describe(NodeId node, Archive& archive) {
  Clip& clip = clips_[node];
  archive.whole("step", clip.step);
  archive.flag("in_milliseconds", clip.timed);
  archive.number("at_change", clip.at_change);
  archive.number("time_since", clip.time_since);
  archive.number("rate", clip.rate);
  archive.flag("finished", clip.finished);
  if (!archive.is_reading()) return;
  clip.started = true;
  const std::uint32_t texture = texture_of(world_, node);
  if (texture == 0) return;
  clip.animation = require(texture, animation_of(world_, node));
  // The animation may have been drawn anew since.
  const Animation& animation = animations_[clip.animation];
  const bool fits = clip.step < animation.frames.size() && !(clip.timed && animation.ends_ms.empty());
  fits ? show(node, clip.step) : jump(node, 0);
}

}  // namespace phame
