#include <fmt/core.h>

#include "base/color.hpp"
#include "base/number_text.hpp"
#include "document/document_limits.hpp"
#include "document/trap_scanner.hpp"

namespace phame {

bool TrapScanner::scan_collection(std::size_t depth) {
  if (depth > limits::yaml_nesting.most) {
    errors_.push_back(nested_too_deep({file_, static_cast<std::uint32_t>(at_)}));
    given_up_ = true;
    return false;
  }
  const bool mapping = text_[at_++] == '{';
  std::size_t open_text = YamlText::nowhere;
  while (!given_up_ && (at_flow_color() || skip_flow_space())) {
    if (text_.is_one_of(at_, "]}")) return text_[at_++] == (mapping ? '}' : ']');
    if (text_[at_] == ',') {
      report(ErrorKind::yaml_empty_value, at_, "nothing stands before this comma", "remove it, or add a value");
      blank(at_, at_ + 1);
      ++at_;
      continue;
    }
    if (!scan_entry({.depth = depth, .may_be_key = true}, mapping, open_text) || !skip_flow_space()) return false;
    if (text_[at_] == ',') {
      ++at_;
    } else if (!text_.is_one_of(at_, "]}")) {
      report(ErrorKind::yaml_syntax, at_, "a comma is missing before this");
      result_.usable = false;
    }
  }
  return false;
}

/// `open_text` is where the last entry's value starts, if that is unquoted and so may have been meant to go on.
bool TrapScanner::scan_entry(Place place, bool mapping, std::size_t& open_text) {
  const std::size_t errors_before = errors_.size();
  // Returns false as `scan_item` does, and sets `start` to where the item begins.
  const auto scan_part = [&](std::size_t& start) {
    skip_anchor();
    if (!(place.may_be_key ? at_flow_color() : text_.is_tight_hash(text_.skip(at_))) && !skip_flow_space())
      return false;
    start = at_ = text_.skip(at_);
    return text_.is_one_of(at_, ",]}") || scan_item(place);
  };

  // Programs that write YAML mark long keys so.
  if (mapping && text_.is_indicator(at_, "?")) at_ = text_.skip(at_ + 1);
  std::size_t key = 0;
  if (!scan_part(key)) return false;
  const std::size_t key_end = at_;
  if (!skip_flow_space()) return false;
  if (text_[at_] != ':') {
    if (mapping && key_end > key) {
      forget_errors_after(errors_before);
      defuse_lone_key(key, key_end, open_text);
    }
    return true;
  }

  at_ = text_.skip(at_ + 1);
  place.may_be_key = false;
  std::size_t value = 0;
  if (!scan_part(value)) return false;
  open_text = text_.is_one_of(value, "'\"[{*,]}") ? YamlText::nowhere : value;
  return true;
}

bool TrapScanner::skip_flow_space() {
  const std::size_t same_line = text_.skip(at_);
  const std::size_t next = text_.next_content(same_line);
  if (next >= text_.size() || (next != same_line && text_.leaves_flow(next, parent_))) return false;
  at_ = next;
  return true;
}

/// In a list, only what looks like `[#f80, #08f]` is taken for a value: a comment may follow any comma.
bool TrapScanner::at_flow_color() const {
  const std::size_t hash = text_.skip(at_);
  if (text_[hash] != '#') return false;
  const std::size_t end = text_.word_end(hash + 1);
  return text_.is_one_of(text_.skip(end), ",]") && parse_color(text_.between(hash, end));
}

/// YAML gives a key without a colon an empty value, which no author means.
void TrapScanner::defuse_lone_key(std::size_t start, std::size_t end, std::size_t open_text) {
  const std::size_t word_end = text_.word_end(start);
  if (word_end > start && text_[word_end] == ':') {
    report_missing_colon(start);
    overwrite(start, end, {StandIn::Kind::key, std::string(text_.between(start, word_end))});
  } else if (open_text != YamlText::nowhere) {
    // One error for the whole text, however many commas it has.
    for (at_ = end; text_[at_] == ','; at_ = end) {
      const std::size_t next = text_.skip(at_ + 1);
      const std::size_t next_end = meant_end(next, {.depth = 1, .may_be_key = true});
      if (next_end == next || !text_.is_one_of(next_end, ",}")) break;
      end = next_end;
    }
    const Trap trap{ErrorKind::yaml_split_call, "inside { }, a comma ends the value before it, and this is left over",
                    "add ': ' and a value if it is a key"};
    if (const std::string_view value = text_.between(open_text, end); decimal_comma_hint(value).empty()) {
      report(trap, start, value);
    } else {
      report(trap.kind, start, trap.cause, "a fraction is written with a point, as in 1.5");
    }
    overwrite(open_text, end);
  } else {
    report(ErrorKind::yaml_missing_colon, start, "YAML reads { } as a mapping, and this key in it has no value",
           "add ': ' and a value, write '${...}' to splice an expression, or quote the braces to show them");
    overwrite(start, end);
  }
}

}  // namespace phame
