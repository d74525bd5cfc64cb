#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "compile/program/program.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

struct World;

/// Knows the filters and render textures that are on the stage, and gives drawing what it needs of them and of shaders.
///
/// A filter belongs to the node that it is written on, and leaves the stage with it. It is applied to whichever nodes
/// list it in their `filters`.
class Effects {
 public:
  struct RenderTexture {
    NodeId node;
    /// How many ticks have ended with its `clears` set, so that a renderer which missed them still starts afresh.
    std::uint64_t clearings = 0;
  };

  explicit Effects(World& world) : world_(world) {}

  void add_filter(NodeId filter);
  void add_render_texture(NodeId node) { render_textures_.push_back({node}); }
  /// For a node that has left the stage, and is a filter or owns some.
  void note_left(NodeId node);
  /// Phase 6. It drops the render textures that have left the stage, so it must run before their ids are freed.
  void settle();

  /// Those that are on the stage, oldest first.
  [[nodiscard]] std::span<const NodeId> filters_owned_by(NodeId node) const;
  /// What its `filters` lists. They may be any nodes, or none.
  [[nodiscard]] std::span<const Slot> filters_of(NodeId node) const;
  [[nodiscard]] std::span<const RenderTexture> render_textures() const { return render_textures_; }
  /// The oldest that has this name, or 0.
  [[nodiscard]] NodeId render_texture_named(std::string_view name) const;

  /// Of all the game's scenes. It only grows.
  [[nodiscard]] const std::deque<ShaderCode>& shaders() const;
  /// Null for a node without `glsl`.
  [[nodiscard]] const ShaderCode* shader_of(NodeId node) const;
  /// The record that its shader's `Uniform::offset`s count from.
  [[nodiscard]] const Slot* uniforms_of(NodeId node) const;
  /// On the node's clock, `ticks_back` before the end of the last tick.
  [[nodiscard]] double time(NodeId node, double ticks_back) const;
  [[nodiscard]] std::uint64_t tick() const;
  /// Whether the node's clock stands still.
  [[nodiscard]] bool is_paused(NodeId node) const;
  [[nodiscard]] SourceLocation written_at(NodeId node) const;

 private:
  World& world_;
  /// Only looked up, never walked, so its order cannot reach the game.
  std::unordered_map<NodeId, std::vector<NodeId>> owned_;
  std::vector<RenderTexture> render_textures_;
};

}  // namespace phame
