#pragma once

#include "compile/code/body.hpp"

// How a YAML value is read depends on the type that its place expects. A mistake is reported, and gives a failed value.

namespace phame {

Value read_value(Body& body, const DocNode& node, Type type);
/// Like `read_value`, but keeps the value's own type if that is narrower.
Value read_narrowest(Body& body, const DocNode& node, Type type);
/// The value of a declaration, whose type is not yet known.
Value read_untyped(Body& body, const DocNode& node);
/// A record or event from a mapping, which may be null; omitted fields take their defaults.
Value read_record(Body& body, const DocNode* mapping, Type type, SourceLocation at);

/// Throws `Abandoned` unless it is a scalar that parses. `what` completes "expected …".
Expr parse_expression(Body& body, const DocNode& node, std::string_view what);
void jump_if(Body& body, const DocNode& condition, bool when, Label target);

/// As `read_value`, for the property or var of that name.
Value read_setting(Body& body, const DocNode& node, Type type, Bank bank, std::string_view name);

}  // namespace phame
