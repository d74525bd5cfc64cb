#include "schema/node_defaults.hpp"

namespace phame {
namespace {

PropertyValues make_defaults(NodeKind kind) {
  PropertyValues values;
  values.look.resize(look_size(kind));
  for_each_property(kind, [&values](PlacedProperty property) {
    const Property& row = *property.row;
    if (row.storage == Storage::computed) return;
    Slot* slots = (row.storage == Storage::column ? values.columns.data() : values.look.data()) + property.offset;
    for (int i = 0; i < builtin_width(row.type); ++i) {
      slots[i] = row.storage == Storage::optional ? Slot::marker(Tag::unset) : Slot{row.initial[i]};
    }
  });
  values.look[look_offset("origin")] = values.look[look_offset("origin") + 1] = {node_type(kind).origin};
  return values;
}

}  // namespace

const PropertyValues& default_properties(NodeKind kind) {
  static const auto all = [] {
    std::array<PropertyValues, node_types.size()> made;
    for (std::size_t i = 0; i < made.size(); ++i) made[i] = make_defaults(static_cast<NodeKind>(i));
    return made;
  }();
  return all[static_cast<std::size_t>(kind)];
}

}  // namespace phame
