#include <fmt/core.h>

#include <algorithm>

#include "assets/bmfont/tags.hpp"
#include "assets/font_error.hpp"
#include "base/look_alikes.hpp"

namespace phame {
namespace {

constexpr std::string_view blanks = " \t";
/// Several exporters miscount by this much.
constexpr double miscount = 2;

std::string_view take(std::string_view& text, std::size_t count) {
  const std::string_view taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

void skip_blanks(std::string_view& text) { take(text, text.find_first_not_of(blanks)); }

std::string_view take_value(std::string_view& line) {
  if (!line.starts_with('"')) return take(line, line.find_first_of(blanks));
  // Nothing is escaped, as in `letter="""`, so only a quote before a blank or the line's end closes.
  take(line, 1);
  std::size_t end = line.find('"');
  while (end < line.size() - 1 && blanks.find(line[end + 1]) == std::string_view::npos) end = line.find('"', end + 1);
  const std::string_view value = take(line, end);
  take(line, 1);
  return value;
}

/// A name that held one would be passed over, as unknown ones are.
void refuse_look_alike(const std::optional<LookAlike>& found, const FontTag& tag) {
  if (found) throw FontError(found->complaint(), tag.line);
}

void split(std::string_view line, FontTag& tag) {
  skip_blanks(line);
  tag.name = take(line, line.find_first_of(blanks));
  refuse_look_alike(find_look_alike(tag.name), tag);
  tag.attributes.clear();
  for (skip_blanks(line); !line.empty(); skip_blanks(line)) {
    const std::string_view key = take(line, line.find_first_of("= \t"));
    skip_blanks(line);
    if (!line.starts_with('=')) continue;
    take(line, 1);
    // A blank after the sign is either padding or an empty value before the next attribute.
    std::string_view ahead = line;
    skip_blanks(ahead);
    if (ahead.substr(0, ahead.find_first_of(blanks)).find('=') == std::string_view::npos) line = ahead;
    const std::string_view value = take_value(line);
    refuse_look_alike(find_look_alike(key), tag);
    // What follows a closing quote and a special space has been taken for part of the value.
    const std::size_t quote = value.find('"');
    if (value.find('=', quote) != std::string_view::npos) refuse_look_alike(look_alike_at(value, quote + 1), tag);
    tag.attributes.emplace_back(key, value);
  }
}

}  // namespace

FontDescription read_text_bmfont(std::string_view text) {
  FontTagReader reader;
  FontTag tag;
  // Nothing marks the end of this form: only the count of the last list shows that a file is cut short.
  FontTag list;
  double listed = 0;
  while (!text.empty()) {
    ++tag.line;
    split(take(text, text.find('\n')), tag);
    take(text, 1);
    reader.add(tag);
    if (tag.name == "char" || tag.name == "kerning") ++listed;
    if (tag.name == "chars" || tag.name == "kernings") {
      list = tag;
      listed = 0;
    }
  }
  FontDescription font = reader.finish();
  // Some exporters count the kerning of the whole typeface, and list only that of the characters chosen.
  if (list.name == "chars" && list.number("count", 0) > listed + miscount) {
    throw FontError(fmt::format("the file is cut short, or this count is wrong: {} of {} characters follow", listed,
                                list.number("count")),
                    list.line);
  }
  return font;
}

}  // namespace phame
