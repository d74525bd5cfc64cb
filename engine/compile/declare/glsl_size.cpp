#include "compile/declare/glsl_size.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "base/number_text.hpp"

namespace phame {
namespace {

using GlslTokens = std::vector<std::string_view>;
using GlslSpan = std::span<const std::string_view>;

std::string_view gap_between(std::string_view before, std::string_view after) {
  return {before.data() + before.size(), &after.front()};
}

/// How many tokens the directive at the start has.
std::size_t directive_length(GlslSpan tokens) {
  const auto ends = [](std::string_view before, std::string_view after) {
    return before != "\\" && gap_between(before, after).find('\n') != std::string_view::npos;
  };
  return std::min<std::size_t>(std::ranges::adjacent_find(tokens, ends) - tokens.begin() + 1, tokens.size());
}

/// Takes `(a, b)` from the start of `rest`.
std::vector<GlslSpan> take_glsl_arguments(GlslSpan& rest) {
  std::vector<GlslSpan> arguments;
  std::size_t begin = 1;
  std::size_t at = 0;
  for (int depth = 0; at < rest.size() && (at == 0 || depth > 0); ++at) {
    depth += int{rest[at] == "("} - int{rest[at] == ")"};
    if (depth > 1 || (depth == 1 && rest[at] != ",")) continue;
    arguments.push_back(rest.subspan(begin, at - begin));
    begin = at + 1;
  }
  rest = rest.subspan(at);
  return arguments;
}

/// Enough of a preprocessor to tell a size: it takes every branch of an `#if`, and pastes no tokens.
class MacroExpander {
 public:
  /// False if it is too long.
  bool read(GlslSpan rest, GlslTokens& out) {
    while (!rest.empty()) {
      const bool is_directive = rest[0] == "#";
      const GlslSpan part =
          is_directive ? rest.first(directive_length(rest)) : GlslSpan(rest.begin(), std::ranges::find(rest, "#"));
      rest = rest.subspan(part.size());
      if (is_directive && part.size() > 2 && part[1] == "define") {
        define(part[2], part.subspan(3));
      } else if (!expand(part, out, 0)) {
        return false;
      }
    }
    return true;
  }

 private:
  struct Macro {
    bool is_called = false;
    std::map<std::string_view, std::size_t> parameters;
    GlslSpan body;
    bool is_open = false;
  };

  void define(std::string_view name, GlslSpan rest) {
    Macro& macro = macros_[name] = {};
    macro.is_called = !rest.empty() && rest[0] == "(" && gap_between(name, rest[0]).empty();
    for (const GlslSpan parameter : macro.is_called ? take_glsl_arguments(rest) : std::vector<GlslSpan>()) {
      if (!parameter.empty()) macro.parameters.emplace(parameter[0], macro.parameters.size());
    }
    macro.body = rest;
  }

  bool expand(GlslSpan rest, GlslTokens& out, std::uint64_t depth) {
    if (depth > limits::expression_depth.most || !afford(rest.size())) return false;
    while (!rest.empty()) {
      const std::string_view word = rest[0];
      rest = rest.subspan(1);
      const auto found = macros_.find(word);
      if (found == macros_.end() || found->second.is_open ||
          (found->second.is_called && (rest.empty() || rest[0] != "("))) {
        out.push_back(word);
      } else if (!replace(found->second, rest, out, depth + 1)) {
        return false;
      }
    }
    return true;
  }

  bool replace(Macro& macro, GlslSpan& rest, GlslTokens& out, std::uint64_t depth) {
    std::vector<GlslTokens> arguments;
    for (const GlslSpan argument : macro.is_called ? take_glsl_arguments(rest) : std::vector<GlslSpan>()) {
      if (!expand(argument, arguments.emplace_back(), depth)) return false;
    }
    GlslTokens body;
    for (const std::string_view& word : macro.body) {
      const auto parameter = macro.parameters.find(word);
      const bool is_given = parameter != macro.parameters.end() && parameter->second < arguments.size();
      const GlslSpan meant = is_given ? GlslSpan(arguments[parameter->second]) : GlslSpan(&word, 1);
      if (!afford(1 + meant.size())) return false;
      body.insert(body.end(), meant.begin(), meant.end());
    }
    macro.is_open = true;
    const bool fits = expand(body, out, depth);
    macro.is_open = false;
    return fits;
  }

  /// A token is handled again for each macro that it passes through.
  bool afford(std::size_t tokens) { return (handled_ += tokens) <= 20 * limits::shader_tokens.most; }

  std::map<std::string_view, Macro> macros_;
  std::uint64_t handled_ = 0;
};

/// Each call counts as what it calls, and an array as its length.
bool is_huge_when_inlined(GlslSpan tokens) {
  // A driver also works on the functions in between, each of which is nearly as large as its caller.
  constexpr std::uint64_t most_in_all = 5 * limits::shader_tokens.most;
  std::map<std::string_view, std::uint64_t> sizes;
  std::string_view name;
  std::uint64_t size = 0;
  std::uint64_t before = 0;
  int braces = 0;
  int parentheses = 0;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const std::string_view word = tokens[i];
    ++size;
    if (word == "(" && braces == 0 && parentheses == 0) name = tokens[i - 1];
    if (word == "(" && braces > 0 && sizes.contains(tokens[i - 1])) size += sizes[tokens[i - 1]];
    if (word == "]") size += parse_number<std::uint32_t>(tokens[i - 1]).value_or(0);
    if (size > limits::shader_tokens.most || before + size > most_in_all) return true;
    parentheses += int{word == "("} - int{word == ")"};
    braces += int{word == "{"} - int{word == "}"};
    if (word != "}" || braces != 0) continue;
    before += size;
    sizes[name] = std::max(sizes[name], std::exchange(size, 0));
  }
  return false;
}

/// A driver recurses once for each operator of a chain, so of a list of arguments only the longest counts.
bool has_huge_statement(GlslSpan tokens) {
  struct Arguments {
    std::uint64_t start;
    std::uint64_t furthest;
  };
  std::vector<Arguments> open;
  std::uint64_t length = 0;
  for (const std::string_view word : tokens) {
    if (++length > limits::shader_statement.most) return true;
    if (word == ";") {
      length = 0;
      open.clear();
    } else if (word == "(") {
      open.push_back({length, length});
    } else if (word == "," && !open.empty()) {
      open.back().furthest = std::max(open.back().furthest, std::exchange(length, open.back().start));
    } else if (word == ")" && !open.empty()) {
      length = std::max(length, open.back().furthest);
      open.pop_back();
    }
  }
  return false;
}

}  // namespace

const Limit* passed_glsl_limit(std::span<const std::string_view> tokens) {
  GlslTokens whole;
  if (!MacroExpander().read(tokens, whole) || is_huge_when_inlined(whole)) return &limits::shader_tokens;
  return has_huge_statement(whole) ? &limits::shader_statement : nullptr;
}

}  // namespace phame
