#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "base/hasher.hpp"
#include "render/drawing_cost.hpp"
#include "render/viewport.hpp"
#include "schema/limits.hpp"
#include "schema/type.hpp"
#include "world/run_error.hpp"
#include "world/space/affine.hpp"

namespace phame {

/// An entry of the table, which holds what instances share: styles, spaces and turned clips.
using Texel = glm::vec4;

/// An angle in 2^-32 of a turn. It wraps by itself, so a node that has spun for hours turns as finely as a new one.
inline std::uint32_t to_turn(double radians) {
  // Adding this leaves the whole part in the low bits, and unlike a cast it is defined for every double.
  constexpr double rounder = 0x1.8p52;
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(radians * (0x1p31 / std::numbers::pi) + rounder));
}

/// One box on the screen: a style, scaled, turned and placed in a space. Everything is drawn as these.
struct Instance {
  /// Marks in `style` an instance that adds its colour. It needs no batch of its own: it is drawn with an alpha of 0.
  static constexpr std::uint32_t additive = 1U << 31U;

  glm::vec2 position;
  glm::vec2 scale;
  std::uint32_t turn;
  /// RGBA8 from the low byte up, not premultiplied.
  std::uint32_t tint;
  /// Places in the table.
  std::uint32_t style;
  std::uint32_t space;
};

/// What the fragment shader must be able to do for a batch.
namespace feature {
/// Round corners, ellipses and strokes.
inline constexpr std::uint8_t curves = 1;
inline constexpr std::uint8_t texture = 2;
inline constexpr std::uint8_t turned_clip = 4;
inline constexpr std::uint8_t polygon = 8;
inline constexpr std::uint8_t all = curves | texture | turned_clip | polygon;
}  // namespace feature

/// Sheets from this one on are the pictures of the frame's off-screen passes.
inline constexpr std::uint32_t first_pass_sheet = 1U << 31U;
constexpr bool is_pass(std::uint32_t sheet) { return sheet >= first_pass_sheet; }

/// What a style asks of its batch.
struct Material {
  /// The atlas, the number of an `OwnSheet`, or a pass.
  std::uint32_t sheet = 0;
  std::uint8_t features = 0;
};

struct Clip {
  /// In the drawable; `max` is just outside.
  Pixels min{0, 0};
  Pixels max{0, 0};
  /// The innermost turned clip in the table, or 0.
  std::uint32_t turned = 0;

  [[nodiscard]] bool empty() const { return max.x <= min.x || max.y <= min.y; }
  [[nodiscard]] Box box() const { return {Vec2(min), Vec2(max)}; }
  bool operator==(const Clip&) const = default;
};

/// One draw call. It runs to the start of the next.
struct Batch {
  std::uint32_t first = 0;
  Material material;
  /// Never `add`.
  Blend blend = Blend::normal;
  Clip clip;
  /// It holds a large box, and so takes on no more features.
  bool is_lean = false;
  /// If it is not 0, the batch has no instances, and draws the frame's `TilePass` with this number instead.
  std::uint32_t tile_pass = 0;
};

/// A frame as plain data, in the order of drawing. It keeps its storage from frame to frame.
class DrawList {
 public:
  /// The table is uploaded as a texture of this width.
  static constexpr int table_width = 2048;
  /// The space of the drawable's own pixels.
  static constexpr std::uint32_t pixel_space = 0;

  void clear();
  /// For a list whose picture may be cached. It lasts until the next `clear`.
  void report_to(Hasher* content) { content_ = content; }
  /// Whoever draws from data that is not in the list, and may change, says so.
  void depend_on(std::span<const std::byte> data) {
    if (content_ != nullptr) content_->add_bytes(data);
  }

  /// Counts towards `limits::drawing`, as does what the list holds. Call it before the work.
  void spend(std::uint64_t steps) {
    spent_ += steps;
    if (spent_ + held() > limits::drawing.most) fail_limit(limits::drawing);
  }
  /// The count is a whole frame's, so it goes from list to list.
  void go_on_from(const DrawList& last) { spent_ = last.spent_ + last.held() - held(); }

  /// Returns the place of the first.
  std::uint32_t add_to_table(std::span<const Texel> texels);
  /// `to_pixels` maps to the drawable, with y down.
  std::uint32_t add_space(const Affine& to_pixels);

  /// Sets the state for the instances that follow, and returns the bits that they add to their `style`.
  /// `area` is about how many pixels one covers.
  std::uint32_t use(const Material& material, Blend blend, const Clip& clip, double area = 0) {
    const bool large = std::abs(area) >= large_area;
    const Blend mixing = blend == Blend::add ? Blend::normal : blend;
    if (batches_.empty() || !join(batches_.back(), material, mixing, clip, large))
      start_batch(material, mixing, clip, large);
    return blend == Blend::add ? Instance::additive : 0;
  }

  /// Passes count from 1.
  void add_tile_pass(std::uint32_t number, const Clip& clip);

  /// Makes room for `count` instances, to be written from the pointer on and then committed.
  Instance* reserve(std::size_t count) {
    if (instance_count_ + count > instances_.size()) instances_.resize(instance_count_ + count);
    return instances_.data() + instance_count_;
  }
  void commit(const Instance* end) { instance_count_ = end - instances_.data(); }
  void add(const Instance& instance) {
    *reserve(1) = instance;
    ++instance_count_;
  }

  [[nodiscard]] std::span<const Instance> instances() const { return {instances_.data(), instance_count_}; }
  [[nodiscard]] std::span<const Instance> instances_of(std::size_t batch) const {
    return instances()
        .first(batch + 1 < batches_.size() ? batches_[batch + 1].first : instance_count_)
        .subspan(batches_[batch].first);
  }
  [[nodiscard]] std::span<const Texel> table() const { return table_; }
  /// The last may be empty.
  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

 private:
  /// A software rasteriser runs all of a shader's features for every pixel. From this many, a draw call apart costs
  /// less than features that a box does not use.
  static constexpr double large_area = 32768;

  static bool join(Batch& batch, const Material& material, Blend blend, const Clip& clip, bool large) {
    if (batch.blend != blend || batch.clip != clip) return false;
    const std::uint8_t features = batch.material.features | material.features;
    if (large && features != material.features) return false;
    if (batch.is_lean && features != batch.material.features) return false;
    if ((material.features & feature::texture) != 0) {
      if ((batch.material.features & feature::texture) != 0 && batch.material.sheet != material.sheet) return false;
      batch.material.sheet = material.sheet;
    }
    batch.material.features = features;
    batch.is_lean |= large;
    return true;
  }
  void start_batch(const Material& material, Blend blend, const Clip& clip, bool large);
  [[nodiscard]] std::uint64_t held() const {
    return instance_count_ * sizeof(Instance) + table_.size() * sizeof(Texel) +
           batches_.size() * drawing_cost::draw_call;
  }

  /// Its size is the most that any frame has needed, so that no frame clears it.
  std::vector<Instance> instances_;
  std::size_t instance_count_ = 0;
  std::vector<Texel> table_;
  std::vector<Batch> batches_;
  Hasher* content_ = nullptr;
  std::uint64_t spent_ = 0;
};

}  // namespace phame
