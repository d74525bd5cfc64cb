#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sources.hpp"

namespace phame {

/// A YAML value that knows where it was written. Aliases share nodes; `<<` merges are already applied; keys are unique
/// scalars in file order.
struct DocNode {
  enum class Kind : std::uint8_t {
    /// Nothing was written. The words `null` and `~` are ordinary scalars.
    empty,
    scalar,
    sequence,
    mapping,
    /// Its error has been reported; readers pass over it without a word.
    broken,
  };
  struct Entry {
    const DocNode* key;
    const DocNode* value;
  };

  Kind kind = Kind::empty;
  /// In quotes, or a `|` or `>` block.
  bool quoted = false;
  SourceLocation at;
  std::string text;
  std::vector<const DocNode*> items;
  std::vector<Entry> entries;
  /// It stands inside `{ }` or `[ ]`.
  bool in_flow = false;

  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
  /// `true` or `false`, in any case that YAML allows, and not in quotes.
  [[nodiscard]] std::optional<bool> flag() const;
  /// The value under `key` in a mapping, else null.
  [[nodiscard]] const DocNode* find(std::string_view key) const;
};

/// A byte of a scalar's text, and where it stands in the file.
struct Milestone {
  std::size_t index;
  std::size_t offset;
};

/// Where byte `index` of a scalar's text stands in its file, allowing for quotes, escapes and folded lines.
/// Whoever asks often of one scalar keeps `milestones`, which spare walking it from its start each time.
SourceLocation locate(const DocNode& scalar, std::size_t index, const Sources& sources,
                      std::vector<Milestone>* milestones = nullptr);

}  // namespace phame
