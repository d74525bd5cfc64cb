#pragma once

#include <deque>

#include "base/diagnostics.hpp"
#include "document/defused_yaml.hpp"
#include "document/doc_node.hpp"

namespace phame {

/// Parses a file's one document into `nodes` and returns its root; null, with an error, when it cannot be read.
const DocNode* build_tree(const DefusedYaml& yaml, std::uint32_t file, std::deque<DocNode>& nodes,
                          Diagnostics& diagnostics);

}  // namespace phame
