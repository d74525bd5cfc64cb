#include "compile/declare/members.hpp"

#include <fmt/core.h>

#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

template <typename Symbol>
Symbol* find_inherited(const ClassSymbol& owner, SymbolMap<Symbol> ClassSymbol::* table, std::string_view name) {
  for (const ClassSymbol* level = &owner; level != nullptr; level = level->base) {
    if (const auto found = (level->*table).find(name); found != (level->*table).end()) return found->second;
  }
  return nullptr;
}

std::optional<PropertyMember> property_of_kind(NodeKind kind, std::string_view name) {
  std::optional<PropertyMember> found;
  for_each_property(kind, [&](PlacedProperty property) {
    if (property.row->name == name) found = {property, {}};
    for (int part = 0; part < std::ssize(property.row->parts); ++part) {
      if (!name.empty() && property.row->parts[part] == name) found = {property, part};
    }
  });
  return found;
}

}  // namespace

StoredPlace PropertyMember::place() const {
  return {whole.row->storage == Storage::column ? Bank::column : Bank::look,
          static_cast<std::uint32_t>(whole.offset + part.value_or(0)),
          static_cast<std::uint32_t>(builtin_width(type()))};
}

std::optional<PropertyMember> find_property(const ClassSymbol& owner, std::string_view name) {
  if (owner.is_stage && name != "width" && name != "height") return std::nullopt;
  return property_of_kind(owner.kind, name);
}

ValueSymbol* find_var(const ClassSymbol& owner, std::string_view name) {
  return find_inherited(owner, &ClassSymbol::vars, name);
}

FunctionSymbol* find_function(const ClassSymbol& owner, std::string_view name) {
  return find_inherited(owner, &ClassSymbol::functions, name);
}

std::vector<std::string> member_names(const ClassSymbol& owner) {
  std::vector<std::string> names;
  for (const ClassSymbol* level = &owner; level != nullptr; level = level->base) append(names, keys_of(level->vars));
  for_each_property(owner.kind, [&](PlacedProperty property) {
    const auto& parts = property.row->parts;
    for (const std::string_view name : {property.row->name, parts[0], parts[1], parts[2]}) {
      if (find_property(owner, name)) names.emplace_back(name);
    }
  });
  return names;
}

std::vector<std::string> function_names(const ClassSymbol& owner) {
  std::vector<std::string> names;
  for (const ClassSymbol* level = &owner; level != nullptr; level = level->base) {
    append(names, keys_of(level->functions));
  }
  return names;
}

std::string type_with_property(std::string_view name) {
  if (property_of_kind(NodeKind::group, name)) {
    return fmt::format("'{}' belongs to 2D nodes{}", name,
                       property_of_kind(NodeKind::mesh, name) ? ", and to meshes" : "");
  }
  std::vector<std::string> types;
  for (std::size_t kind = 0; kind < node_types.size(); ++kind) {
    if (static_cast<NodeKind>(kind) > NodeKind::node3d && property_of_kind(NodeKind::node3d, name)) break;
    if (is_filter(static_cast<NodeKind>(kind))) continue;
    if (property_of_kind(static_cast<NodeKind>(kind), name)) types.emplace_back(node_types[kind].name);
  }
  return types.empty() ? "" : fmt::format("'{}' belongs to the type {}", name, one_of(types));
}

}  // namespace phame
