#include "assets/font.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "assets/bmfont/description.hpp"
#include "assets/font_error.hpp"
#include "assets/outline_font.hpp"
#include "base/files.hpp"
#include "base/text_file.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

FontDescription describe(std::string bytes) {
  if (bytes.starts_with("BMF")) return read_binary_bmfont(bytes);
  if (bytes.starts_with("wOF")) throw FontError("it is a web font (WOFF): convert it to TTF or OTF");
  const std::string text = to_source_text(std::move(bytes));
  if (const std::string_view cause = why_not_text(text); !cause.empty()) throw FontError(std::string(cause));
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string::npos) throw FontError("the file is empty");
  if (text[first] == '{') throw FontError("it is JSON: export the BMFont as text, XML or binary");
  return text[first] == '<' ? read_xml_bmfont(text) : read_text_bmfont(text);
}

Font read_font(const std::filesystem::path& path) {
  FileContents file = read_file(path, limits::asset_bytes.most);
  if (!file.problem.empty()) throw FontError(file.problem);
  if (is_outline_font(file.bytes)) return read_outline_font(std::move(file.bytes));
  return build_bitmap_font(describe(std::move(file.bytes)), path);
}

}  // namespace

const BitmapGlyph* BitmapFont::find(char32_t character) const {
  const auto found = std::ranges::lower_bound(glyphs, character, {}, &BitmapGlyph::character);
  return found != glyphs.end() && found->character == character ? &*found : nullptr;
}

double BitmapFont::kerning_of(char32_t first, char32_t second) const {
  const auto key = [](const KerningPair& pair) { return std::pair(pair.first, pair.second); };
  const auto found = std::ranges::lower_bound(kerning, std::pair(first, second), {}, key);
  return found != kerning.end() && key(*found) == std::pair(first, second) ? found->amount : 0;
}

LoadedFont load_font(const std::filesystem::path& path) {
  try {
    return {read_font(path), {}};
  } catch (const FontError& error) {
    const std::string line = error.line > 0 ? fmt::format(":{}", error.line) : "";
    return {{}, fmt::format("{}{}: {}", path.string(), line, error.what())};
  }
}

}  // namespace phame
