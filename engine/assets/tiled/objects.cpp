#include "assets/tiled/objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "base/maths.hpp"
#include "base/utf8.hpp"

namespace phame::tiled {
namespace {

Vec2 turned(Vec2 vector, double angle) {
  if (angle == 0) return vector;
  return vector.x * Vec2(maths::cos(angle), maths::sin(angle)) + vector.y * Vec2(-maths::sin(angle), maths::cos(angle));
}

std::vector<Vec2> points_of(const Element& shape) {
  std::vector<Vec2> points;
  std::istringstream pairs(shape.text("points", ""));
  for (std::string pair; pairs >> pair;) {
    const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
    const std::optional<double> x = parse_number(pair.substr(0, comma));
    const std::optional<double> y = parse_number(pair.substr(comma + 1));
    if (!x || !y) shape.fail("points", fmt::format("expected a point such as 3,4, not '{:.40}'", pair));
    points.emplace_back(*x, *y);
  }
  return points;
}

TextArt text_of(const Element& text) {
  if (find_invalid_utf8(text.content) != std::string::npos) text.fail("", "this text is not UTF-8");
  const int across = text.word("halign", {"left", "center", "right", "justify"}) % 3;
  return {.text = text.content,
          .font_size = text.number("pixelsize", 16),
          .color = text.color("color").value_or(Color(0, 0, 0, 1)),
          .wraps = text.flag("wrap"),
          .alignment = Vec2(across, text.word("valign", {"top", "center", "bottom"})) / 2.0,
          .bold = text.flag("bold")};
}

const Element* shape_in(const Element& object) {
  const auto found = std::ranges::find_if(object.children, [](const Element& child) {
    constexpr auto shapes =
        std::to_array<std::string_view>({"polygon", "polyline", "ellipse", "capsule", "point", "text"});
    return std::ranges::find(shapes, child.tag) != shapes.end();
  });
  return found != object.children.end() ? &*found : nullptr;
}

}  // namespace

class ObjectReader::Parts {
 public:
  /// `base` is `own` where there is no template.
  Parts(const Element& own, const Element& base) : own_(&own), base_(&base) {}

  [[nodiscard]] const Element& own() const { return *own_; }
  /// The one that gives an attribute.
  [[nodiscard]] const Element& with(std::string_view name) const {
    return own_->text(name, "").empty() ? *base_ : *own_;
  }
  [[nodiscard]] double number(std::string_view name, double otherwise = 0) const {
    return with(name).number(name, otherwise);
  }
  [[nodiscard]] const Element* shape() const { return shape_in(shape_in(*own_) != nullptr ? *own_ : *base_); }
  [[nodiscard]] std::string class_name() const { return (own_->class_name().empty() ? base_ : own_)->class_name(); }

 private:
  const Element* own_;
  const Element* base_;
};

ObjectReader::Template::Template(const Element& user, Tilesets& tilesets)
    : file(user.path("template"), "template", user.place_of("template")), ranges(tilesets.read_all(file.root())) {
  if (file.root().child("object") == nullptr) file.root().fail("", "this template has no 'object'");
}

std::vector<ObjectArt> ObjectReader::read_layer(const Element& layer, const LayerState& state,
                                                std::vector<Object>& objects) {
  std::vector<std::pair<double, ObjectArt>> by_height;
  for (const Element& element : layer.children) {
    if (element.tag != "object") continue;
    Object& object = objects.emplace_back(Object{.place = element.place, .layer = state});
    if (std::optional<ObjectArt> art = read(element, object)) {
      art->index = static_cast<std::uint32_t>(objects.size() - 1);
      by_height.emplace_back(element.number("y", 0), std::move(*art));
    }
  }
  if (layer.word("draworder", {"topdown", "index"}) == 0) {
    std::ranges::stable_sort(by_height, {}, [](const auto& entry) { return entry.first; });
  }
  std::vector<ObjectArt> pictures;
  pictures.reserve(by_height.size());
  for (auto& entry : by_height) pictures.push_back(std::move(entry.second));
  return pictures;
}

std::optional<ObjectArt> ObjectReader::read(const Element& element, Object& object) {
  const Template* from = nullptr;
  if (element.has("template"))
    from = &templates_.try_emplace(element.path("template"), element, *tilesets_).first->second;
  const Element& base = from != nullptr ? *from->file.root().child("object") : element;
  const Parts parts(element, base);
  object.id = element.whole("id", 0, INT32_MAX, 0);
  object.name = parts.with("name").text("name", "");
  object.class_name = parts.class_name();
  object.size = {parts.number("width"), parts.number("height")};
  object.rotation = parts.number("rotation") * (maths::pi / 180);
  object.visible = parts.with("visible").flag("visible", true);
  object.solidity = object.layer.solidity;
  const Element* shape = parts.shape();
  object.is_box = shape == nullptr;

  std::optional<std::variant<FlippedTile, TextArt>> shows;
  std::optional<Vec2> alignment;
  if (parts.number("gid") != 0) {
    const FlippedTile tile = take_tile(parts.with("gid"), element.has("gid") ? *ranges_ : from->ranges, object);
    const Vec2 usual(layout_->orientation == Orientation::isometric ? 0.5 : 0, 1);
    alignment = tilesets_->tiles()[tile.tile].alignment.value_or(usual);
    shows = tile;
  } else if (shape != nullptr && shape->tag == "text") {
    alignment = Vec2(0);
    shows = text_of(*shape);
  }
  if (from != nullptr) read_properties(base, object.properties);
  read_properties(element, object.properties);
  object.solidity = solidity_of(object.properties, object.solidity);
  place(parts, alignment, object);
  if (!shows) return std::nullopt;
  return ObjectArt{0, object.corner, object.size, object.rotation, parts.number("opacity", 1), object.visible, *shows};
}

FlippedTile ObjectReader::take_tile(const Element& element, const GidRanges& ranges, Object& object) const {
  const auto gid = static_cast<Gid>(element.whole("gid", 0, UINT32_MAX));
  const std::optional<FlippedTile> found = tilesets_->find(ranges, gid);
  if (!found) fail_gid(gid, element.place_of("gid"));
  const Tile& tile = tilesets_->tiles()[found->tile];
  if (object.class_name.empty() && tile.has_class) object.class_name = tile.name;
  object.properties = tile.properties;
  for (Property& property : object.properties) property.from_tile = true;
  object.flips = found->flips;
  for (int axis = 0; axis < 2; ++axis) {
    if (object.size[axis] == 0) object.size[axis] = (*art_)[found->tile].picture.size()[axis];
  }
  return *found;
}

void ObjectReader::place(const Parts& parts, std::optional<Vec2> picture_alignment, Object& object) const {
  const Element& own = parts.own();
  const Vec2 position = zero_ + object.layer.offset + projected({own.number("x", 0), own.number("y", 0)});
  Vec2 top_left = -picture_alignment.value_or(Vec2(0)) * object.size;
  if (!picture_alignment && layout_->orientation == Orientation::isometric) {
    // The box around its diamond.
    top_left.x = projected({0, object.size.y}).x;
    object.size = {projected({object.size.x, 0}).x - top_left.x, projected(object.size).y};
  }
  object.corner = position + turned(top_left, object.rotation);
  if (const Element* shape = parts.shape()) object.points = points_of(*shape);
  for (Vec2& point : object.points) point = position + turned(projected(point), object.rotation);
  if (object.points.empty()) object.points = {object.corner};
}

Vec2 ObjectReader::projected(Vec2 vector) const {
  if (layout_->orientation != Orientation::isometric) return vector;
  return Vec2((vector.x - vector.y) * layout_->tile_size.x / layout_->tile_size.y, vector.x + vector.y) / 2.0;
}

}  // namespace phame::tiled
