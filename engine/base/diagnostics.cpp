#include "base/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "base/look_alikes.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

/// The most characters of a source line that are shown.
constexpr std::size_t shown_width = 160;
constexpr std::string_view ellipsis = "...";

/// One character for one, so that a caret still lines up.
std::string harmless(std::string_view text) {
  std::string shown = for_terminal(text);
  std::ranges::replace_if(shown, [](char byte) { return byte == '\t' || byte == '\n'; }, ' ');
  return shown;
}

/// More of the line than can be shown, if not all, and how many characters of that come before the place.
std::pair<std::string_view, std::size_t> near_caret(SourceLocation at, const Sources& sources) {
  constexpr std::size_t reach = 8 * shown_width;
  at = sources.as_written(at);
  const std::string_view line = sources.line_text(at);
  const std::size_t offset = at.offset - (line.data() - sources.text(at.file).data());
  const std::size_t from = std::min(offset - std::min(offset, reach), line.size());
  return {line.substr(from, 2 * reach), character_count(line.substr(from, offset - from))};
}

std::string line_with_caret(SourceLocation at, const Sources& sources) {
  if (at.file == 0) return {};
  const auto [line, caret] = near_caret(at, sources);
  const LineAndColumn place = sources.line_and_column(at);
  const std::size_t length = character_count(line);

  const std::size_t centred = caret - std::min(caret, shown_width / 2);
  const std::size_t first = length <= shown_width ? 0 : std::min(centred, length - shown_width);
  const std::string_view rest = line.substr(character_offset(line, first));
  const std::string_view window = rest.substr(0, character_offset(rest, shown_width));
  const std::string_view before = first > 0 ? ellipsis : "";
  const std::string_view after = window.size() < rest.size() ? ellipsis : "";

  const std::string number = fmt::format("{:5}", place.line);
  return fmt::format("{} | {}{}{}\n{} | {}^\n", number, before, harmless(window), after,
                     std::string(number.size(), ' '), std::string(before.size() + caret - first, ' '));
}

std::string headline(SourceLocation at, std::string_view label, std::string_view message, const Sources& sources) {
  const std::string place = at.file == 0 ? "" : sources.describe(at) + ": ";
  return harmless(fmt::format("{}{}: {}", place, label, message));
}

/// A word processor's characters look just like the right ones, so a message that quotes one must point it out.
std::string fix_for_look_alike(std::string_view message) {
  const auto holds = [message](std::string_view part) { return message.find(part) != std::string_view::npos; };
  if (holds("'“") || holds("'‘") || holds("'„") || holds("'«") || holds("/“") || holds("/‘") || holds("/„"))
    return "use straight quotes";
  std::optional<LookAlike> found = find_look_alike(message);
  while (found && found->kind == LookAlike::Kind::quote) found = find_look_alike(message, found->offset + 1);
  return found ? found->complaint() : "";
}

}  // namespace

void Diagnostics::report(Diagnostic diagnostic) {
  // These two quote the game's own texts, which may hold anything.
  const bool compares = diagnostic.kind == ErrorKind::expect_failed || diagnostic.kind == ErrorKind::replay_diverged;
  const std::string fix = compares ? "" : fix_for_look_alike(diagnostic.message);
  if (!fix.empty()) diagnostic.fix = fix;
  all_.push_back(std::move(diagnostic));
}

void Diagnostics::truncate(std::size_t count) {
  if (count < all_.size()) all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(count), all_.end());
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  // Code that is shared, by an alias or a base prefab, is checked once for each use.
  std::set<std::tuple<SourceLocation, ErrorKind, std::string_view>> seen;
  std::vector<Diagnostic> distinct;
  for (const Diagnostic& diagnostic : all_) {
    if (seen.emplace(diagnostic.at, diagnostic.kind, diagnostic.message).second) distinct.push_back(diagnostic);
  }
  std::ranges::stable_sort(distinct, {}, &Diagnostic::at);

  std::map<SourceLocation, std::size_t> by_cause;
  for (const Diagnostic& diagnostic : distinct) ++by_cause[diagnostic.cause];
  std::vector<Diagnostic> shown;
  for (Diagnostic& diagnostic : distinct) {
    const std::size_t places = diagnostic.cause.file != 0 ? std::exchange(by_cause[diagnostic.cause], 0) : 1;
    if (places > 1)
      diagnostic.message += fmt::format(", here and in {} more {}", places - 1, places > 2 ? "places" : "place");
    if (places > 0) shown.push_back(std::move(diagnostic));
  }
  return shown;
}

std::string error_name(ErrorKind kind) {
#define PHAME_NAME(name) #name,
  static constexpr std::array names{PHAME_ERROR_KINDS(PHAME_NAME)};
#undef PHAME_NAME
  std::string name = names.at(static_cast<std::size_t>(kind));
  std::ranges::replace(name, '_', '-');
  return name;
}

std::string format_diagnostic(const Diagnostic& diagnostic, const Sources& sources) {
  std::string text = fmt::format("{} [{}]\n{}", headline(diagnostic.at, "error", diagnostic.message, sources),
                                 error_name(diagnostic.kind), line_with_caret(diagnostic.at, sources));
  if (!diagnostic.fix.empty()) text += fmt::format("      = {}\n", harmless(diagnostic.fix));
  for (const Diagnostic::Note& note : diagnostic.notes) {
    text += fmt::format("{}\n{}", headline(note.at, "note", note.message, sources), line_with_caret(note.at, sources));
  }
  return text;
}

std::string format_diagnostics(const Diagnostics& diagnostics, const Sources& sources) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) text += format_diagnostic(diagnostic, sources);
  return text;
}

}  // namespace phame
