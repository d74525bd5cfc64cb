#include "document/trap_scanner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "document/document_limits.hpp"

namespace phame {
namespace {

/// Lines joined as YAML joins them.
std::string folded(std::string_view text) {
  std::string line;
  bool line_starts = false;
  for (const char character : text) {
    if (character == '\n') {
      line.erase(line.find_last_not_of(" \t") + 1);
      line += ' ';
      line_starts = true;
    } else if (!line_starts || (character != ' ' && character != '\t')) {
      line += character;
      line_starts = false;
    }
  }
  return line;
}

std::string in_quotes(std::string_view value) {
  constexpr std::size_t most_shown = 120;
  const std::size_t shown = character_offset(value, most_shown);
  const std::string text = folded(value.substr(0, shown)) + (shown < value.size() ? "..." : "");
  if (text.find('\'') != std::string::npos && text.find_first_of("\"\\") == std::string::npos) return '"' + text + '"';
  std::string quoted = "'";
  for (const char character : text) quoted.append(character == '\'' ? 2 : 1, character);
  return quoted + "'";
}

}  // namespace

DefusedYaml defuse_traps(std::string_view text, std::uint32_t file, Diagnostics& diagnostics) {
  return TrapScanner(text, file).scan(diagnostics);
}

DefusedYaml TrapScanner::scan(Diagnostics& diagnostics) && {
  while (at_ < text_.size() && !given_up_) {
    scan_line();
    at_ = text_.line_end(at_) + 1;
  }
  if (given_up_) result_.usable = false;
  for (Diagnostic& error : errors_) diagnostics.report(std::move(error));
  return std::move(result_);
}

void TrapScanner::skip_anchor() {
  if (text_[at_] != '&' || text_.word_end(at_ + 1) == at_ + 1) return;
  const std::size_t end = text_.anchor_end(at_);
  anchors_.insert(text_.between(at_ + 1, end));
  at_ = text_.skip(end);
}

/// Returns false for a quote or bracket that is never closed. The outermost one reports it.
bool TrapScanner::scan_item(Place place) {
  const std::size_t start = at_;
  const std::size_t errors_before = errors_.size();
  bool closed = true;
  if (text_.is_one_of(start, "[{")) {
    closed = scan_collection(place.depth + 1);
  } else if (text_.is_one_of(start, "'\"")) {
    const std::size_t end = text_.quoted_end(start, parent_);
    closed = end != YamlText::nowhere;
    at_ = closed ? end : text_.line_end(start);
  } else if (text_[start] == '*' && anchors_.contains(text_.between(start + 1, text_.anchor_end(start)))) {
    at_ = text_.anchor_end(start);
  } else {
    scan_plain(place);
    return true;
  }

  if (closed) {
    check_after_closer(start, place, errors_before);
  } else if (!place.flow() && !given_up_) {
    forget_errors_after(errors_before);
    if (text_.is_one_of(start, "[{")) {
      report(ErrorKind::yaml_unclosed, start, fmt::format("this '{}' is never closed", text_[start]),
             fmt::format("close every bracket and quote inside it, and end it with '{}'",
                         text_[start] == '[' ? ']' : '}'));
    } else {
      report(ErrorKind::yaml_unclosed, start, "this quote is never closed",
             fmt::format("end the text with {}, and indent any further lines of it", text_[start]));
    }
    at_ = text_.line_end(at_);
    overwrite(start, at_);
  }
  return closed;
}

void TrapScanner::check_after_closer(std::size_t start, Place place, std::size_t errors_before) {
  const std::size_t next = text_.skip(at_);
  if (text_.is_one_of(next, place.flow() ? "#\n,]}" : "#\n")) return;
  if (place.may_be_key && text_[next] == ':' && (place.flow() || text_.is_space(next + 1))) return;

  if (const std::size_t end = text_.skip(next, ",]} \t"); text_.is_one_of(end, "#\n")) {
    report(ErrorKind::yaml_syntax, next, fmt::format("stray '{}' after a finished value", text_[next]), "remove it");
    blank(next, end);
    at_ = end;
    return;
  }

  forget_errors_after(errors_before);
  at_ = meant_end(next, place);
  std::string_view value = text_.between(start, at_);
  Trap trap{ErrorKind::yaml_needs_quotes,
            fmt::format("a value that starts with {} ends here, but more follows", text_[start]),
            place.flow() ? "put a comma between two values" : ""};
  // As in 'it's'.
  if (text_[next - 1] == value.front() && text_.word_end(next) > next && value.back() == value.front()) {
    value = value.substr(1, value.size() - 2);
  }
  report(trap, next, value);
  overwrite(start, at_);
}

void TrapScanner::scan_plain(Place place) {
  const std::size_t start = at_;
  if (const std::optional<Trap> trap = trap_at_start(place)) {
    at_ = meant_end(start + 1, place);
    report(*trap, start, text_.between(start, at_));
    overwrite(start, at_);
    return;
  }

  const std::size_t cut = text_.plain_end(start, {.flow = place.flow(), .parent = parent_});
  const bool ends_fairly = text_[cut] == '\n' || (text_[cut] == '#' && !text_.is_tight_hash(cut));
  at_ = ends_fairly ? cut : meant_end(start, place);
  if (at_ == cut) {
    disguise(start, cut, place);
    return;
  }

  const std::string_view value = text_.between(start, at_);
  const std::size_t groups_end = text_.plain_end(start, {.flow = place.flow(), .parent = parent_, .groups = true});
  report(trap_at_cut(cut, place), cut, value);
  if (groups_end == at_) {
    overwrite(start, at_, {StandIn::Kind::text, folded(value)});
  } else if (place.may_be_key && !place.flow() && groups_end == cut) {
    // Most likely a statement and a comment. The name that it declares is wanted later.
    at_ = cut;
  } else {
    overwrite(start, at_);
  }
}

std::optional<TrapScanner::Trap> TrapScanner::trap_at_start(Place place) const {
  switch (text_[at_]) {
    case '!':
      return Trap{ErrorKind::yaml_tag, "YAML reads a leading '!' as a tag, and scenes have none",
                  fmt::format("write 'not {}' if it is a condition",
                              text_.between(at_ + 1, std::max(at_ + 1, meant_end(at_ + 1, place))))};
    case '#': return Trap{ErrorKind::yaml_empty_value, "this value is empty, because '#' starts a YAML comment"};
    case '*':
      if (text_.word_end(at_ + 1) == at_ + 1) break;
      return Trap{ErrorKind::yaml_alias, "YAML reads a leading '*' as an alias, but no anchor above has this name",
                  "mark a value above with '&' and the name"};
    case '-':
    case '?':
    case ':':
      if (!text_.is_space(at_ + 1) && !(text_[at_] == ':' && place.flow() && text_.is_one_of(at_ + 1, ",]}"))) {
        return std::nullopt;
      }
      if (text_[at_] != '-') break;
      return Trap{ErrorKind::yaml_needs_quotes,
                  "YAML reads a leading '- ' as an item of a list, which cannot start here",
                  place.flow() ? "leave the dash out" : "start the list on the next line"};
    default:
      if (!text_.is_one_of(at_, ",]}&|>%@`")) return std::nullopt;
  }
  return Trap{ErrorKind::yaml_needs_quotes, fmt::format("an unquoted value cannot start with '{}'", text_[at_])};
}

TrapScanner::Trap TrapScanner::trap_at_cut(std::size_t cut, Place place) const {
  // Block style comes first because quotes would turn a declaration's expression into text.
  constexpr const char* block_style = "write it in block style, on a line of its own";
  switch (text_[cut]) {
    case '#':
      return {ErrorKind::yaml_comment_cuts_text, "'#' starts a YAML comment, which cuts this value short",
              "put a space after the '#' if it is a comment"};
    case ':':
      return {ErrorKind::yaml_colon_in_text, "YAML reads this ':' as the end of a key",
              place.may_be_key ? ""
              : place.flow()   ? "put a comma before the key if it is one"
                               : "give the key a line of its own if it is one"};
    case ',':
      return {ErrorKind::yaml_split_call, "inside { } or [ ], YAML splits this value at the comma", block_style};
    default:
      return {ErrorKind::yaml_brackets_in_flow,
              fmt::format("inside {{ }} or [ ], an unquoted value cannot hold '{}'", text_[cut]), block_style};
  }
}

std::size_t TrapScanner::meant_end(std::size_t from, Place place) const {
  return text_.plain_end(from, {.flow = place.flow(),
                                .parent = parent_,
                                .groups = true,
                                .past_colons = !place.may_be_key,
                                .past_tight_hashes = true});
}

void TrapScanner::disguise(std::size_t start, std::size_t end, Place place) {
  const auto hide = [&](std::size_t at) {
    result_.text[at] = DefusedYaml::disguises[DefusedYaml::disguised.find(text_[at])];
  };
  const std::string_view value = text_.between(start, end);
  if (value == "null" || value == "Null" || value == "NULL" || value == "~") hide(start);
  if (!place.flow()) return;
  for (std::size_t at = start; at < end; ++at) {
    if (text_[at] == '?') hide(at);
  }
}

void TrapScanner::report(ErrorKind kind, std::size_t at, std::string message, std::string fix) {
  if (given_up_) return;
  const SourceLocation place{file_, static_cast<std::uint32_t>(at)};
  if (errors_.size() < limits::yaml_errors.most) {
    errors_.push_back({kind, place, std::move(message), std::move(fix)});
  } else {
    errors_.push_back(too_many_errors(place));
    given_up_ = true;
  }
}

void TrapScanner::report(const Trap& trap, std::size_t at, std::string_view value) {
  report(trap.kind, at, trap.cause,
         fmt::format("{}{}quote it: {}", trap.other_fix, trap.other_fix.empty() ? "" : ", or ", in_quotes(value)));
}

void TrapScanner::forget_errors_after(std::size_t count) {
  if (!given_up_) errors_.erase(errors_.begin() + static_cast<std::ptrdiff_t>(count), errors_.end());
}

void TrapScanner::blank(std::size_t start, std::size_t end) {
  for (std::size_t at = start; at < end; ++at) {
    if (text_[at] != '\n') result_.text[at] = ' ';
  }
}

void TrapScanner::overwrite(std::size_t start, std::size_t end, StandIn stand_in) {
  blank(start, end);
  result_.text[start] = '_';
  result_.stand_ins[start] = std::move(stand_in);
}

}  // namespace phame
