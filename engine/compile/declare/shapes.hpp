#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compile/declare/unit.hpp"

// Checks that a YAML value has the shape that its place asks for. `what` completes "expected …".

namespace phame {

/// Reports that the value is not what was expected, and throws `Abandoned`.
[[noreturn]] void fail_shape(Unit& unit, const DocNode& node, std::string_view what);

/// Throws `Abandoned` unless it is a scalar.
const DocNode& scalar_of(Unit& unit, const DocNode& node, std::string_view what);

/// None, once reported, unless it is a mapping. A missing key has none.
std::span<const DocNode::Entry> entries_of(Unit& unit, const DocNode* node, std::string_view what);
std::span<const DocNode* const> items_of(Unit& unit, const DocNode* node, std::string_view what);

/// The items of a sequence, or the one value that stands in its place.
std::span<const DocNode* const> one_or_many(const DocNode* const& node);

/// Reports each key that is not among the known.
void check_keys(Unit& unit, const DocNode& mapping, const std::vector<std::string>& known, std::string_view owner);
void report_unknown_key(Unit& unit, const DocNode& key, const std::vector<std::string>& known, std::string_view owner);

/// A key that declares a name, with no type. Throws `Abandoned` if it is not one.
std::string plain_name(Unit& unit, const DocNode& key);

}  // namespace phame
