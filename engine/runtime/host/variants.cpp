#include "runtime/host/variants.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "world/saving/value_writer.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

class NamingWriter final : public ValueWriter {
 public:
  explicit NamingWriter(const World& world) : ValueWriter(world, *world.scene), named_in_(world) {}

 private:
  JsonValue write_node(NodeId node) override {
    if (node == named_in_.stage) return stored::text("stage");
    return stored::text(named_in_.heap.text(named_in_.nodes.look(node)[look_offset("name")]));
  }

  const World& named_in_;
};

/// The type tells a number that is not finite from the text that stands for it.
Variant from_json(const JsonValue& value, Type type, const Types& types) {
  const TypeInfo& info = types[type];
  if (value.kind == JsonValue::Kind::array) {
    std::vector<Variant> items;
    items.reserve(value.items.size());
    const Type item_type = info.is_collection() ? info.element : Type::number;
    for (const JsonValue& item : value.items) items.push_back(from_json(item, item_type, types));
    return items;
  }
  if (value.kind == JsonValue::Kind::object) {
    Variant map = std::map<std::string, Variant>();
    for (const JsonValue& item : value.items) {
      const Field* field = info.field(item.key);
      // That leaves out an event's serial number.
      if (field != nullptr || !info.has_fields())
        map.add(item.key, from_json(item, field != nullptr ? field->type : info.element, types));
    }
    return map;
  }
  if (value.kind == JsonValue::Kind::null) return {};
  if (value.kind == JsonValue::Kind::boolean) return stored::as_flag(value);
  if (value.kind == JsonValue::Kind::text && type != Type::number) return value.text;
  return stored::as_number(value);
}

JsonValue json_of(const Variant& value) {
  using Kind = Variant::Kind;
  if (value.kind() == Kind::none) return {};
  if (value.kind() == Kind::boolean) return stored::flag(value.as<bool>());
  if (value.kind() == Kind::number) return stored::number(value.as<double>());
  if (value.kind() == Kind::text) return stored::text(value.as<std::string_view>());
  const bool is_map = value.kind() == Kind::map;
  JsonValue all = is_map ? stored::object() : stored::list();
  for (std::size_t i = 0; i < value.items().size(); ++i)
    stored::add(all, is_map ? std::string_view(value.keys()[i]) : "", json_of(value.items()[i]));
  return all;
}

}  // namespace

JsonValue named_json(std::string_view name, const Variant& value) {
  JsonValue json = json_of(value);
  json.key = name;
  return json;
}

Variant to_variant(const World& world, const Slot* value, Type type) {
  if (type == Type::number) return value->number;
  return from_json(NamingWriter(world).write(value, type), type, world.program.types);
}

std::string with_fix(const std::string& message, const std::string& fix) {
  return fix.empty() ? message : fmt::format("{}; {}", message, fix);
}

const Variant& Variant::operator[](std::string_view key) const {
  const auto found = std::ranges::find(keys_, key);
  if (found == keys_.end()) fail(fmt::format("a map with the key '{}'", key));
  return items_[found - keys_.begin()];
}

void Variant::add(std::string key, Variant item) {
  if (kind_ == Kind::none) kind_ = Kind::map;
  expect(Kind::map, "a map");
  keys_.push_back(std::move(key));
  items_.push_back(std::move(item));
}

std::string Variant::to_string() const { return stored::to_text(json_of(*this)); }

bool Variant::operator==(const Variant& other) const = default;

double Variant::part(std::size_t index, std::size_t count, std::string_view expected) const {
  if (kind_ != Kind::list || items_.size() != count) fail(expected);
  return items_[index].as<double>();
}

void Variant::fail(std::string_view expected) const {
  throw std::invalid_argument(fmt::format("expected {}, found {:.80}", expected, to_string()));
}

}  // namespace phame
