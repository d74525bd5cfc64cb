#pragma once

#include "compile/code/body.hpp"

// The types `frame` and `animation`, which hold names that only a node's texture gives a meaning.

namespace phame {

constexpr bool is_picture_name(Type type) { return type == Type::frame || type == Type::animation; }

/// What a property of this type gives when it is read.
constexpr Type read_type(Type type) {
  return type == Type::frame ? Type::number : type == Type::animation || type == Type::rows ? Type::text : type;
}

/// Text as one of the two. A constant is noted, to be checked once all textures are loaded.
Value as_picture_name(Body& body, Value text, Type type);

/// Whether a YAML value for a `frame` is an expression for its index, rather than its name.
bool is_frame_index(const Body& body, const DocNode& scalar);

}  // namespace phame
