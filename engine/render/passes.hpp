#pragma once

#include <array>
#include <deque>
#include <span>
#include <vector>

#include "base/hasher.hpp"
#include "render/filters/filter_step.hpp"
#include "render/look_styles.hpp"

namespace phame {

/// A picture that is drawn off screen. Batches and other passes read it as a sheet. Its first row is its top one.
struct Pass {
  enum class Kind : std::uint8_t {
    /// Draws `list`.
    boxes,
    /// Runs `step` for every pixel.
    filter,
    /// Draws the frame's 3D scene number `scene`.
    scene,
  };
  /// How long its picture lasts.
  enum class Life : std::uint8_t {
    /// Until the last pass that reads it has been drawn.
    scratch,
    /// While each frame has a pass with the same `key`, which then is not drawn, and nor is anything that it reads.
    cached,
    /// The same, but it is a render texture's: it has mipmaps, repeats, and may be read by what it shows.
    texture,
  };

  Kind kind = Kind::boxes;
  Life life = Life::scratch;
  Pixels size{1, 1};
  /// The sheets of the passes that must be drawn first.
  std::vector<std::uint32_t> reads;
  /// Takes all else that its picture depends on.
  Hasher content;
  /// Sums up its size, content and reads. `Passes::finish` works it out.
  std::uint64_t key = 0;

  DrawList list;
  /// The list is in the pixels of a drawable of this size, of which the picture is the part from `corner`.
  Pixels drawable{1, 1};
  Pixels corner{0, 0};
  /// It starts with the stage's background, rather than clear.
  bool is_opaque = false;
  /// The render texture's `NodeStore::Record::serial`.
  std::uint64_t serial = 0;
  /// It starts with the render texture's last picture.
  bool accumulates = false;
  /// Changes whenever that picture is to be forgotten.
  std::uint64_t era = 0;

  FilterStep step;
  std::uint32_t scene = 0;
};

/// A frame's passes. They may be added in any order, and only those are drawn that the frame's own list comes to read.
///
///     const std::uint32_t sheet = passes.add(Pass::Kind::scene, size, Pass::Life::cached);
///     passes[sheet].content.add(...);
///     passes.read(sheet, another_sheet);
///     const Style style(box, style_flag::snapped, passes.cell(sheet));
class Passes {
 public:
  Passes(DrawList& list, LookStyles& looks) : list_(&list), looks_(&looks) {}

  void begin_frame(const WorldView& view, std::uint32_t atlas_generation);
  /// Returns its sheet. A reference to a pass is good for the frame. Throws a `RunError` past the limits.
  std::uint32_t add(Pass::Kind kind, Pixels size, Pass::Life life = Pass::Life::scratch);
  void resize(std::uint32_t sheet, Pixels size);
  /// Notes that a pass samples a sheet, of any kind.
  void read(std::uint32_t reader, std::uint32_t sheet);
  /// From one to the other, all that is painted goes into the pass's list. They may nest.
  void begin_list(std::uint32_t sheet);
  void end_list(std::uint32_t sheet);
  /// For `sheet`, the result of all the passes from `first` on. If an earlier pass has the same picture, those are
  /// dropped and its sheet is returned instead, so that nodes which look alike are one batch.
  std::uint32_t shared(std::uint32_t first, std::uint32_t sheet);
  void finish();

  [[nodiscard]] Pass& operator[](std::uint32_t sheet) { return all_[sheet - first_pass_sheet]; }
  [[nodiscard]] const Pass& operator[](std::uint32_t sheet) const { return all_[sheet - first_pass_sheet]; }
  [[nodiscard]] Cell cell(std::uint32_t sheet) const { return {.sheet = sheet, .size = (*this)[sheet].size}; }
  /// One past the last sheet.
  [[nodiscard]] std::uint32_t end() const { return first_pass_sheet + count_; }

 private:
  enum class Keyed : std::uint8_t { no, under_way, yes };

  std::uint64_t key_of(std::uint32_t sheet);

  DrawList* list_;
  LookStyles* looks_;
  const WorldView* view_ = nullptr;
  /// Those from `count_` on are kept for their storage.
  std::deque<Pass> all_;
  std::uint32_t count_ = 0;
  std::uint64_t pixels_ = 0;
  std::uint32_t atlas_generation_ = 0;
  std::vector<Keyed> keyed_;
  /// Results of this frame or an earlier one, by the low bits of their keys.
  std::array<std::uint32_t, 1024> results_{};
};

}  // namespace phame
