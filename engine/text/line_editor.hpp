#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace phame {

/// Both are counts of the characters before them. The selection runs from the anchor to the caret, either way.
struct Selection {
  std::size_t anchor = 0;
  std::size_t caret = 0;

  [[nodiscard]] std::size_t from() const { return std::min(anchor, caret); }
  [[nodiscard]] std::size_t to() const { return std::max(anchor, caret); }
  [[nodiscard]] bool empty() const { return anchor == caret; }
};

/// Valid UTF-8 of at most so many characters, with a space for each tab or inner line break, and no other controls.
std::string as_one_line(std::string_view text, std::size_t most);

/// Edits a line of text. The caret only stops between graphemes: what a reader takes for one letter, flag or emoji.
class LineEditor {
 public:
  enum class Unit : unsigned char { grapheme, word, line };

  LineEditor(std::string_view text, Selection selection);

  [[nodiscard]] std::string text() const { return encoded(0, characters_.size()); }
  [[nodiscard]] std::string selected() const { return encoded(selection_.from(), selection_.to()); }
  [[nodiscard]] Selection selection() const { return selection_; }
  /// The places where the caret may stand, in order, from 0 to the text's length.
  [[nodiscard]] const std::vector<std::size_t>& stops() const { return stops_; }

  void move(Unit unit, bool forwards, bool selecting);
  void move_to(std::size_t stop, bool selecting);
  void select_all() { selection_ = {0, characters_.size()}; }
  /// The word, or the run of anything else, at the caret.
  void select_word();
  /// Deletes the selection, or without one as far as the caret would move.
  void erase(Unit unit, bool forwards);
  /// Replaces the selection with as many whole graphemes as leave the text within `most` characters.
  void insert(std::string_view text, std::size_t most);

 private:
  [[nodiscard]] std::string encoded(std::size_t from, std::size_t to) const;
  [[nodiscard]] std::size_t step(std::size_t from, bool forwards) const;
  /// Passes the graphemes that are parts of words, or those that are not.
  [[nodiscard]] std::size_t skip(std::size_t from, bool forwards, bool words) const;
  [[nodiscard]] std::size_t next(Unit unit, bool forwards) const;
  /// Finds the stops, and moves the selection's ends on to them.
  void find_stops();

  std::u32string characters_;
  std::vector<std::size_t> stops_;
  Selection selection_;
};

}  // namespace phame
