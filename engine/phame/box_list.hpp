#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "phame/image.hpp"
#include "phame/ports.hpp"

namespace phame {

struct Area {
  Point corner;
  Point size;

  bool operator==(const Area&) const = default;
};

/// Pixels that boxes show parts of: the atlas of images, glyphs and polygons' edges, or one large image.
struct Sheet {
  Image image;
  /// It changes whenever the pixels do, so that a renderer knows when to copy them again.
  std::uint64_t version = 0;
};

/// Everything in 2D is drawn as these: shapes, images, glyphs, tiles and particles.
struct DrawnBox {
  /// From its own units to the drawable's pixels: x' = [0] x + [2] y + [4], and y' = [1] x + [3] y + [5].
  std::array<double, 6> transform{};
  Area area{};
  double corner_radius = 0;
  bool is_ellipse = false;
  /// Its edges are not to be smoothed while it is upright, since they may meet another's.
  bool is_crisp = false;

  /// Its fill, or what the sheet's pixels are multiplied by.
  Rgba color{};
  /// A gradient runs from `color` to this, between two points that are given as fractions of the area.
  Rgba color_to{};
  Point gradient_from{};
  Point gradient_to{};
  /// It lies within the edge.
  double stroke = 0;
  Rgba stroke_color{};
  /// Of fill and stroke together.
  double alpha = 1;

  /// Null for a plain shape.
  const Sheet* sheet = nullptr;
  /// In the sheet's pixels. Where it reaches past them, they repeat.
  Area source{};
  bool is_pixel_art = false;

  /// As in scenes: `normal`, `add`, `multiply`, `screen` or `erase`.
  std::string_view blend{};
  /// In the drawable's pixels. For a clip that is turned, it is the bounds.
  Area clip{};
};

/// A frame's draw list as plain data, for renderers other than `GlRenderer`. It leaves out what only shaders can do:
/// nodes are drawn without their filters, and 3D scenes and render textures not at all.
class BoxList {
 public:
  BoxList();
  ~BoxList();
  BoxList(const BoxList&) = delete;
  BoxList& operator=(const BoxList&) = delete;

  /// What the others give is good until the next call.
  void build(const Frame& frame);
  /// As `RendererPort::forget`.
  void forget();

  [[nodiscard]] const Viewport& viewport() const;
  /// Both are opaque. One fills the stage's rectangle, and the other the rest of the drawable.
  [[nodiscard]] Rgba background() const;
  [[nodiscard]] Rgba bar_color() const;
  /// In the order of drawing.
  [[nodiscard]] std::span<const DrawnBox> boxes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
