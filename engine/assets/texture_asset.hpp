#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/image_parts.hpp"

namespace phame {

struct TextureFrame {
  /// As in the file, with its extension if it has one. Empty for a plain image.
  std::string name;
  int page = 0;
  /// The pixels that it takes on its page, so with the sides swapped if it is rotated. It may have no size.
  ImageRegion region;
  /// It lies on the page a quarter turn clockwise.
  bool rotated = false;
  /// Where the region's top-left goes, once upright, in the untrimmed frame.
  int offset_x = 0;
  int offset_y = 0;
  /// The untrimmed size: that of a node that shows it. At least 1.
  int width = 0;
  int height = 0;
  /// 0 if the file gives none.
  int duration_ms = 0;
};

enum class PlayDirection : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

/// An animation that the file names: an Aseprite tag, one of TexturePacker's `animations`, or a grid's row.
struct FrameTag {
  std::string name;
  /// At least one.
  std::vector<std::uint32_t> frames;
  PlayDirection direction = PlayDirection::forward;
};

/// Whether the order of a texture's frames means anything. A packer's does not; Aseprite's and a grid's do.
enum class FrameOrder : std::uint8_t { as_packed, as_played };

/// What a `texture` is, to the simulation and to the renderer: frames on pages. A plain image is one frame that fills
/// one page. See load_texture.hpp for where they come from and animation.hpp for playing them.
///
///   const std::optional<std::uint32_t> index = texture.find_frame("run_2");
///   if (!index) fail(texture.suggest_frame("run_2"));
///   const TextureFrame& frame = texture.frames()[*index];  // The simulation needs only `width` and `height`.
///   const ImageRegion part = drawn_part(frame);            // The quad to draw, in the frame's own pixels.
///   const Image pixels = texture.cut(frame, part);         // Given mipmaps of its own, it cannot bleed.
class TextureAsset {
 public:
  /// Of no use but to be assigned to.
  TextureAsset() = default;
  explicit TextureAsset(Image image);
  /// There is at least one frame, and each lies within its page.
  TextureAsset(std::vector<Image> pages, std::vector<TextureFrame> frames, std::vector<FrameTag> tags,
               FrameOrder order);

  [[nodiscard]] const std::vector<Image>& pages() const { return pages_; }
  /// In the file's order (Aseprite's by number), or for a grid row by row. `frame: 3` is an index into these.
  [[nodiscard]] const std::vector<TextureFrame>& frames() const { return frames_; }
  [[nodiscard]] const std::vector<FrameTag>& tags() const { return tags_; }
  [[nodiscard]] FrameOrder order() const { return order_; }
  /// Every frame's index, in the natural order of their names without extensions.
  [[nodiscard]] std::span<const std::uint32_t> by_name() const { return by_name_; }

  /// The file extension may be left out or added. Of frames with one name, the first. It does not allocate.
  [[nodiscard]] std::optional<std::uint32_t> find_frame(std::string_view name) const;
  /// In natural order, without extensions.
  [[nodiscard]] std::vector<std::string> frame_names() const;
  /// The fix for a name that `find_frame` does not know: "did you mean 'run_2'?", else some of the names there are.
  [[nodiscard]] std::string suggest_frame(std::string_view name) const;

  /// The frame upright and untrimmed, with nothing of its neighbours.
  [[nodiscard]] Image cut(const TextureFrame& frame) const;
  /// Just `part` of that.
  [[nodiscard]] Image cut(const TextureFrame& frame, ImageRegion part) const;

 private:
  std::vector<Image> pages_;
  std::vector<TextureFrame> frames_;
  std::vector<FrameTag> tags_;
  std::vector<std::uint32_t> by_name_;
  FrameOrder order_ = FrameOrder::as_played;
};

/// The part of the untrimmed frame that its page holds. A careless exporter's may stick out of the frame.
ImageRegion kept_part(const TextureFrame& frame);

/// The part of the untrimmed frame that is worth drawing, never empty. Trimmed sides keep one transparent pixel, so
/// that they fade when magnified just as the source image does.
ImageRegion drawn_part(const TextureFrame& frame);

}  // namespace phame
