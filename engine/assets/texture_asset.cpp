#include "assets/texture_asset.hpp"

#include <algorithm>
#include <numeric>

#include "assets/frame_names.hpp"

namespace phame {
namespace {

TextureFrame whole_frame(const Image& image) {
  return {.name = {}, .region = {0, 0, image.width, image.height}, .width = image.width, .height = image.height};
}

}  // namespace

TextureAsset::TextureAsset(Image image) : frames_{whole_frame(image)}, by_name_{0} {
  pages_.push_back(std::move(image));
}

TextureAsset::TextureAsset(std::vector<Image> pages, std::vector<TextureFrame> frames, std::vector<FrameTag> tags,
                           FrameOrder order)
    : pages_(std::move(pages)),
      frames_(std::move(frames)),
      tags_(std::move(tags)),
      by_name_(frames_.size()),
      order_(order) {
  std::iota(by_name_.begin(), by_name_.end(), 0);
  std::ranges::stable_sort(by_name_, naturally_before,
                           [&](std::uint32_t index) { return without_extension(frames_[index].name); });
}

std::optional<std::uint32_t> TextureAsset::find_frame(std::string_view name) const {
  const auto first_with = [&](std::string_view stem, std::optional<std::string_view> whole) {
    const auto stem_of = [&](std::uint32_t index) { return without_extension(frames_[index].name); };
    auto at = std::ranges::lower_bound(by_name_, stem, naturally_before, stem_of);
    for (; at != by_name_.end() && stem_of(*at) == stem; ++at) {
      if (!whole || frames_[*at].name == *whole) return std::optional(*at);
    }
    return std::optional<std::uint32_t>();
  };
  const std::string_view stem = without_extension(name);
  if (const auto exact = first_with(stem, name)) return exact;
  if (const auto longer = first_with(name, std::nullopt)) return longer;
  return first_with(stem, stem);
}

std::vector<std::string> TextureAsset::frame_names() const {
  std::vector<std::string> names;
  for (const std::uint32_t index : by_name_) {
    if (!frames_[index].name.empty()) names.emplace_back(without_extension(frames_[index].name));
  }
  return names;
}

std::string TextureAsset::suggest_frame(std::string_view name) const {
  const std::vector<std::string> names = frame_names();
  if (names.empty()) return "it is a plain image, with no named frames";
  return suggest_name(without_extension(name), names, "frames");
}

Image TextureAsset::cut(const TextureFrame& frame) const { return cut(frame, {0, 0, frame.width, frame.height}); }

Image TextureAsset::cut(const TextureFrame& frame, ImageRegion part) const {
  Image upright = turned(cropped(pages_[frame.page], frame.region), frame.rotated ? Turn::anticlockwise : Turn::none);
  if (part == kept_part(frame)) return upright;
  Image result = blank_image(part.width, part.height);
  paste(upright, result, frame.offset_x - part.x, frame.offset_y - part.y);
  return result;
}

ImageRegion kept_part(const TextureFrame& frame) {
  const int width = frame.rotated ? frame.region.height : frame.region.width;
  const int height = frame.rotated ? frame.region.width : frame.region.height;
  return {frame.offset_x, frame.offset_y, width, height};
}

ImageRegion drawn_part(const TextureFrame& frame) {
  const auto [x, y, width, height] = kept_part(frame);
  const int left = std::clamp(x - 1, 0, frame.width - 1);
  const int top = std::clamp(y - 1, 0, frame.height - 1);
  const int right = std::clamp(x + width + 1, left + 1, frame.width);
  const int bottom = std::clamp(y + height + 1, top + 1, frame.height);
  return {left, top, right - left, bottom - top};
}

}  // namespace phame
