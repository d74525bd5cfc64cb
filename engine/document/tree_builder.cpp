#include "document/tree_builder.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "base/utf8.hpp"
#include "document/document_limits.hpp"
#include "document/mapping_entries.hpp"
#include "document/yaml_text.hpp"

namespace phame {
namespace {

using Kind = DocNode::Kind;
using StandIn = DefusedYaml::StandIn;

/// Thrown through the parser, which has no other way to be stopped.
struct Refusal {
  Diagnostic reason;
};

std::string undisguised(std::string text) {
  for (char& character : text) {
    const std::size_t index = DefusedYaml::disguises.find(character);
    if (index != std::string_view::npos) character = DefusedYaml::disguised[index];
  }
  return text;
}

/// yaml-cpp writes the escapes `\_` and `\N` in Latin-1.
std::string in_utf8(std::string_view text) {
  std::string valid;
  for (std::size_t bad = 0; (bad = find_invalid_utf8(text)) != std::string_view::npos; text.remove_prefix(bad + 1)) {
    valid += text.substr(0, bad);
    append_utf8(valid, static_cast<unsigned char>(text[bad]));
  }
  return valid += text;
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(const DefusedYaml& yaml, std::uint32_t file, std::deque<DocNode>& nodes, Diagnostics& errors)
      : yaml_(yaml), text_(yaml.text), file_(file), nodes_(nodes), errors_(errors) {}

  [[nodiscard]] const DocNode* root() { return root_ != nullptr ? root_ : &make(Kind::empty, {file_, 0}); }

  /// Past any anchor, which is where yaml-cpp marks a value that has one.
  [[nodiscard]] SourceLocation place(const YAML::Mark& mark, YAML::anchor_t anchor = YAML::NullAnchor) const {
    std::size_t at = std::min(static_cast<std::size_t>(mark.pos), text_.size());
    if (anchor != YAML::NullAnchor && text_[at] == '&') at = text_.next_content(text_.anchor_end(at));
    return {file_, static_cast<std::uint32_t>(at)};
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (root_ == nullptr) return;
    const SourceLocation at = place(mark);
    if (text_.holds(at.offset, "---")) {
      throw Refusal{{ErrorKind::yaml_syntax, at, "a second YAML document starts here, but a file holds one",
                     "remove the '---', or move what follows to a file of its own and 'include' it"}};
    }
    throw Refusal{{ErrorKind::yaml_indentation, at, "the document has ended before this",
                   "indent every top-level key alike, the first one included"}};
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    SourceLocation at = place(mark);
    Kind kind = Kind::empty;
    if (!open_.empty() && open_.back().key != nullptr) {
      at = open_.back().key->at;
      if (stands_in(at, StandIn::Kind::key)) kind = Kind::broken;
    } else if (!open_.empty() && open_.back().value.node->is(Kind::sequence)) {
      const auto later = std::ranges::lower_bound(yaml_.bare_dashes, at.offset);
      if (later != yaml_.bare_dashes.begin()) at.offset = static_cast<std::uint32_t>(*std::prev(later));
    }
    add_leaf(make(kind, at), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    DocNode& node = make(Kind::scalar, place(mark, anchor));
    node.quoted = tag == "!";
    if (const auto found = yaml_.stand_ins.find(node.at.offset); found != yaml_.stand_ins.end()) {
      node.text = found->second.text;
      if (found->second.kind == StandIn::Kind::broken) node.kind = Kind::broken;
    } else {
      node.text = node.quoted ? in_utf8(text) : undisguised(text);
    }
    add_leaf(node, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const SourceLocation at = place(mark);
    const Value& value = anchored(anchor);
    if (value.node == nullptr) {
      errors_.report({ErrorKind::yaml_alias, at, "this alias stands inside the value that it names"});
      add_leaf(make(Kind::broken, at), YAML::NullAnchor);
      return;
    }
    if (open_.size() + value.height > limits::yaml_nesting.most) throw Refusal{nested_too_deep(at)};
    count(value.weight, at);
    add(Value(value), YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Kind::sequence, place(mark, anchor), anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Kind::mapping, place(mark, anchor), anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    settle_entries(*open_.back().value.node, errors_);
    close();
  }

 private:
  struct Value {
    DocNode* node = nullptr;
    /// Values in it, and collections within one another, with aliases followed.
    std::size_t weight = 1;
    std::size_t height = 0;
  };
  struct Collection {
    Value value;
    YAML::anchor_t anchor;
    bool is_flow;
    /// In a mapping, the key that awaits its value.
    const DocNode* key = nullptr;
  };

  DocNode& make(Kind kind, SourceLocation at) {
    DocNode& node = nodes_.emplace_back();
    node.kind = kind;
    node.at = at;
    node.in_flow = !open_.empty() && open_.back().is_flow;
    return node;
  }

  [[nodiscard]] bool stands_in(SourceLocation at, StandIn::Kind kind) const {
    const auto found = yaml_.stand_ins.find(at.offset);
    return found != yaml_.stand_ins.end() && found->second.kind == kind;
  }

  Value& anchored(YAML::anchor_t anchor) {
    if (anchor >= anchors_.size()) anchors_.resize(anchor + 1);
    return anchors_[anchor];
  }

  void count(std::size_t weight, SourceLocation at) {
    weight_ += weight;
    if (weight_ <= limits::yaml_values.most) return;
    throw Refusal{{ErrorKind::file_limit, at,
                   fmt::format("more than {} values in one file, with each alias counted as what it stands for",
                               limits::yaml_values.most)}};
  }

  void open(Kind kind, SourceLocation at, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (open_.size() == limits::yaml_nesting.most) throw Refusal{nested_too_deep(at)};
    count(1, at);
    DocNode& node = make(kind, at);
    open_.push_back({{.node = &node, .height = 1}, anchor, node.in_flow || style == YAML::EmitterStyle::Flow});
  }

  void close() {
    const Collection closed = open_.back();
    open_.pop_back();
    add(closed.value, closed.anchor);
  }

  void add_leaf(DocNode& node, YAML::anchor_t anchor) {
    const Value value{&node, 1 + (node.text.size() / yaml_bytes_per_value)};
    count(value.weight, node.at);
    add(value, anchor);
  }

  void add(const Value& value, YAML::anchor_t anchor) {
    if (errors_.size() > limits::yaml_errors.most) throw Refusal{too_many_errors(value.node->at)};
    if (anchor != YAML::NullAnchor) anchored(anchor) = value;
    if (open_.empty()) {
      root_ = value.node;
      return;
    }
    Collection& parent = open_.back();
    parent.value.weight += value.weight;
    parent.value.height = std::max(parent.value.height, value.height + 1);
    if (parent.value.node->is(Kind::sequence)) {
      parent.value.node->items.push_back(value.node);
    } else if (parent.key == nullptr) {
      parent.key = value.node;
    } else {
      parent.value.node->entries.push_back({parent.key, value.node});
      parent.key = nullptr;
    }
  }

  const DefusedYaml& yaml_;
  YamlText text_;
  std::uint32_t file_;
  std::deque<DocNode>& nodes_;
  Diagnostics& errors_;

  const DocNode* root_ = nullptr;
  std::vector<Collection> open_;
  /// By yaml-cpp's number for the anchor. One that is still open has no node.
  std::vector<Value> anchors_;
  std::size_t weight_ = 0;
};

/// Puts yaml-cpp's commonest complaints in an author's terms.
Diagnostic explain(const std::string& complaint, SourceLocation at, const YamlText& text) {
  namespace said = YAML::ErrorMsg;
  if (complaint == said::END_OF_MAP || complaint == said::END_OF_SEQ) {
    return {ErrorKind::yaml_indentation, at, "this line does not fit the list or mapping above it",
            "line it up with the keys or dashes that it belongs beside; keys and dashes do not mix"};
  }
  if (complaint.starts_with(said::INVALID_ESCAPE) || complaint == said::INVALID_HEX) {
    while (at.offset > 0 && text[--at.offset] != '\\') {
    }
    return {ErrorKind::yaml_syntax, at,
            "in double quotes a backslash starts an escape, and YAML does not know this one",
            "write two backslashes, or use single quotes"};
  }
  if (complaint.starts_with(said::UNKNOWN_ANCHOR)) return {ErrorKind::yaml_alias, at, complaint};
  std::size_t before = at.offset;
  while (before > 0 && text[before - 1] != '\n' && text[before - 1] != '\t') --before;
  const bool after_tab = before > 0 && text[before - 1] == '\t';
  return {ErrorKind::yaml_syntax, at, "this is not valid YAML: " + complaint,
          after_tab ? "write spaces in place of the tab in this line" : ""};
}

}  // namespace

const DocNode* build_tree(const DefusedYaml& yaml, std::uint32_t file, std::deque<DocNode>& nodes,
                          Diagnostics& diagnostics) {
  Diagnostics errors;
  TreeBuilder builder(yaml, file, nodes, errors);
  const DocNode* root = nullptr;
  try {
    std::istringstream stream(yaml.text);
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    // yaml-cpp says nothing of what follows the first document unless it is asked.
    parser.HandleNextDocument(builder);
    root = builder.root();
  } catch (const Refusal& refusal) {
    errors.report(refusal.reason);
  } catch (const YAML::Exception& exception) {
    errors.report(explain(exception.msg, builder.place(exception.mark), YamlText(yaml.text)));
  }
  for (Diagnostic& error : errors.sorted()) diagnostics.report(std::move(error));
  return root;
}

}  // namespace phame
