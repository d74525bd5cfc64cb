#include "text/make_font/make_font.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>
#include <stdexcept>

#include "assets/png.hpp"
#include "base/files.hpp"
#include "base/utf8.hpp"
#include "text/make_font/character_choice.hpp"
#include "text/make_font/font_plan.hpp"
#include "text/make_font/glyph_pages.hpp"
#include "text/make_font/glyph_painter.hpp"
#include "text/make_font/kerning.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

constexpr int widest_margin = 255;
constexpr int smallest_page = 16;
constexpr std::size_t most_named = 20;

void require_within(std::string_view name, int value, int least, int most) {
  if (value < least || value > most)
    throw std::runtime_error(fmt::format("{} is {}, and must be from {} to {}", name, value, least, most));
}

void check(const FontRecipe& recipe) {
  require_within("SIZE", recipe.size, 1, max_image_side);
  require_within("--outline", recipe.outline, 0, widest_margin);
  require_within("--spread", recipe.spread, 0, widest_margin);
  require_within("--page-size", recipe.page_size, smallest_page, max_image_side);
  if (recipe.distance_field && recipe.outline > 0)
    throw std::runtime_error("a distance field is outlined as it is drawn: leave out --outline or --sdf");
  if (!recipe.distance_field && recipe.spread > 0) throw std::runtime_error("--spread needs --sdf");
}

/// NAME without `.fnt`.
fs::path base_path(const std::string& name) {
  fs::path base = name;
  if (to_lower(base.extension().string()) == ".fnt") base.replace_extension();
  const std::string file = base.filename().string();
  if (file.empty() || file == "." || file == "..")
    throw std::runtime_error(fmt::format("NAME is the folder '{}': add a name for the font", name));
  if (file.find_first_of("\"\\\n\r") != std::string::npos)
    throw std::runtime_error("NAME cannot hold a quote, a backslash or a line break, which BMFont cannot write");
  return base;
}

OutlineFont load_outline_font(const std::string& path) {
  LoadedFont loaded = load_font(path);
  if (!loaded.problem.empty()) throw std::runtime_error(loaded.problem);
  if (!std::holds_alternative<OutlineFont>(loaded.font))
    throw std::runtime_error(path + ": it is a bitmap font already; give a TTF or OTF file");
  return std::get<OutlineFont>(std::move(loaded.font));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string list_missing(const std::set<char32_t>& missing) {
  std::string list;
  std::size_t named = 0;
  for (const char32_t character : missing) {
    if (named++ == most_named) return list + ", …";
    if (!list.empty()) list += ", ";
    append_utf8(list, character);
    list += fmt::format(" (U+{:04X})", std::uint32_t{character});
  }
  return list;
}

class FontMaker {
 public:
  FontMaker(const FontRecipe& recipe, Progress& progress)
      : recipe_(&recipe),
        progress_(&progress),
        base_(base_path(recipe.name)),
        source_(load_outline_font(recipe.font)),
        harfbuzz_(source_.bytes),
        painter_(recipe, source_),
        choice_(choose_characters(recipe, harfbuzz_)) {}

  MadeFont make() {
    measure_glyphs();
    const GlyphPages layout = place_glyphs();
    const FontPlan plan = describe(layout);
    std::vector<OutputFile> files = paint_pages(plan);
    files.push_back({base_.string() + ".fnt", bmfont_text(plan)});
    // A folder that cannot be made is reported by the first file.
    std::error_code ignored;
    std::filesystem::create_directories(base_.parent_path(), ignored);
    if (const std::string problem = write_files(files); !problem.empty()) throw std::runtime_error(problem);

    MadeFont made;
    made.summary =
        fmt::format("{}: {}, {}, {} of {}x{}\n", files.back().path.string(),
                    counted(plan.font.glyphs.size(), "character"), counted(plan.font.kerning.size(), "kerning pair"),
                    counted(plan.page_files.size(), "page"), plan.page_size.x, plan.page_size.y);
    if (!choice_.missing.empty()) {
      made.warning = fmt::format("warning: {} lacks {}: {}\n", recipe_->font,
                                 counted(choice_.missing.size(), "character"), list_missing(choice_.missing));
    }
    return made;
  }

 private:
  struct Inked {
    PixelBox box;
    GlyphPages::Place place;
  };

  /// Rounds to whole pixels, which is all that most readers take.
  [[nodiscard]] double pixels(double font_units) const {
    return static_cast<double>(std::lround(font_units * recipe_->size / harfbuzz_.metrics().em));
  }

  void measure_glyphs() {
    progress_->begin("measuring glyphs", choice_.found.size());
    for (const MappedCharacter& mapped : choice_.found) {
      if (const PixelBox box = painter_.measure(mapped.glyph); !box.empty()) inked_[mapped.glyph].box = box;
      progress_->advance();
    }
    if (inked_.empty()) throw std::runtime_error(recipe_->font + ": it draws none of the characters asked for");
  }

  GlyphPages place_glyphs() {
    std::vector<glm::ivec2> sizes;
    sizes.reserve(inked_.size());
    for (const auto& [glyph, inked] : inked_) sizes.push_back(inked.box.size);
    GlyphPages layout = pack_glyphs(sizes, recipe_->page_size, *progress_);
    for (std::size_t i = 0; auto& [glyph, inked] : inked_) inked.place = layout.places[i++];
    return layout;
  }

  FontPlan describe(const GlyphPages& layout) {
    FontPlan plan;
    plan.family = painter_.family();
    plan.outline = recipe_->outline;
    plan.padding = recipe_->distance_field ? painter_.margin() : 0;
    plan.page_size = layout.page_size;
    for (int page = 0; page < layout.pages; ++page)
      plan.page_files.push_back(fmt::format("{}_{}.png", base_.filename().string(), page));

    // Lines and letters move apart for an outline, which would otherwise cover their neighbours.
    BitmapFont& font = plan.font;
    const FontMetrics metrics = harfbuzz_.metrics();
    font.size = recipe_->size;
    font.base = pixels(metrics.ascent) + plan.outline;
    font.line_height = std::max(pixels(metrics.ascent + metrics.descent), 1.0) + 2 * plan.outline;
    font.distance_range = 2 * plan.padding;
    for (const MappedCharacter& mapped : choice_.found) font.glyphs.push_back(describe(mapped, font.base));
    for (KerningPair pair : find_kerning(harfbuzz_, choice_.found, *progress_)) {
      pair.amount = pixels(pair.amount);
      if (pair.amount != 0) font.kerning.push_back(pair);
    }
    return plan;
  }

  [[nodiscard]] BitmapGlyph describe(const MappedCharacter& mapped, double base) const {
    const int units = hb_font_get_glyph_h_advance(harfbuzz_.get(), mapped.glyph);
    const double advance = units == 0 ? 0 : pixels(units) + recipe_->outline;
    const auto found = inked_.find(mapped.glyph);
    if (found == inked_.end()) return {.character = mapped.character, .advance = advance};
    const auto& [box, place] = found->second;
    return {mapped.character, place.page, place.corner, box.size, Vec2(box.corner) + Vec2(0, base), advance};
  }

  std::vector<OutputFile> paint_pages(const FontPlan& plan) {
    progress_->begin("drawing glyphs", inked_.size());
    std::vector<std::vector<std::uint32_t>> by_page(plan.page_files.size());
    for (const auto& [glyph, inked] : inked_) by_page[inked.place.page].push_back(glyph);
    std::vector<OutputFile> files;
    for (std::size_t index = 0; index < by_page.size(); ++index) {
      Image page = painter_.blank_page(plan.page_size);
      for (const std::uint32_t glyph : by_page[index]) {
        painter_.paint(glyph, page, inked_.at(glyph).place.corner);
        progress_->advance();
      }
      files.push_back({base_.parent_path() / plan.page_files[index], encode_png(page, Alpha::straight)});
    }
    return files;
  }

  const FontRecipe* recipe_;
  Progress* progress_;
  fs::path base_;
  OutlineFont source_;
  HarfbuzzFont harfbuzz_;
  GlyphPainter painter_;
  CharacterChoice choice_;
  /// By glyph, so that characters with one glyph share its picture.
  std::map<std::uint32_t, Inked> inked_;
};

}  // namespace

MadeFont make_font(const FontRecipe& recipe, Progress& progress) {
  check(recipe);
  return FontMaker(recipe, progress).make();
}

}  // namespace phame
