#pragma once

#include "compile/declare/initial_values.hpp"
#include "compile/declare/unit.hpp"

// `body` is a var, of a record type, that only the nodes which give it have. So other nodes carry nothing for it, and
// it is read, tweened, hashed and saved as any var is.

namespace phame {

/// After the class's other vars. The keys that it leaves out are its base's.
void declare_body(Unit& unit, ClassSymbol& owner);
/// After its properties have been given their values.
void give_body(Unit& unit, ClassSymbol& owner, NodeClass& made, InitialValues& values);
/// Reports those below the node that are in no body and lead to none. What prefabs hold is checked as it is made.
void check_joints(Unit& unit, const ClassSymbol& node);

/// A line and the body that it meets, as `cast_ray` gives them.
Type body_ray_record(Unit& unit);

}  // namespace phame
