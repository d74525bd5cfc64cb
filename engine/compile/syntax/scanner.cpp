#include "compile/syntax/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/maths.hpp"
#include "base/number_text.hpp"
#include "base/utf8.hpp"
#include "compile/syntax/syntax.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

constexpr auto keywords =
    std::to_array<std::string_view>({"true", "false", "True", "False", "TRUE", "FALSE", "none", "and", "or", "not",
                                     "in", "if", "else", "as", "let", "break", "continue", "return"});

struct Habit {
  std::string_view mark;
  std::string_view fix;
};

constexpr auto habits = std::to_array<Habit>({
    {"&&", "write 'and'"},
    {"||", "write 'or'"},
    {"!", "write 'not'"},
    {"?", "write 'a if condition else b'"},
    {"^", "a power is written '**'"},
    {"=", "write '==' to compare; an assignment is a step of its own"},
    {";", "write each statement as a step of its own"},
    {",", "a fraction is written with a point, as in 1.5, and a vector in brackets, as in [1, 5]"},
    {"#", "a colour is text, as in '#f80'"},
    {"{", "a splice is written '${…}'"},
    {"°", "degrees are written deg, as in 90deg"},
    {":", "a part of a list or text is taken by slice(from, to)"},
    {"$", "here the whole value is an expression: leave out the ${ and }"},
    {"‘", "use straight quotes"},
    {"’", "use straight quotes"},
    {"“", "use straight quotes"},
    {"”", "use straight quotes"},
    {"\u00A0", "this is a no-break space; use an ordinary one"},
    {"−", "use the hyphen, -, as the minus sign"},
    {"–", "use the hyphen, -, as the minus sign"},
});

/// Whether it has none of the signs that mark a formula.
bool may_be_prose(std::string_view text) { return text.find_first_of("+-*/%<>=()[]{}'\"&|^;$") == text.npos; }

std::string quoting_fix(std::string_view text) { return fmt::format("if it is text, put it in quotes: '{}'", text); }

/// How many bytes the letter, digit or underscore at the start of `text` takes; 0 for anything else.
std::size_t letter_size(std::string_view text) {
  const char c = text.front();
  if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c)) return 1;
  // Other scripts count as letters, but for the Latin-1 signs (lead byte C2) and the punctuation blocks (E2).
  const auto lead = static_cast<unsigned char>(c);
  return lead > 0xC2 && lead != 0xE2 ? character_offset(text, 1) : 0;
}

}  // namespace

bool is_keyword(std::string_view word) { return std::ranges::find(keywords, word) != keywords.end(); }

void report_mistake(Diagnostics& diagnostics, Diagnostic mistake) {
  if (diagnostics.size() < limits::load_errors.most) return diagnostics.report(std::move(mistake));
  diagnostics.report(
      {ErrorKind::program_limit, mistake.at, limit_passed(limits::load_errors) + "; the rest was not checked"});
  throw GivenUp{};
}

Scanner::Scanner(const DocNode& scalar, const Sources& sources, Diagnostics& diagnostics)
    : scalar_(scalar), sources_(sources), diagnostics_(diagnostics), text_(scalar.text) {
  if (scalar.at.file == 0) return;
  start_ = locate(scalar, 0, sources);
  verbatim_ = sources.text(start_.file).substr(start_.offset).starts_with(text_);
}

std::size_t Scanner::next() {
  position_ = std::min(text_.find_first_not_of(" \t\n", position_), text_.size());
  return position_;
}

std::string_view Scanner::since(std::size_t begin) const {
  const std::string_view text = text_.substr(begin, position_ - begin);
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

SourceLocation Scanner::location(std::size_t position) const {
  if (!verbatim_) return locate(scalar_, position, sources_, &milestones_);
  return {start_.file, start_.offset + static_cast<std::uint32_t>(position)};
}

bool Scanner::sees(std::string_view mark) { return text_.substr(next()).starts_with(mark); }

bool Scanner::takes(std::string_view mark) {
  if (!sees(mark)) return false;
  position_ += mark.size();
  return true;
}

void Scanner::expect(std::string_view mark) {
  if (!takes(mark)) fail_expecting(fmt::format("'{}'", mark));
}

void Scanner::expect_end() {
  if (at_end()) return;
  if (!word().empty() && word() != "if" && may_be_prose(text_))
    fail(position_, fmt::format("expected an operator or the end, found '{}'", word()), quoting_fix(text_));
  fail_expecting("an operator or the end");
}

std::string_view Scanner::word() {
  const std::size_t begin = next();
  if (begin == text_.size() || is_digit(text_[begin])) return {};
  std::size_t end = begin;
  while (end < text_.size()) {
    const std::size_t size = letter_size(text_.substr(end));
    if (size == 0) break;
    end += size;
  }
  return text_.substr(begin, end - begin);
}

bool Scanner::takes_word(std::string_view wanted) {
  if (!sees(wanted) || word() != wanted) return false;
  position_ += wanted.size();
  return true;
}

std::string Scanner::name(std::string_view what) {
  const std::string_view found = word();
  if (found.empty() || is_keyword(found)) fail_expecting(what);
  if (found.size() > limits::name_bytes.most)
    fail(position_, limit_passed(limits::name_bytes), {}, ErrorKind::program_limit);
  position_ += found.size();
  return std::string(found);
}

bool Scanner::sees_number() {
  const std::string_view ahead = text_.substr(next());
  return !ahead.empty() && (is_digit(ahead[0]) || (ahead.size() > 1 && ahead[0] == '.' && is_digit(ahead[1])));
}

double Scanner::number() {
  const std::size_t begin = next();
  std::string_view after = text_.substr(begin);
  const std::optional<double> value = take_number<double>(after);
  position_ = text_.size() - after.size();
  if (!value) fail(begin, fmt::format("{} is out of the range of numbers", since(begin)));
  if (position_ == text_.size() || letter_size(rest()) == 0) return *value;
  if (takes_word("deg")) return *value / 180 * maths::pi;
  fail(position_, fmt::format("'{}' cannot follow a number", word()),
       "numbers are plain seconds, pixels or radians; the only unit is deg, as in 90deg");
}

void Scanner::fail(std::size_t position, std::string message, std::string fix, ErrorKind kind) const {
  report_mistake(diagnostics_, {kind, location(position), std::move(message), std::move(fix)});
  throw Abandoned{};
}

void Scanner::fail_expecting(std::string_view what) {
  const bool is_sentence = !scalar_.quoted && !text_.empty() && letter_size(text_) != 0 && !is_digit(text_[0]) &&
                           may_be_prose(text_) && text_.find_last_of(".!?") == text_.size() - 1;
  std::string fix = is_sentence ? quoting_fix(text_) : "";
  if (at_end()) fail(position_, fmt::format("expected {}, but the value ends", what), fix);
  const auto* habit = std::ranges::find_if(habits, [this](const Habit& known) { return sees(known.mark); });
  std::string_view found = word();
  if (found.empty()) found = habit != habits.end() ? habit->mark : rest().substr(0, character_offset(rest(), 1));
  if (habit != habits.end() && !is_sentence) fix = habit->fix;
  if (found == "if" && !is_sentence) fix = "a choice needs its else: 'a if condition else b'";
  fail(position_, fmt::format("expected {}, found '{}'", what, found), fix);
}

}  // namespace phame
