#include <fmt/core.h>

#include <algorithm>

#include "assets/json.hpp"
#include "assets/tiled/element.hpp"

namespace phame::tiled {
namespace {

using Kind = JsonValue::Kind;

/// The quote that closes the text opened at `open`.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  for (std::size_t at = text.find('"', open + 1); at != npos; at = text.find('"', at + 1)) {
    if ((at - text.find_last_not_of('\\', at - 1)) % 2 == 1) return at;
  }
  return npos;
}

/// The first `mark` from `at` on that is not in a comment.
std::size_t find_past_comments(std::string_view text, char mark, std::size_t at) {
  std::size_t found = text.find(mark, at);
  while (found != npos && (at = text.substr(0, found).find('/', at)) != npos) {
    at = std::max(at + 1, skip_json_space(text, at));
    if (at > found) found = text.find(mark, at);
  }
  return found;
}

/// Leaves `"data": [[N]]`, which nothing that Tiled writes looks like.
void lift_json_cells(std::string_view text, Outline& outline) {
  const auto next = [text](std::size_t at) { return std::min(skip_json_space(text, at), text.size() - 1); };
  for (std::size_t at = 0; (at = find_past_comments(text, '"', at)) != npos; ++at) {
    const bool is_data = text.substr(at).starts_with("\"data\"");
    at = closing_quote(text, at);
    if (at == npos) return;
    if (!is_data || text[next(at + 1)] != ':') continue;
    const std::size_t open = next(next(at + 1) + 1);
    const bool is_list = text[open] == '[' && text[next(open + 1)] != '{';
    const std::size_t close = is_list             ? find_past_comments(text, ']', open)
                              : text[open] == '"' ? closing_quote(text, open)
                                                  : npos;
    if (close == npos) continue;
    outline.lift(open, close + 1, "[[", "]]");
    at = close;
  }
}

class Converter {
 public:
  Converter(std::shared_ptr<const Source> source, const Outline& outline)
      : source_(std::move(source)), outline_(&outline) {}

  [[nodiscard]] Element convert(const JsonValue& value, std::string tag) const {
    Element element = start(value, std::move(tag));
    if (value.kind != Kind::object) throw Fault{element.place, fmt::format("a {} must be a JSON object", element.tag)};
    for (const JsonValue& member : value.items) {
      if (member.kind == Kind::array || member.kind == Kind::object) {
        add_children(member, element);
      } else if (member.kind != Kind::null) {
        element.attributes.push_back({member.key, text_of(member), member.line});
      }
    }
    if (element.tag == "layer") add_data(value, element);
    if (element.tag == "chunk") element.cells = cells_of(value.find("data"));
    if (element.tag == "text") element.content = element.text("text", "");
    if (element.tag == "object") {
      for (const char* shape : {"point", "ellipse", "capsule"}) {
        if (element.flag(shape)) element.children.push_back(start(value, shape));
      }
    }
    if (const JsonValue* image = value.find("image"); image != nullptr && !image->text.empty()) {
      element.children.push_back({"image", {source_, image->line}, {{"source", image->text, image->line}}});
      element.children.back().attributes.push_back({"trans", element.text("transparentcolor", ""), image->line});
    }
    return element;
  }

 private:
  [[nodiscard]] Element start(const JsonValue& value, std::string tag) const {
    return {std::move(tag), {source_, value.line}};
  }

  /// Without its brackets or quotes.
  [[nodiscard]] std::string_view cells_of(const JsonValue* data) const {
    if (data == nullptr || data->items.empty() || data->items[0].items.empty()) return {};
    const std::string_view whole = outline_->lifted(data->items[0].items[0].number);
    return whole.empty() ? whole : whole.substr(1, whole.size() - 2);
  }

  [[nodiscard]] std::string text_of(const JsonValue& value) const {
    if (value.kind == Kind::boolean) return value.number != 0 ? "true" : "false";
    if (value.kind == Kind::number) return fmt::format("{}", value.number);
    // An author's own property that happens to be called `data`.
    if (value.kind == Kind::array) return parse_json(fmt::format("\"{}\"", cells_of(&value))).root.text;
    return value.text;
  }

  void add_each(const JsonValue& list, const char* tag, Element& parent) const {
    for (const JsonValue& item : list.items) {
      parent.children.push_back(convert(item, tag));
      // Before Tiled 1.2, tiles were listed under their ids.
      if (list.kind == Kind::object) parent.children.back().attributes.push_back({"id", item.key, item.line});
    }
  }

  void add_children(const JsonValue& member, Element& parent) const {
    const std::string& key = member.key;
    if (key == "tilesets") add_each(member, "tileset", parent);
    if (key == "tiles") add_each(member, "tile", parent);
    if (key == "objects") add_each(member, "object", parent);
    if (key == "animation") add_each(member, "frame", parent.children.emplace_back(start(member, key)));
    if (key == "properties") parent.children.push_back(properties(member));
    if (key == "tileoffset" || key == "text" || key == "object" || key == "tileset") {
      parent.children.push_back(convert(member, key));
    }
    if (key == "polygon" || key == "polyline") parent.children.push_back(line(member));
    for (const JsonValue& item : member.items) {
      if (key == "layers") parent.children.push_back(convert(item, layer_tag(item)));
      if (key == "tileproperties") {
        parent.children.push_back({"tile", {source_, item.line}, {{"id", item.key, item.line}}, {properties(item)}});
      }
    }
  }

  [[nodiscard]] std::string layer_tag(const JsonValue& layer) const {
    const JsonValue* type = layer.find("type");
    std::string word = type != nullptr ? type->text : "";
    if (word == "objectgroup" || word == "imagelayer" || word == "group") return word;
    if (word == "tilelayer") return "layer";
    throw Fault{{source_, (type != nullptr ? *type : layer).line},
                "a layer's 'type' is tilelayer, objectgroup, imagelayer or group"};
  }

  [[nodiscard]] Element line(const JsonValue& points) const {
    std::string text;
    for (const JsonValue& item : points.items) {
      const Element point = convert(item, "point");
      text += fmt::format("{},{} ", point.number("x"), point.number("y"));
    }
    return {points.key, {source_, points.line}, {{"points", text, points.line}}};
  }

  void add_data(const JsonValue& layer, Element& element) const {
    const JsonValue* chunks = layer.find("chunks");
    const JsonValue* cells = layer.find("data");
    if (chunks == nullptr && cells == nullptr) return;
    Element data = start(cells != nullptr ? *cells : *chunks, "data");
    data.attributes = {{"encoding", element.text("encoding", "csv"), element.place_of("encoding").line},
                       {"compression", element.text("compression", ""), element.place_of("compression").line}};
    data.cells = cells_of(cells);
    if (chunks != nullptr) add_each(*chunks, "chunk", data);
    element.children.push_back(std::move(data));
  }

  /// A list of names, types and values; or a mapping, in a value of a class and before Tiled 1.2.
  [[nodiscard]] Element properties(const JsonValue& all) const {
    Element element = start(all, "properties");
    for (const JsonValue& item : all.items) {
      const bool listed = all.kind == Kind::array;
      Element& property = element.children.emplace_back(listed ? convert(item, "property") : start(item, "property"));
      const JsonValue* value = listed ? item.find("value") : &item;
      if (!listed) property.attributes = {{"name", item.key, item.line}, {"value", text_of(item), item.line}};
      if (value == nullptr || value->kind != Kind::object) continue;
      property.attributes.push_back({"type", "class", item.line});
      property.children.push_back(properties(*value));
    }
    return element;
  }

  std::shared_ptr<const Source> source_;
  const Outline* outline_;
};

}  // namespace

Element read_json(const std::filesystem::path& path, std::string_view text, std::string_view tag) {
  Outline outline(text);
  lift_json_cells(text, outline);
  const std::shared_ptr<const Source> source = outline.finish(path);
  const ParsedJson parsed = parse_json(source->text);
  if (!parsed.problem.empty()) throw Fault{{source, parsed.problem_line}, parsed.problem};
  const JsonValue* type = parsed.root.find("type");
  return Converter(source, outline).convert(parsed.root, type != nullptr ? type->text : std::string(tag));
}

}  // namespace phame::tiled
