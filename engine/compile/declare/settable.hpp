#pragma once

#include <string>
#include <vector>

#include "compile/declare/unit.hpp"

namespace phame {

/// A property or var that a node's key, or a key of `with`, gives its initial value.
struct Settable {
  Type type;
  /// For a var, the offset is 0: the var's own is added once it is known.
  StoredPlace place;
  ValueSymbol* var = nullptr;
};

/// Throws `Abandoned` if the key names none. `other_keys` are offered as fixes too.
Settable find_settable(Unit& unit, const ClassSymbol& owner, const DocNode& key, std::vector<std::string> other_keys);

}  // namespace phame
