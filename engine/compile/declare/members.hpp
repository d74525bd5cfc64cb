#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/declare/symbols.hpp"

namespace phame {

/// A property of a node, or half of one, such as `x`.
struct PropertyMember {
  PlacedProperty whole;
  std::optional<int> part;

  [[nodiscard]] Type type() const { return part ? Type::number : whole.row->type; }
  [[nodiscard]] StoredPlace place() const;
};

std::optional<PropertyMember> find_property(const ClassSymbol& owner, std::string_view name);
/// These look through the bases too. The stage's vars and functions are the globals.
ValueSymbol* find_var(const ClassSymbol& owner, std::string_view name);
FunctionSymbol* find_function(const ClassSymbol& owner, std::string_view name);

/// For "did you mean".
std::vector<std::string> member_names(const ClassSymbol& owner);
std::vector<std::string> function_names(const ClassSymbol& owner);

/// A hint for a property that another type of node has, else empty.
std::string type_with_property(std::string_view name);

inline void append(std::vector<std::string>& names, const std::vector<std::string>& more) {
  names.insert(names.end(), more.begin(), more.end());
}

}  // namespace phame
