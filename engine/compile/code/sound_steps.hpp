#pragma once

#include "compile/code/places.hpp"

namespace phame {

/// `voice.member`. Throws `Abandoned` if a voice has no such member.
Place voice_member(Body& body, const Expr& expr, const Place& voice);

/// The global that holds a bus's volume. Throws `Abandoned` if there is no such bus.
ValueSymbol& bus_named(Body& body, const std::string& name, SourceLocation at);

}  // namespace phame
