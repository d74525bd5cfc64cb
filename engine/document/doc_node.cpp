#include "document/doc_node.hpp"

#include <algorithm>
#include <iterator>

#include "base/utf8.hpp"

namespace phame {
namespace {

bool is_space(char character) { return character == ' ' || character == '\t' || character == '\n'; }

/// Walks the source of a scalar in step with its text. Folding adds and drops white space, so the two are matched by
/// what is not white space.
class ScalarSource {
 public:
  ScalarSource(std::string_view source, std::size_t at, char quote) : source_(source), at_(at), quote_(quote) {}

  [[nodiscard]] std::size_t at() const { return std::min(at_, source_.size()); }

  /// Passes one written space, if there is one.
  bool pass_space() {
    const bool escaped = is_escape() && std::string_view("nt \t\n").find(peek(1)) != std::string_view::npos;
    if (!escaped && !is_space(peek(0))) return false;
    at_ += escaped ? 2 : 1;
    return true;
  }

  void pass_spaces() {
    while (pass_space()) {
    }
  }

  /// Passes what was written for the start of `text`, and returns how many bytes of `text` that made.
  std::size_t pass_character(std::string_view text) {
    if (!is_escape()) {
      at_ += quote_ == '\'' && peek(0) == '\'' ? 2 : 1;
      return 1;
    }
    switch (peek(1)) {
      case 'x': at_ += 4; break;
      case 'u': at_ += 6; break;
      case 'U': at_ += 10; break;
      default: at_ += 2;
    }
    return character_offset(text, 1);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool is_escape() const { return quote_ == '"' && peek(0) == '\\'; }

  std::string_view source_;
  std::size_t at_;
  char quote_;
};

}  // namespace

std::optional<bool> DocNode::flag() const {
  if (quoted) return std::nullopt;
  if (text == "true" || text == "True" || text == "TRUE") return true;
  if (text == "false" || text == "False" || text == "FALSE") return false;
  return std::nullopt;
}

const DocNode* DocNode::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (entry.key->text == key) return entry.value;
  }
  return nullptr;
}

SourceLocation locate(const DocNode& scalar, std::size_t index, const Sources& sources,
                      std::vector<Milestone>* milestones) {
  const std::string_view source = sources.text(scalar.at.file);
  if (!scalar.is(DocNode::Kind::scalar) || scalar.at.offset >= source.size()) return scalar.at;
  const std::string_view text = scalar.text;
  index = std::min(index, text.size());

  std::size_t start = scalar.at.offset;
  const char opener = scalar.quoted ? source[start] : '\0';
  if (opener == '|' || opener == '>') {
    start = std::min(source.find('\n', start), source.size());
  } else if (scalar.quoted) {
    ++start;
  }

  std::vector<Milestone> unkept;
  std::vector<Milestone>& known = milestones != nullptr ? *milestones : unkept;
  const auto later = std::ranges::upper_bound(known, index, {}, &Milestone::index);
  const Milestone from = later == known.begin() ? Milestone{0, start} : *std::prev(later);
  ScalarSource written(source, from.offset, opener);
  for (std::size_t done = from.index; done < index;) {
    constexpr std::size_t spacing = 64;
    if (done >= (known.empty() ? 0 : known.back().index) + spacing) known.push_back({done, written.at()});
    if (is_space(text[done])) {
      written.pass_space();
      ++done;
    } else {
      written.pass_spaces();
      done += written.pass_character(text.substr(done));
    }
  }
  if (index < text.size() && !is_space(text[index])) written.pass_spaces();
  return {scalar.at.file, static_cast<std::uint32_t>(written.at())};
}

}  // namespace phame
