#include "text/line_editor.hpp"

#include <utf8proc.h>

#include "base/utf8.hpp"

namespace phame {
namespace {

std::vector<std::size_t> grapheme_stops(std::u32string_view text) {
  std::vector<std::size_t> stops{0};
  utf8proc_int32_t state = 0;
  for (std::size_t i = 1; i <= text.size(); ++i) {
    if (i == text.size() || utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[i - 1]),
                                                             static_cast<utf8proc_int32_t>(text[i]), &state)) {
      stops.push_back(i);
    }
  }
  return stops;
}

bool is_part_of_word(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  // Letters, marks, numbers and the underscore.
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC;
}

}  // namespace

std::string as_one_line(std::string_view text, std::size_t most) {
  constexpr std::u32string_view blanks = U"\t\n\v\f\u0085\u2028\u2029";
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  std::string line;
  for (const char32_t character : decode_utf8(text.substr(0, character_offset(text, most)))) {
    if (blanks.find(character) != std::u32string_view::npos) {
      line += ' ';
    } else if (utf8proc_category(static_cast<utf8proc_int32_t>(character)) != UTF8PROC_CATEGORY_CC) {
      append_utf8(line, character);
    }
  }
  return line;
}

LineEditor::LineEditor(std::string_view text, Selection selection)
    : characters_(decode_utf8(text)), selection_(selection) {
  find_stops();
}

void LineEditor::find_stops() {
  stops_ = grapheme_stops(characters_);
  for (std::size_t* end : {&selection_.anchor, &selection_.caret})
    *end = *std::ranges::lower_bound(stops_, std::min(*end, characters_.size()));
}

std::string LineEditor::encoded(std::size_t from, std::size_t to) const {
  std::string bytes;
  for (std::size_t i = from; i < to; ++i) append_utf8(bytes, characters_[i]);
  return bytes;
}

std::size_t LineEditor::step(std::size_t from, bool forwards) const {
  if (from == (forwards ? characters_.size() : 0)) return from;
  return std::ranges::lower_bound(stops_, from)[forwards ? 1 : -1];
}

std::size_t LineEditor::skip(std::size_t from, bool forwards, bool words) const {
  for (;;) {
    const std::size_t to = step(from, forwards);
    if (to == from || is_part_of_word(characters_[std::min(from, to)]) != words) return from;
    from = to;
  }
}

std::size_t LineEditor::next(Unit unit, bool forwards) const {
  switch (unit) {
    case Unit::grapheme: return step(selection_.caret, forwards);
    case Unit::word: return skip(skip(selection_.caret, forwards, false), forwards, true);
    default: return forwards ? characters_.size() : 0;
  }
}

void LineEditor::move(Unit unit, bool forwards, bool selecting) {
  const bool only_collapses = unit == Unit::grapheme && !selecting && !selection_.empty();
  move_to(!only_collapses ? next(unit, forwards) : forwards ? selection_.to() : selection_.from(), selecting);
}

void LineEditor::move_to(std::size_t stop, bool selecting) {
  selection_ = {selecting ? selection_.anchor : stop, stop};
}

void LineEditor::select_word() {
  const std::size_t at = selection_.caret;
  selection_ = {skip(at, false, true), skip(at, true, true)};
  if (selection_.empty()) selection_ = {skip(at, false, false), skip(at, true, false)};
}

void LineEditor::erase(Unit unit, bool forwards) {
  if (selection_.empty()) selection_.caret = next(unit, forwards);
  insert("", 0);
}

void LineEditor::insert(std::string_view text, std::size_t most) {
  const std::size_t from = selection_.from();
  characters_.erase(from, selection_.to() - from);
  std::u32string added = decode_utf8(text);
  const std::vector<std::size_t> ends = grapheme_stops(added);
  added.resize(std::ranges::upper_bound(ends, most - std::min(most, characters_.size()))[-1]);
  characters_.insert(from, added);
  move_to(from + added.size(), false);
  find_stops();
}

}  // namespace phame
