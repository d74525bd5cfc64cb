#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "assets/atlas/atlas_listing.hpp"
#include "assets/frame_names.hpp"
#include "assets/json.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;
using Kind = JsonValue::Kind;

/// Aseprite's tags count frames in the order of a hash's keys, which a formatter may have sorted as text. Timed frames
/// whose names differ only in a last number can be put back.
void restore_numbered_order(std::span<AtlasListing::Frame> frames) {
  const auto stem = [](const AtlasListing::Frame& listed) { return without_extension(listed.frame.name); };
  const auto title = [&](const AtlasListing::Frame& listed) {
    return stem(listed).substr(0, stem(listed).find_last_not_of(decimal_digits) + 1);
  };
  const auto in_series = [&](const AtlasListing::Frame& listed) {
    return listed.frame.duration_ms > 0 && title(listed) == title(frames[0]);
  };
  if (std::ranges::all_of(frames, in_series)) std::ranges::stable_sort(frames, naturally_before, stem);
}

/// TexturePacker's JSON, and Aseprite's, which adds durations and tags to it.
class JsonAtlasReader {
 public:
  JsonAtlasReader(const fs::path& file, AtlasListing& listing)
      : file_(&file), listing_(&listing), first_frame_(listing.frames.size()) {}

  std::vector<std::string> read(const JsonValue& root) {
    const JsonValue* meta = root.find("meta");
    if (root.find("frames") != nullptr) {
      read_page(root, meta == nullptr ? nullptr : meta->find("image"));
    } else if (const JsonValue* pages = root.find("textures")) {
      for (const JsonValue& page : as(*pages, Kind::array).items) read_page(page, page.find("image"));
    } else {
      fail(root, "it is not a TexturePacker or Aseprite atlas: it has no 'frames'");
    }
    if (const JsonValue* animations = root.find("animations")) {
      for (const JsonValue& animation : as(*animations, Kind::object).items)
        listing_->sequences.push_back({*file_, animation.line, animation.key, texts(animation)});
    }
    if (meta == nullptr) return {};
    if (const JsonValue* tags = meta->find("frameTags")) {
      for (const JsonValue& tag : as(*tags, Kind::array).items) read_tag(tag);
    }
    const JsonValue* related = meta->find("related_multi_packs");
    return related == nullptr ? std::vector<std::string>() : texts(*related);
  }

 private:
  void read_page(const JsonValue& page, const JsonValue* image) {
    const JsonValue& frames = member(page, "frames");
    const bool hash = frames.kind == Kind::object;
    for (const JsonValue& frame : hash ? frames.items : as(frames, Kind::array).items)
      read_frame(frame, hash ? frame.key : as(member(frame, "filename"), Kind::text).text);
    if (hash) restore_numbered_order(std::span(listing_->frames).last(frames.items.size()));
    listing_->pages.push_back(
        {*file_, image == nullptr ? 0 : image->line, image == nullptr ? "" : as(*image, Kind::text).text});
  }

  void read_frame(const JsonValue& entry, const std::string& name) {
    // Unlike Sparrow's, this size is the upright one.
    const JsonValue& box = member(entry, "frame");
    const int width = number(box, "w");
    const int height = number(box, "h");
    const JsonValue* turn = entry.find("rotated");
    const bool rotated = turn != nullptr && as(*turn, Kind::boolean).number != 0;
    TextureFrame frame{
        .name = name,
        .page = static_cast<int>(listing_->pages.size()),
        .region = {number(box, "x"), number(box, "y"), rotated ? height : width, rotated ? width : height},
        .rotated = rotated,
        .width = width,
        .height = height};
    if (const JsonValue* size = entry.find("sourceSize")) {
      frame.width = number(*size, "w");
      frame.height = number(*size, "h");
      // Some tools repeat the frame's place on the page here when nothing is trimmed.
      const JsonValue* place = entry.find("spriteSourceSize");
      if (place != nullptr && (frame.width != width || frame.height != height)) {
        frame.offset_x = number(*place, "x");
        frame.offset_y = number(*place, "y");
      }
    }
    if (entry.find("duration") != nullptr) frame.duration_ms = number(entry, "duration");
    if (frame.duration_ms < 0) fail(entry, fmt::format("the frame '{}' has a negative duration", name));
    listing_->frames.push_back({std::move(frame), entry.line});
  }

  void read_tag(const JsonValue& entry) {
    FrameTag tag{as(member(entry, "name"), Kind::text).text, {}, direction(entry.find("direction"))};
    const int from = number(entry, "from");
    const int to = number(entry, "to");
    const auto count = static_cast<int>(listing_->frames.size() - first_frame_);
    if (from < 0 || from > to || to >= count) {
      fail(entry, fmt::format("the tag '{}' runs from frame {} to {}, but the frames are 0 to {}; export every frame, "
                              "without 'Ignore Empty'",
                              tag.name, from, to, count - 1));
    }
    tagged_frames_ += to - from + 1;
    if (tagged_frames_ > limits::tagged_frames.most)
      fail(entry, fmt::format("the tags hold more than the limit of {} frames", limits::tagged_frames.most));
    for (int index = from; index <= to; ++index) tag.frames.push_back(first_frame_ + index);
    listing_->tags.push_back(std::move(tag));
  }

  [[nodiscard]] PlayDirection direction(const JsonValue* value) const {
    if (value == nullptr || as(*value, Kind::text).text == "forward") return PlayDirection::forward;
    if (value->text == "reverse") return PlayDirection::reverse;
    if (value->text == "pingpong") return PlayDirection::ping_pong;
    if (value->text == "pingpong_reverse") return PlayDirection::ping_pong_reverse;
    fail(*value, fmt::format("the direction '{}' is not forward, reverse, pingpong or pingpong_reverse", value->text));
  }

  [[noreturn]] void fail(const JsonValue& at, const std::string& cause) const {
    throw TextureFault(*file_, at.line, cause);
  }

  static std::string title(const JsonValue& value) { return value.key.empty() ? "this entry" : "'" + value.key + "'"; }

  [[nodiscard]] const JsonValue& as(const JsonValue& value, Kind kind) const {
    static constexpr std::array names{"null", "true or false", "a number", "text", "an array", "an object"};
    if (value.kind != kind) fail(value, fmt::format("{} must be {}", title(value), names[static_cast<int>(kind)]));
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is always part of the tree
    return value;
  }

  [[nodiscard]] const JsonValue& member(const JsonValue& object, std::string_view key) const {
    const JsonValue* value = as(object, Kind::object).find(key);
    if (value == nullptr) fail(object, fmt::format("{} has no '{}'", title(object), key));
    return *value;
  }

  [[nodiscard]] int number(const JsonValue& object, std::string_view key) const {
    const JsonValue& value = as(member(object, key), Kind::number);
    const std::optional<int> whole = atlas_number(value.number);
    if (!whole) fail(value, fmt::format("'{}' is out of range", key));
    return *whole;
  }

  [[nodiscard]] std::vector<std::string> texts(const JsonValue& array) const {
    std::vector<std::string> result;
    for (const JsonValue& item : as(array, Kind::array).items) result.push_back(as(item, Kind::text).text);
    return result;
  }

  const fs::path* file_;
  AtlasListing* listing_;
  std::size_t first_frame_;
  std::size_t tagged_frames_ = 0;
};

}  // namespace

std::vector<std::string> list_json_atlas(const fs::path& file, const std::string& text, AtlasListing& listing) {
  const ParsedJson json = parse_json(text);
  if (!json.problem.empty()) throw TextureFault(file, json.problem_line, json.problem);
  return JsonAtlasReader(file, listing).read(json.root);
}

}  // namespace phame
