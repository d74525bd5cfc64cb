#pragma once

#include <array>
#include <cstdint>

#include "render/image_cells.hpp"
#include "render/styles.hpp"
#include "world/world_view.hpp"

namespace phame {

/// What drawing needs of a look, worked out once a frame for all the nodes that share it.
struct LookStyle {
  enum class Route : std::uint8_t {
    /// It shows nothing itself.
    none,
    /// A box that the columns alone place.
    plain,
    /// The same, moved by an anchor or by parallax.
    shifted,
    /// It needs a transform of its own: it is skewed, a text or a canvas.
    own_space,
  };

  /// The frame in the upper half and the look's id in the lower.
  std::uint64_t key = 0;
  /// How far from the pivot it reaches before scaling.
  double reach = 0;
  double area = 0;
  /// The tint's.
  double alpha = 1;
  std::uint32_t rgb = 0;
  /// Its flips included. 0 if it is no box.
  std::uint32_t style = 0;
  Material material;
  Blend blend = Blend::normal;
  Route route = Route::none;
};

/// Turns looks into styles.
class LookStyles {
 public:
  LookStyles(DrawList& list, Atlas& atlas) : list_(&list), images_(atlas) {}

  void begin_frame(const WorldView& view);

  /// Good until the next call.
  const LookStyle& find(std::uint32_t look_id, NodeId node) {
    LookStyle& entry = recent_[look_id * golden_ratio >> (32U - recent_bits)];
    if (entry.key != (frame_key_ | look_id)) {
      derive(node, entry);
      entry.key = frame_key_ | look_id;
    }
    return entry;
  }

  /// Puts a style in the table, unless it is the same as the one before.
  std::uint32_t add(const Style& style);
  const Cell& cell(std::uint32_t texture) { return images_.find(view_->assets, texture); }
  [[nodiscard]] std::uint32_t image_flags() const { return image_flags_; }

 private:
  static constexpr unsigned recent_bits = 9;
  static constexpr std::uint32_t golden_ratio = 0x9E3779B1;

  void derive(NodeId node, LookStyle& out);
  void derive_box(NodeId node, const Slot* look, LookStyle& out);

  DrawList* list_;
  ImageCells images_;
  const WorldView* view_ = nullptr;
  std::uint32_t image_flags_ = 0;
  std::uint64_t frame_key_ = 0;
  std::uint32_t last_style_ = 0;
  /// The last look that has its colour in the tint, and what came of it.
  const Slot* tinted_look_ = nullptr;
  NodeKind tinted_kind_ = NodeKind::group;
  LookStyle tinted_;
  std::array<LookStyle, 1U << recent_bits> recent_;
};

inline Blend read_blend(const Slot* look) { return static_cast<Blend>(look[look_offset("blend")].integer()); }
inline Blend inherit(Blend own, Blend parent) { return own == Blend::normal ? parent : own; }

}  // namespace phame
