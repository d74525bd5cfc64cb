#pragma once

#include "compile/declare/unit.hpp"

namespace phame {

/// The built-in class that a filter's `type` names. Throws `Abandoned`.
ClassSymbol& filter_class(Unit& unit, const DocNode& filter);

/// Reports what a filter lacks.
void check_filter(Unit& unit, const ClassSymbol& filter);

/// Reports a render texture on a tilemap, whose tiles are cut from their texture at load.
void check_tilemap_texture(Unit& unit, const ClassSymbol& node);

/// The value to read for a key. An amount that is often all or nothing may be written as `true` or `false`.
const DocNode& value_of_setting(Unit& unit, const ClassSymbol& owner, const DocNode::Entry& entry);

}  // namespace phame
