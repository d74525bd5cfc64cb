#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "document/doc_node.hpp"

namespace phame {

/// Reads YAML files into located trees, which it owns, and reports YAML's errors and traps.
class Documents {
 public:
  Documents(Sources& sources, Diagnostics& diagnostics) : sources_(sources), diagnostics_(diagnostics) {}

  /// The file's root, `broken` when it cannot be read. A file is parsed once however often it is asked for.
  const DocNode& load(const std::filesystem::path& path, SourceLocation named_at = {});
  /// Parses text that is in no file, such as a command-line value.
  const DocNode& parse(const std::string& name, std::string text);
  /// A plain scalar that holds exactly this text.
  const DocNode& literal(const std::string& name, std::string text);
  /// Owns a value that was put together from others.
  const DocNode& keep(DocNode node) { return nodes_.emplace_back(std::move(node)); }
  /// The roots to merge, in order: each file after those that it includes, each once, `path` last. There are none
  /// if one of the files cannot be used, since every name in it would be reported as unknown.
  std::vector<const DocNode*> load_with_includes(const std::filesystem::path& path, SourceLocation named_at = {});

  /// The file that `written` means in the file that holds `at`.
  [[nodiscard]] std::filesystem::path resolve(std::string_view written, SourceLocation at) const;
  /// Whether the place is in a scalar that stands without quotes inside `{ }` or `[ ]`.
  [[nodiscard]] bool is_bare_in_flow(SourceLocation at) const;

 private:
  [[nodiscard]] bool is_full() const;
  const DocNode& broken(SourceLocation at);

  Sources& sources_;
  Diagnostics& diagnostics_;
  std::deque<DocNode> nodes_;
  std::size_t bytes_ = 0;
  /// For each, its folder has been searched for a like name.
  std::size_t unreadable_ = 0;
  /// In the order of their places.
  std::vector<const DocNode*> bare_in_flow_;
  std::map<std::filesystem::path, const DocNode*> roots_;
};

}  // namespace phame
