#include <fmt/core.h>

#include "base/look_alikes.hpp"
#include "document/trap_scanner.hpp"

namespace phame {

void TrapScanner::scan_line() {
  const std::size_t line = at_;
  at_ = text_.skip(line);
  if (text_.is_one_of(at_, "#\n")) {
    // yaml-cpp takes a tab even here for indentation.
    blank(line, at_);
    return;
  }
  if (!check_indentation()) return;
  if (text_[line] == '%' && parent_ < 0) return;  // A directive, such as `%YAML 1.2`.
  if (text_.holds(line, "```")) {
    report(ErrorKind::yaml_syntax, line, "this is a Markdown code fence, not YAML", "remove the line");
    blank(line, text_.line_end(line));
    return;
  }
  if ((text_.holds(line, "---") || text_.holds(line, "...")) && text_.is_space(line + 3)) {
    parent_ = -1;
    scan_block_value(line + 2);
    return;
  }

  std::size_t indicator = YamlText::nowhere;
  for (; text_.is_indicator(at_, "-?:"); at_ = text_.skip(at_ + 1)) {
    indicator = at_;
    parent_ = static_cast<int>(at_ - line);
    value_due_ = true;
  }
  if (check_spaces()) scan_line_rest(indicator);
}

bool TrapScanner::check_indentation() {
  const std::size_t first = text_.skip(text_.line_start(at_), " ");
  const bool tab = text_[first] == '\t';
  const std::string other = special_space_at(first);
  if (!tab && other.empty()) return true;
  report(ErrorKind::yaml_indentation, first, fmt::format("YAML cannot be indented with {}", tab ? "tabs" : other),
         tab ? "indent every line with ordinary spaces"
             : "indent with ordinary spaces; if it is part of a text, put the text in quotes");
  given_up_ = true;
  return false;
}

/// The name of the character at `at`, if it looks like a space or like nothing and is not one to YAML.
std::string TrapScanner::special_space_at(std::size_t at) const {
  const std::optional<LookAlike> found = look_alike_at(result_.text, at);
  return found && found->kind != LookAlike::Kind::quote ? found->name() : "";
}

/// With a special space after it, a dash or a key would become part of the next key.
bool TrapScanner::check_spaces() {
  const std::size_t colon = text_.word_end(at_);
  if (const std::string space = special_space_at(at_ + 1); text_[at_] == '-' && !space.empty()) {
    report(ErrorKind::yaml_syntax, at_, fmt::format("a list's '-' needs a space after it, and this is {}", space),
           "type an ordinary one in its place");
  } else if (colon > at_ && text_[colon] == ':' && !special_space_at(colon + 1).empty() &&
             text_[text_.plain_end(at_, {})] == ':') {
    report_missing_colon(at_);
  } else {
    return true;
  }
  given_up_ = true;
  return false;
}

/// What follows a line's dashes: a key and its value, or a value.
void TrapScanner::scan_line_rest(std::size_t indicator) {
  const auto column = static_cast<int>(at_ - text_.line_start(at_));
  const bool value_fits = value_due_ && column > parent_;
  skip_anchor();
  if (text_.is_one_of(at_, "#\n") || at_block_scalar()) {
    if (indicator != YamlText::nowhere) {
      scan_block_value(indicator);
    } else if (at_block_scalar()) {
      scan_block_value(at_ - 1);
    }
    return;
  }

  const std::size_t start = at_;
  const std::size_t errors_before = errors_.size();
  scan_item({.may_be_key = true});
  if (const std::size_t colon = text_.skip(at_); text_.is_indicator(colon, ":")) {
    parent_ = column;
    scan_block_value(colon);
  } else if (value_fits) {
    finish_block_value(start);
  } else {
    if (errors_.size() == errors_before) report_missing_colon(start);
    result_.usable = false;
    value_due_ = true;
  }
}

/// What follows the colon or dash at `indicator`.
void TrapScanner::scan_block_value(std::size_t indicator) {
  at_ = text_.skip(indicator + 1);
  skip_anchor();
  if (at_block_scalar()) {
    at_ = deeper_lines_end();
    value_due_ = false;
    return;
  }
  if (text_.is_one_of(at_, "#\n")) {
    const std::size_t next = text_.next_content(at_);
    const int indentation = text_.indentation(next);
    // A key's list may stand level with the key.
    value_due_ =
        indentation > parent_ || (indentation == parent_ && text_[indicator] == ':' && text_.is_indicator(next, "-"));
    if (value_due_ || !text_.is_tight_hash(at_)) {
      if (text_[indicator] == '-') result_.bare_dashes.push_back(indicator);
      return;
    }
  }
  const std::size_t start = at_;
  scan_item({});
  finish_block_value(start);
}

void TrapScanner::finish_block_value(std::size_t start) {
  value_due_ = false;
  if (!result_.stand_ins.contains(start)) {
    check_deeper_lines(start);
  } else if (const std::size_t end = deeper_lines_end(); text_.next_content(text_.line_end(at_)) < end) {
    // The lines under a trap are part of it.
    overwrite(start, end);
    at_ = end;
  }
}

bool TrapScanner::at_block_scalar() const {
  if (!text_.is_one_of(at_, "|>")) return false;
  return text_.is_one_of(text_.skip(text_.skip(at_ + 1, "+-0123456789")), "#\n");
}

/// The end of the last of the following lines that are indented under the parent.
std::size_t TrapScanner::deeper_lines_end() const {
  std::size_t end = text_.line_end(at_);
  for (;;) {
    const std::size_t next = text_.skip(end, " \t\n");
    if (text_.indentation(next) <= parent_) return end;
    end = text_.line_end(next);
  }
}

/// Unquoted text goes on over the lines indented under it. Nothing else may stand there.
void TrapScanner::check_deeper_lines(std::size_t start) {
  const bool plain = !text_.is_one_of(start, "'\"[{*");
  if (!plain && parent_ < 0) return;
  for (;;) {
    const std::size_t next = text_.next_content(text_.line_end(at_));
    if (text_.indentation(next) <= parent_ || text_[next - 1] == '\t') return;
    const std::size_t cut = text_.plain_end(next, {});
    if (!plain || text_[cut] == ':') {
      if (plain && next - text_.line_start(next) == start - text_.line_start(start)) {
        report_missing_colon(start);
      } else {
        const std::string fix =
            fix_for_bullet(std::string_view(result_.text).substr(text_.skip(text_.line_start(start))));
        report(ErrorKind::yaml_indentation, next, "this line is indented under one that already has its value",
               fix.empty() ? "line it up with the key or dash that it belongs beside" : fix);
      }
      result_.usable = false;
      parent_ = text_.indentation(next) - 1;
      value_due_ = true;
      return;
    }
    if (text_.is_tight_hash(cut)) report(trap_at_cut(cut, {}), cut, text_.between(start, meant_end(cut, {})));
    at_ = cut;
  }
}

void TrapScanner::report_missing_colon(std::size_t start) {
  const std::size_t word_end = text_.word_end(start);
  if (word_end > start && text_[word_end] == ':') {
    const std::string space = special_space_at(word_end + 1);
    report(ErrorKind::yaml_missing_colon, word_end,
           fmt::format("a key's ':' needs a space after it{}{}", space.empty() ? "" : ", and this is ", space),
           fmt::format("write '{}: '", text_.between(start, word_end)));
  } else {
    report(ErrorKind::yaml_missing_colon, start, "this line is neither a 'key: value' nor a '- item'",
           "add the ': ' or the '- ', or indent it under the key that it belongs to");
  }
}

}  // namespace phame
