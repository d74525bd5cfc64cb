#pragma once

#include <string>

#include "document/documents.hpp"

namespace phame {

/// A tree in one line: `<>` is an empty value, `<!>` a broken one, and quoted text stands in double quotes.
inline std::string outline(const DocNode& node) {
  std::string inside;
  for (const DocNode* item : node.items) inside += (inside.empty() ? "" : "|") + outline(*item);
  for (const auto& [key, value] : node.entries)
    inside += (inside.empty() ? "" : "|") + outline(*key) + "=" + outline(*value);
  switch (node.kind) {
    case DocNode::Kind::empty: return "<>";
    case DocNode::Kind::broken: return "<!>";
    case DocNode::Kind::sequence: return "[" + inside + "]";
    case DocNode::Kind::mapping: return "{" + inside + "}";
    default: return node.quoted ? '"' + node.text + '"' : node.text;
  }
}

struct Reader {
  Sources sources;
  Diagnostics diagnostics;
  Documents documents{sources, diagnostics};

  [[nodiscard]] std::string place(SourceLocation at) const {
    const LineAndColumn found = sources.line_and_column(at);
    return std::to_string(found.line) + ":" + std::to_string(found.column);
  }

  /// `line:column name` for each.
  [[nodiscard]] std::string errors() const {
    std::string all;
    for (const Diagnostic& error : diagnostics.sorted()) {
      all += (all.empty() ? "" : ", ") + place(error.at) + " " + error_name(error.kind);
    }
    return all;
  }
};

struct Parsed : Reader {
  explicit Parsed(std::string text) : root(documents.parse("scene.yaml", std::move(text))) {}

  const DocNode& root;
};

}  // namespace phame
