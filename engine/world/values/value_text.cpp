#include "world/values/value_text.hpp"

#include <algorithm>

#include "base/color.hpp"
#include "compile/program/names_to_values.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

class Writer {
 public:
  Writer(std::string& out, const World& world, const NumberFormat* format)
      : out_(out), world_(world), format_(format) {}

  void write(const Slot* value, Type type, std::uint32_t depth) {
    check_limit(depth, limits::value_depth);
    const TypeInfo& info = world_.program.types[type];
    switch (info.kind) {
      case Kind::builtin: write_builtin(value, type); break;
      case Kind::list: write_list(world_.heap.list(*value).items, info.element, depth); break;
      case Kind::map: write_map(world_.heap.map(*value), info.element, depth); break;
      case Kind::node: write_node(value->index()); break;
      case Kind::prefab: out_ += value->flag() ? world_.program.classes[value->integer()].name : "none"; break;
      default: write_fields(value, info, depth);
    }
    check_limit(out_.size(), limits::text_bytes);
  }

 private:
  void write_builtin(const Slot* value, Type type) {
    const Program& program = world_.program;
    if (type == Type::number) {
      format_ != nullptr ? append_number(out_, value->number, *format_) : append_number(out_, value->number);
    } else if (is_textual(type)) {
      out_ += world_.heap.text(*value);
    } else if (type == Type::frame) {
      write_builtin(value, value->is_marker() ? Type::text : Type::number);
    } else if (type == Type::boolean) {
      out_ += value->flag() ? "true" : "false";
    } else if (type == Type::color) {
      out_ += color_text(read_color(value));
    } else if (is_numeric(type)) {
      write_list({value, static_cast<std::size_t>(builtin_width(type))}, Type::number, 0);
    } else if (type == Type::geometry && !(value->number < shape_names.size())) {
      out_ += "custom";
    } else if (!enum_names(type).empty()) {
      out_ += enum_names(type)[value->integer()];
    } else if (type == Type::input) {
      out_ += input_name(program, value->integer());
    } else if (type == Type::texture && value->is(Tag::node)) {
      write_node(value->index());
    } else if (!value->flag()) {
      out_ += "none";
    } else {
      out_ += is_asset(type) ? program.asset_name(type, value->integer()) : program.types.name(type);
    }
  }

  void write_node(NodeId node) {
    const std::string_view name = node != 0 ? world_.heap.text(world_.nodes.look(node)[look_offset("name")]) : "none";
    out_ += name.empty() ? world_.class_of(node).name : name;
  }

  void write_list(std::span<const Slot> items, Type element, std::uint32_t depth) {
    const std::uint32_t width = world_.program.types[element].width;
    out_ += '[';
    for (std::size_t i = 0; i < items.size(); i += width) {
      if (i > 0) out_ += ", ";
      write(&items[i], element, depth + 1);
    }
    out_ += ']';
  }

  void write_entry(bool& first, std::string_view name, const Slot* value, Type type, std::uint32_t depth) {
    out_.append(first ? "" : ", ").append(name).append(": ");
    first = false;
    write(value, type, depth + 1);
  }

  void write_map(const MapObject& map, Type element, std::uint32_t depth) {
    const std::uint32_t width = world_.program.types[element].width;
    bool first = true;
    out_ += '{';
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
      if (!map.keys[i].is(Tag::unset))
        write_entry(first, world_.heap.text(map.keys[i]), &map.items[i * width], element, depth);
    }
    out_ += '}';
  }

  void write_fields(const Slot* value, const TypeInfo& info, std::uint32_t depth) {
    bool first = true;
    out_ += '{';
    for (const Field& field : info.fields) {
      if (!field.name.empty()) write_entry(first, field.name, value + field.offset, field.type, depth);
    }
    out_ += '}';
  }

  std::string& out_;
  const World& world_;
  const NumberFormat* format_;
};

}  // namespace

std::string number_text(double number) {
  std::string text;
  append_number(text, number);
  return text;
}

std::string value_text_or_start(const World& world, const Slot* value, Type type) {
  std::string text;
  try {
    append_value(text, world, value, type);
  } catch (const RunError&) {
    text += "…";
  }
  return text;
}

void append_value(std::string& out, const World& world, const Slot* value, Type type, const NumberFormat* format) {
  Writer(out, world, format).write(value, type, 0);
}

}  // namespace phame
