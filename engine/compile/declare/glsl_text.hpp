#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/limits.hpp"

namespace phame {

/// As much of GLSL as can be read without compiling it. Changes put spaces in place of text, so places stay the same.
class GlslText {
 public:
  /// One name of a `uniform` declaration.
  struct Uniform {
    std::string name;
    std::string type;
    std::size_t offset;
    /// It is an array, or has an initial value.
    bool is_elaborate;
    /// The whole declaration.
    std::size_t begin;
    std::size_t end;
  };

  /// Drops its comments and `#version`.
  explicit GlslText(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::span<const Uniform> uniforms() const { return uniforms_; }
  [[nodiscard]] bool mentions(std::string_view wanted) const;
  /// Whether it has a function of that name and result.
  [[nodiscard]] bool defines(std::string_view type, std::string_view name) const;
  /// Null if a driver can be trusted with its size.
  [[nodiscard]] const Limit* passed_limit() const;
  /// Drops a declaration, with all its names.
  void drop(const Uniform& uniform) { blank(uniform.begin, uniform.end); }

 private:
  /// A word, a number or one other character.
  struct Token {
    std::size_t begin;
    std::size_t end;
  };

  [[nodiscard]] std::string_view word(std::size_t token) const;
  void blank(std::size_t begin, std::size_t end);
  void scan();
  /// Returns the token that ends it.
  std::size_t read_declaration(std::size_t first);

  std::string text_;
  std::vector<Token> tokens_;
  std::vector<Uniform> uniforms_;
};

}  // namespace phame
