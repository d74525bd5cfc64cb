#pragma once

#include "base/diagnostics.hpp"
#include "document/doc_node.hpp"

namespace phame {

/// Turns a mapping's entries as written into unique scalar keys, with `<<` merged in where it stands. The mapping
/// becomes `broken` if there is no telling which keys it has. It stops early once `diagnostics` is past the limit for a
/// file.
void settle_entries(DocNode& mapping, Diagnostics& diagnostics);

}  // namespace phame
