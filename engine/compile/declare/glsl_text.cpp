#include "compile/declare/glsl_text.hpp"

#include <algorithm>

#include "compile/declare/glsl_size.hpp"

namespace phame {
namespace {

bool is_glsl_letter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
         (character >= '0' && character <= '9') || character == '_';
}

}  // namespace

GlslText::GlslText(std::string text) : text_(std::move(text)) {
  scan();
  for (std::size_t token = 0; token < tokens_.size(); ++token) {
    if (word(token) == "uniform") token = read_declaration(token);
  }
}

bool GlslText::defines(std::string_view type, std::string_view name) const {
  for (std::size_t i = 0; i + 2 < tokens_.size(); ++i) {
    if (word(i) == type && word(i + 1) == name && word(i + 2) == "(") return true;
  }
  return false;
}

bool GlslText::mentions(std::string_view wanted) const {
  for (std::size_t token = 0; token < tokens_.size(); ++token) {
    if (word(token) == wanted) return true;
  }
  return false;
}

const Limit* GlslText::passed_limit() const {
  std::vector<std::string_view> words(tokens_.size());
  for (std::size_t token = 0; token < tokens_.size(); ++token) words[token] = word(token);
  return passed_glsl_limit(words);
}

std::string_view GlslText::word(std::size_t token) const {
  if (token >= tokens_.size()) return {};
  return std::string_view(text_).substr(tokens_[token].begin, tokens_[token].end - tokens_[token].begin);
}

void GlslText::blank(std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < std::min(end, text_.size()); ++i) {
    if (text_[i] != '\n') text_[i] = ' ';
  }
}

void GlslText::scan() {
  for (std::size_t at = 0; at < text_.size();) {
    const std::string_view rest = std::string_view(text_).substr(at);
    const std::size_t comment_end = rest.starts_with("/*") ? text_.find("*/", at + 2) : std::string::npos;
    if (rest.starts_with("//") || rest.starts_with("#version")) {
      blank(at, text_.find('\n', at));
    } else if (comment_end != std::string::npos) {
      blank(at, comment_end + 2);
    } else if (rest.starts_with("/*")) {
      // The driver reports a comment that never ends.
      return;
    } else if (rest[0] == ' ' || (rest[0] >= '\t' && rest[0] <= '\r')) {
      ++at;
    } else {
      const auto length = std::max<std::size_t>(std::ranges::find_if_not(rest, is_glsl_letter) - rest.begin(), 1);
      tokens_.push_back({at, at + length});
      at += length;
    }
  }
}

std::size_t GlslText::read_declaration(std::size_t first) {
  std::size_t token = first + 1;
  if (word(token) == "lowp" || word(token) == "mediump" || word(token) == "highp") ++token;
  const std::string type(word(token++));
  std::vector<Uniform> found;
  // A declaration that does not parse is left for the driver to report.
  while (!word(token).empty() && is_glsl_letter(word(token)[0])) {
    const std::string_view next = word(token + 1);
    const bool is_elaborate = next == "=" || next == "[";
    if (!is_elaborate && next != "," && next != ";") break;
    found.push_back({std::string(word(token)), type, tokens_[token].begin, is_elaborate, tokens_[first].begin, 0});
    for (int depth = 0; token < tokens_.size() && word(token) != ";" && (depth > 0 || word(token) != ","); ++token) {
      depth += int{word(token) == "("} - int{word(token) == ")"};
    }
    if (word(token) == ";") {
      for (Uniform& uniform : found) uniform.end = tokens_[token].end;
      uniforms_.insert(uniforms_.end(), found.begin(), found.end());
      break;
    }
    ++token;
  }
  return token;
}

}  // namespace phame
