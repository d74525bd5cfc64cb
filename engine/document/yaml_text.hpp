#pragma once

#include <cstddef>
#include <string_view>

namespace phame {

/// Questions about how YAML source is spelled, asked by byte offset.
class YamlText {
 public:
  static constexpr std::size_t nowhere = std::string_view::npos;

  /// How to read unquoted text. The defaults are YAML's own rules for block style.
  struct Reading {
    /// Inside `{ }` or `[ ]`.
    bool flow = false;
    /// The indentation of the block that holds the brackets.
    int parent = -1;
    /// As an author sees it: what stands in brackets or quotes stays together.
    bool groups = false;
    bool past_colons = false;
    /// Read on past a `#` with no space after it.
    bool past_tight_hashes = false;
  };

  explicit YamlText(std::string_view text) : text_(text) {}

  [[nodiscard]] std::size_t size() const { return text_.size(); }
  /// The text ends in as many newlines as are asked for.
  char operator[](std::size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
  [[nodiscard]] bool is_one_of(std::size_t at, std::string_view characters) const {
    return characters.find((*this)[at]) != nowhere;
  }
  [[nodiscard]] bool holds(std::size_t at, std::string_view wanted) const {
    return at <= size() && text_.substr(at).starts_with(wanted);
  }
  [[nodiscard]] bool is_space(std::size_t at) const { return is_one_of(at, " \t\n"); }
  /// One of `characters` with a space after it, as in `- ` and `: `.
  [[nodiscard]] bool is_indicator(std::size_t at, std::string_view characters) const {
    return is_one_of(at, characters) && is_space(at + 1);
  }
  /// A `#` with no space after it, which may be meant as text.
  [[nodiscard]] bool is_tight_hash(std::size_t at) const;
  /// Without the white space at its end.
  [[nodiscard]] std::string_view between(std::size_t start, std::size_t end) const;

  /// Past any run of `characters`.
  [[nodiscard]] std::size_t skip(std::size_t at, std::string_view characters = " \t") const;
  /// Past white space, line ends and comments.
  [[nodiscard]] std::size_t next_content(std::size_t at) const;
  [[nodiscard]] std::size_t line_start(std::size_t at) const;
  [[nodiscard]] std::size_t line_end(std::size_t at) const;
  /// The spaces that start the line which holds `at`; -1 past the end.
  [[nodiscard]] int indentation(std::size_t at) const;

  /// Past letters, digits and underscores.
  [[nodiscard]] std::size_t word_end(std::size_t at) const;
  /// Past `&name` or `*name`.
  [[nodiscard]] std::size_t anchor_end(std::size_t at) const;
  /// Past the closing quote; `nowhere` if a line indented no more than `parent` comes first.
  [[nodiscard]] std::size_t quoted_end(std::size_t at, int parent) const;
  /// The character that ends the unquoted text at `at`.
  [[nodiscard]] std::size_t plain_end(std::size_t at, Reading reading) const;
  /// Whether the line that starts its content at `at` is block style again, so that open brackets were never closed.
  [[nodiscard]] bool leaves_flow(std::size_t at, int parent) const;

 private:
  [[nodiscard]] std::size_t inner_quote_end(std::size_t at) const;
  [[nodiscard]] std::size_t group_end(std::size_t at) const;

  std::string_view text_;
};

}  // namespace phame
