#include "document/yaml_text.hpp"

#include <algorithm>
#include <string>

#include "document/document_limits.hpp"

namespace phame {
namespace {

bool is_word_byte(unsigned char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_' ||
         byte >= 0x80;
}

char closer_of(char opener) {
  switch (opener) {
    case '(': return ')';
    case '[': return ']';
    case '{': return '}';
    default: return '\0';
  }
}

}  // namespace

bool YamlText::is_tight_hash(std::size_t at) const { return (*this)[at] == '#' && !is_space(skip(at, "#")); }

std::string_view YamlText::between(std::size_t start, std::size_t end) const {
  while (end > start && is_space(end - 1)) --end;
  return text_.substr(start, end - start);
}

std::size_t YamlText::skip(std::size_t at, std::string_view characters) const {
  return std::min(text_.find_first_not_of(characters, at), size());
}

std::size_t YamlText::next_content(std::size_t at) const {
  for (at = skip(at, " \t\n"); (*this)[at] == '#';) at = skip(line_end(at), " \t\n");
  return at;
}

std::size_t YamlText::line_start(std::size_t at) const { return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1; }

std::size_t YamlText::line_end(std::size_t at) const { return std::min(text_.find('\n', at), size()); }

int YamlText::indentation(std::size_t at) const {
  if (at >= size()) return -1;
  const std::size_t start = line_start(at);
  return static_cast<int>(skip(start, " ") - start);
}

std::size_t YamlText::word_end(std::size_t at) const {
  while (is_word_byte((*this)[at])) ++at;
  return at;
}

std::size_t YamlText::anchor_end(std::size_t at) const {
  return std::min(text_.find_first_of(" \t\n,[]{}", at), size());
}

std::size_t YamlText::quoted_end(std::size_t at, int parent) const {
  const char quote = text_[at];
  for (++at; at < size(); ++at) {
    if (text_[at] == '\n') {
      at = skip(at, " \t\n");
      // A closing quote alone on its line is common, and cannot be the start of anything else.
      if (indentation(at) <= parent && !((*this)[at] == quote && is_space(at + 1))) return nowhere;
      --at;
    } else if (quote == '"' ? text_[at] == '\\' : text_[at] == quote && (*this)[at + 1] == quote) {
      if ((*this)[at + 1] != '\n') ++at;
    } else if (text_[at] == quote) {
      return at + 1;
    }
  }
  return nowhere;
}

/// Past a text literal in an expression. An apostrophe, which touches a letter, neither opens nor closes one.
std::size_t YamlText::inner_quote_end(std::size_t at) const {
  const char quote = text_[at];
  if ((quote != '\'' && quote != '"') || (at > 0 && (is_word_byte(text_[at - 1]) || text_[at - 1] == '\\'))) {
    return nowhere;
  }
  for (++at; (*this)[at] != '\n'; ++at) {
    if (text_[at] == quote && text_[at - 1] != '\\') return is_word_byte((*this)[at + 1]) ? nowhere : at + 1;
  }
  return nowhere;
}

/// Past the bracket or quote that closes, on the same line, the one at `at`.
std::size_t YamlText::group_end(std::size_t at) const {
  if (closer_of(text_[at]) == '\0') return inner_quote_end(at);
  std::string closers;
  for (; (*this)[at] != '\n' && closers.size() < limits::yaml_nesting.most; ++at) {
    if (const char closer = closer_of(text_[at]); closer != '\0') {
      closers += closer;
    } else if (is_one_of(at, ")]}")) {
      if (text_[at] != closers.back()) return nowhere;
      closers.pop_back();
      if (closers.empty()) return at + 1;
    } else if (const std::size_t end = inner_quote_end(at); end != nowhere) {
      at = end - 1;
    }
  }
  return nowhere;
}

std::size_t YamlText::plain_end(std::size_t at, Reading reading) const {
  for (; at < size(); ++at) {
    switch (text_[at]) {
      case '\n': {
        if (!reading.flow) return at;
        const std::size_t next = skip(at, " \t\n");
        if (is_one_of(next, "#,]}\n") || leaves_flow(next, reading.parent)) return at;
        at = next - 1;
        break;
      }
      case '#':
        if (is_space(at - 1) && !(reading.past_tight_hashes && is_tight_hash(at))) return at;
        break;
      case ':':
        if (!reading.past_colons && (is_space(at + 1) || (reading.flow && is_one_of(at + 1, ",]}")))) return at;
        break;
      case ',':
      case ']':
      case '}':
        if (reading.flow) return at;
        break;
      case '[':
      case '{':
        if (reading.flow && !reading.groups) return at;
        [[fallthrough]];
      case '(':
      case '\'':
      case '"':
        if (const std::size_t end = reading.groups ? group_end(at) : nowhere; end != nowhere) at = end - 1;
        break;
      default: break;
    }
  }
  return size();
}

bool YamlText::leaves_flow(std::size_t at, int parent) const {
  if (at >= size()) return true;
  if (indentation(at) > parent || is_one_of(at, "[]{},")) return false;
  return is_indicator(at, "-") || (*this)[plain_end(at, {})] == ':';
}

}  // namespace phame
