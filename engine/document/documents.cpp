#include "document/documents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "document/defused_yaml.hpp"
#include "document/document_limits.hpp"
#include "document/source_text.hpp"
#include "document/tree_builder.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;
using Kind = DocNode::Kind;

/// The file beside `missing` that it most likely misspells.
std::string similar_file(const fs::path& missing) {
  std::vector<std::string> names = list_folder(missing.parent_path());
  const std::string name = missing.filename().string();
  if (std::ranges::find(names, name) != names.end()) return {};
  // An extension in common would make any two short names look alike.
  const std::string stem = missing.stem().string();
  std::erase_if(names, [&](const fs::path& other) {
    return other.stem() != stem && did_you_mean(stem, {other.stem().string()}).empty();
  });
  return did_you_mean(name, names);
}

std::vector<const DocNode*> included_by(const DocNode& root) {
  const DocNode* include = root.find("include");
  if (include == nullptr) return {};
  return include->is(Kind::sequence) ? include->items : std::vector{include};
}

}  // namespace

const DocNode& Documents::load(const fs::path& path, SourceLocation named_at) {
  fs::path key = file_identity(path);
  if (const auto known = roots_.find(key); known != roots_.end()) return *known->second;
  if ((is_full() || unreadable_ > limits::bad_files.most) && !diagnostics_.empty()) return broken(named_at);
  FileContents file = read_file(path, limits::yaml_bytes.most);
  if (!file.problem.empty() && ++unreadable_ > limits::bad_files.most) {
    diagnostics_.report({ErrorKind::program_limit, named_at, limit_passed(limits::bad_files)});
    return broken(named_at);
  }
  if (!file.problem.empty()) {
    diagnostics_.report({file.too_large ? ErrorKind::file_limit : ErrorKind::unreadable_file, named_at,
                         fmt::format("cannot read '{}': {}", path.string(), file.problem), similar_file(path)});
    return broken(named_at);
  }
  const DocNode& root = parse(path.string(), std::move(file.bytes));
  roots_.emplace(std::move(key), &root);
  return root;
}

const DocNode& Documents::parse(const std::string& name, std::string text) {
  const std::uint32_t file = sources_.add(name, to_source_text(std::move(text)));
  bytes_ += sources_.text(file).size();
  const DocNode* root = nullptr;
  if (std::optional<Diagnostic> error = find_encoding_error(sources_.text(file), file)) {
    diagnostics_.report(std::move(*error));
  } else if (const DefusedYaml yaml = defuse_traps(sources_.text(file), file, diagnostics_); yaml.usable) {
    const std::size_t first = nodes_.size();
    root = build_tree(yaml, file, nodes_, diagnostics_);
    for (std::size_t i = first; i < nodes_.size(); ++i) {
      const DocNode& node = nodes_[i];
      if (node.in_flow && node.is(Kind::scalar) && !node.quoted) bare_in_flow_.push_back(&node);
    }
  }
  if (root != nullptr && is_full()) {
    diagnostics_.report({ErrorKind::file_limit, {file, 0}, limit_passed(limits::game_yaml_values)});
    root = nullptr;
  }
  return root != nullptr ? *root : broken({file, 0});
}

const DocNode& Documents::literal(const std::string& name, std::string text) {
  DocNode& node = nodes_.emplace_back();
  node.kind = Kind::scalar;
  node.text = text;
  node.at = {sources_.add(name, std::move(text)), 0};
  return node;
}

std::vector<const DocNode*> Documents::load_with_includes(const fs::path& path, SourceLocation named_at) {
  struct Pending {
    const DocNode* root;
    std::vector<const DocNode*> includes;
    std::size_t next = 0;
  };
  // Not recursion: a chain of includes may be of any length.
  std::vector<Pending> pending;
  std::set<const DocNode*> seen;
  bool whole = true;
  const auto enter = [&](const DocNode& root) {
    if (!seen.insert(&root).second) return;
    if (root.is(Kind::mapping)) {
      pending.push_back({&root, included_by(root)});
      return;
    }
    whole = false;
    if (root.is(Kind::broken)) return;
    diagnostics_.report({ErrorKind::wrong_shape, root.at,
                         root.is(Kind::empty) ? "this file is empty" : "a scene file is a mapping of keys to values",
                         "start it with 'phame: 1'"});
  };

  std::vector<const DocNode*> roots;
  enter(load(path, named_at));
  while (!pending.empty()) {
    Pending& file = pending.back();
    if (file.next == file.includes.size()) {
      roots.push_back(file.root);
      pending.pop_back();
      continue;
    }
    const DocNode& name = *file.includes[file.next++];
    if (name.is(Kind::scalar)) {
      enter(load(resolve(name.text, name.at), name.at));
      continue;
    }
    whole = false;
    if (!name.is(Kind::broken)) {
      diagnostics_.report({ErrorKind::wrong_shape, name.at, "'include' takes the path of a file, or a list of them"});
    }
  }
  if (!whole) roots.clear();
  return roots;
}

fs::path Documents::resolve(std::string_view written, SourceLocation at) const {
  const fs::path joined = sources_.path(at.file).parent_path() / with_slashes(std::string(written));
  // Tidy `a/../b`, unless `a` is a link and it means something else.
  fs::path tidy = joined.lexically_normal();
  return tidy.native() == joined.native() || file_identity(tidy) == file_identity(joined) ? tidy : joined;
}

bool Documents::is_full() const {
  return nodes_.size() + bytes_ / yaml_bytes_per_value > limits::game_yaml_values.most;
}

bool Documents::is_bare_in_flow(SourceLocation at) const {
  const auto later = std::ranges::upper_bound(bare_in_flow_, at, {}, &DocNode::at);
  if (later == bare_in_flow_.begin()) return false;
  const DocNode& scalar = **std::prev(later);
  return scalar.at.file == at.file && at <= locate(scalar, scalar.text.size(), sources_);
}

const DocNode& Documents::broken(SourceLocation at) {
  DocNode& node = nodes_.emplace_back();
  node.kind = Kind::broken;
  node.at = at;
  return node;
}

}  // namespace phame
