#pragma once

#include <cstdint>
#include <vector>

#include "render/image_cells.hpp"
#include "render/styles.hpp"
#include "world/pictures/shown_frame.hpp"
#include "world/world_view.hpp"

namespace phame {

class RenderTextures;

/// What drawing needs of a look, worked out once a frame for all the nodes that share it.
struct LookStyle {
  enum class Route : std::uint8_t {
    /// It shows nothing itself.
    none,
    /// A box that the columns alone place.
    plain,
    /// The same, moved by an anchor or by parallax.
    shifted,
    /// It needs a transform of its own: it is skewed, or more than one box.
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
  LookStyles(DrawList& list, Atlas& atlas, RenderTextures& rendered)
      : list_(&list), images_(atlas), rendered_(&rendered) {}

  void begin_frame(const WorldView& view);
  /// For when the list's table is no longer the one that they were put in.
  void forget_styles();

  /// Good until the next call.
  const LookStyle& find(std::uint32_t look_id, NodeId node) {
    LookStyle& entry = recent_[look_id * golden_ratio >> (32U - recent_bits_)];
    return entry.key == (frame_key_ | look_id) ? entry : derive_and_keep(node, entry);
  }
  /// For a node that may be drawn as a mask, or through a `shows`.
  const LookStyle& find_even_if_hidden(NodeId node);

  /// Puts a style in the table, unless it is the same as the one before.
  std::uint32_t add(const Style& style);
  /// `texture` is not 0. These are good until the next call of either.
  const Picture& picture(std::uint32_t texture, std::uint32_t frame, Cut cut = Cut::trimmed) {
    return images_.find(view_->assets, texture, frame, cut);
  }
  /// What a look's `texture` and `frame` say. Null for no texture.
  const Picture* shown_picture(const Slot* look, Cut cut = Cut::trimmed) {
    const ShownFrame shown = shown_frame(look, view_->assets);
    return shown.texture != 0 ? &picture(shown.texture, shown.index, cut) : picture_of(look[texture_at], cut);
  }
  /// The first frame of any value of the type `texture`, a render texture's picture included. Null for none.
  const Picture* picture_of(Slot texture, Cut cut = Cut::trimmed);
  [[nodiscard]] std::uint32_t image_flags() const { return image_flags_; }

 private:
  static constexpr unsigned most_recent_bits = 15;
  static constexpr std::uint32_t golden_ratio = 0x9E3779B1;

  const LookStyle& derive_and_keep(NodeId node, LookStyle& entry);
  void derive(NodeId node, LookStyle& out, bool even_if_hidden = false);
  void derive_box(NodeId node, const Slot* look, LookStyle& out);

  DrawList* list_;
  ImageCells images_;
  RenderTextures* rendered_;
  const WorldView* view_ = nullptr;
  std::uint32_t image_flags_ = 0;
  std::uint64_t frame_key_ = 0;
  std::uint32_t last_style_ = 0;
  /// The last look that has its colour in the tint, and what came of it.
  const Slot* tinted_look_ = nullptr;
  NodeKind tinted_kind_ = NodeKind::group;
  LookStyle tinted_;
  LookStyle hidden_;
  /// That of the last look that no other node shares.
  LookStyle unshared_;
  unsigned recent_bits_ = 9;
  std::vector<LookStyle> recent_ = std::vector<LookStyle>(1U << recent_bits_);
  /// How often in this frame one has pushed another out.
  std::size_t collisions_ = 0;
};

/// Whether an image has borders.
inline bool is_sliced(const Slot* look) {
  const Slot* slice = look + look_offset(NodeKind::image, "slice");
  return std::max({slice[0].number, slice[1].number, slice[2].number, slice[3].number}) > 0;
}

inline Blend read_blend(const Slot* look) { return static_cast<Blend>(look[look_offset("blend")].integer()); }
inline Blend inherit(Blend own, Blend parent) { return own == Blend::normal ? parent : own; }

}  // namespace phame
