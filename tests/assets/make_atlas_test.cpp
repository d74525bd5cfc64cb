#include "assets/packing/make_atlas.hpp"

#include <gmock/gmock.h>

#include <map>

#include "assets/load_texture.hpp"
#include "assets/packing/page_layout.hpp"
#include "assets/png.hpp"
#include "assets/test_images.hpp"
#include "schema/limits.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class MakeAtlas : public testing::Test {
 public:
  void add(const std::string& name, const Image& image) {
    sources[name] = folder.write("in/" + name + ".png", encode_png(image, Alpha::straight));
  }

  /// Noise, within a transparent border.
  void add_sprites(int count) {
    std::mt19937 random(1);
    for (int i = 0; i < count; ++i) {
      Image ink = blank_image(1 + static_cast<int>(random() % 20), 1 + static_cast<int>(random() % 20));
      for (std::uint8_t& byte : ink.pixels) byte = random();
      Image image = blank_image(ink.width + i % 5, ink.height + i % 3);
      paste(ink, image, i % 5 / 2, i % 3 / 2);
      add("set/sprite_" + std::to_string(i), image);
    }
  }

  MadeAtlas make() { return make_atlas(options, progress); }

  void expect_sources_back(const MadeAtlas& made) const {
    ASSERT_EQ(made.problem, "");
    const LoadedTexture loaded = load_texture(made.path);
    ASSERT_EQ(loaded.problem, "");
    EXPECT_EQ(loaded.texture.frames().size(), sources.size());
    for (const auto& [name, path] : sources) {
      const Image source = load_texture(path).texture.pages()[0];
      const Image cut = loaded.texture.cut(loaded.texture.frames()[loaded.texture.find_frame(name).value()]);
      EXPECT_EQ(cut.width, source.width) << name;
      EXPECT_EQ(cut.pixels, source.pixels) << name;
    }
  }

  [[nodiscard]] std::map<std::string, std::string> files_in(std::string_view name) const {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator(folder / name))
      files[entry.path().filename().string()] = read_file(entry.path(), limits::asset_bytes.most).bytes;
    return files;
  }

  [[nodiscard]] Image page() const { return decode_png(files_in("out")["atlas.png"], Alpha::straight).image; }

  ScratchFolder folder;
  std::map<std::string, fs::path> sources;
  AtlasOptions options{.inputs = {folder / "in"}, .output = folder / "out/atlas"};
  Progress progress;
};

TEST_F(MakeAtlas, GivesEveryImageBackUnderAnyOptions) {
  add_sprites(30);
  add("empty", blank_image(4, 5));
  add("a&b <\"c\"> 'd'\\\t\n\u00e6", red_image(1, {1}));
  for (unsigned mix = 0; mix < 16; ++mix) {
    SCOPED_TRACE(mix);
    options.format = (mix & 1U) != 0 ? "json" : "xml";
    options.rotate = (mix & 2U) != 0;
    options.max_size = (mix & 4U) != 0 ? 40 : 4096;
    options.trim = (mix & 8U) != 0;
    options.extrude = static_cast<int>(mix % 3);
    options.padding = static_cast<int>(mix % 5);
    const MadeAtlas made = make();
    expect_sources_back(made);
    EXPECT_EQ(made.pages.size() > 1, options.max_size == 40);
  }
}

TEST_F(MakeAtlas, StoresLookalikesOnceAndLosesNoColour) {
  const Image faint{1, 1, {201, 77, 3, 2}};
  add("a", faint);
  add("b", {2, 1, {9, 9, 9, 0, 201, 77, 3, 2}});
  const MadeAtlas made = make();
  expect_sources_back(made);
  EXPECT_EQ(page().pixels, faint.pixels);
  EXPECT_THAT(describe_atlas(made), HasSubstr("atlas.xml: 2 frames (1 distinct) on 1 page, 100.0% full"));
}

TEST_F(MakeAtlas, ExtrudesEdges) {
  add("a", red_image(2, {1, 2}));
  options.extrude = 1;
  EXPECT_EQ(make().pages.at(0).used_pixels, 2);
  EXPECT_THAT(reds_of(page()), ElementsAre(1, 1, 2, 2, 1, 1, 2, 2, 1, 1, 2, 2));
}

TEST_F(MakeAtlas, WritesTheSameBytesWhateverTheOrderOfItsInputs) {
  add_sprites(10);
  options.inputs = {folder / "in/set"};
  ASSERT_EQ(make().problem, "");
  const auto first = files_in("out");
  for (const auto& [name, path] : sources) options.inputs.insert(options.inputs.begin(), path);
  ASSERT_EQ(make().problem, "");
  EXPECT_EQ(files_in("out"), first);
}

TEST_F(MakeAtlas, NeitherPacksItsOwnOutputNorReplacesASource) {
  add("hero-2", red_image(1, {1}));
  options.output = folder / "in/hero";
  expect_sources_back(make());
  expect_sources_back(make());
  options.output = folder / "in/hero-2";
  EXPECT_THAT(make().problem, HasSubstr("a page of the atlas would replace it"));
}

TEST_F(MakeAtlas, RemovesPagesThatItNoLongerNeeds) {
  add_sprites(10);
  options.max_size = 24;
  ASSERT_GT(make().pages.size(), 1U);
  options.max_size = 100;
  ASSERT_EQ(make().pages.size(), 1U);
  EXPECT_THAT(files_in("out"), ElementsAre(testing::Key("atlas.png"), testing::Key("atlas.xml")));
}

TEST_F(MakeAtlas, LeavesTheOldAtlasWhenItFails) {
  add("a", red_image(2, {1, 2}));
  ASSERT_EQ(make().problem, "");
  const auto old = files_in("out");
  const auto problem_with = [&](const std::string& name, const std::string& bytes) {
    const fs::path path = folder.write("in/" + name, bytes);
    std::string problem = make().problem;
    fs::remove(path);
    return problem;
  };
  EXPECT_THAT(problem_with("b.png", "\x89PNG"), HasSubstr("b.png': the PNG file is cut short"));
  EXPECT_THAT(problem_with("a.jpg", ""), HasSubstr("would both be the frame 'a'"));
  EXPECT_THAT(problem_with("\x01.png", ""), HasSubstr("XML cannot hold"));
  EXPECT_THAT(problem_with("\xe6.png", ""), HasSubstr("not UTF-8"));
  options.max_size = 1;
  EXPECT_THAT(make().problem, HasSubstr("a.png': it needs 2x1 pixels"));
  options.padding = -1;
  EXPECT_EQ(make().problem, "--padding must be from 0 to 256, not -1");
  EXPECT_EQ(files_in("out"), old);
}

std::vector<ImageRegion> random_sizes(unsigned seed, std::size_t count, int shortest, int longest) {
  std::mt19937 random(seed);
  const auto side = [&] { return shortest + static_cast<int>(random() % (longest - shortest + 1)); };
  std::vector<ImageRegion> sizes(count);
  for (ImageRegion& size : sizes) size = {0, 0, side(), side()};
  return sizes;
}

TEST(PageLayout, IsTightAndKeepsItsPadding) {
  const std::vector<ImageRegion> sizes = random_sizes(2, 300, 8, 127);
  Progress progress;
  const std::vector<PageLayout> pages = lay_out_pages(sizes, {.max_side = 4096, .padding = 1}, progress);
  ASSERT_EQ(pages.size(), 1U);
  ASSERT_EQ(pages[0].places.size(), sizes.size());
  int used = 0;
  for (const auto& [index, a, rotated] : pages[0].places) {
    used += a.width * a.height;
    for (const PageLayout::Place& other : pages[0].places) {
      const ImageRegion& b = other.region;
      ASSERT_TRUE(index == other.index || a.x > b.x + b.width || b.x > a.x + a.width || a.y > b.y + b.height ||
                  b.y > a.y + a.height);
    }
  }
  EXPECT_GT(used, 0.9 * pages[0].width * pages[0].height);
}

TEST(PageLayout, FillsHundredsOfPagesAndPlacesEachRectangleOnce) {
  const std::vector<ImageRegion> sizes = random_sizes(3, 5000, 1, 16);
  Progress progress;
  const std::vector<PageLayout> pages = lay_out_pages(sizes, {.max_side = 32, .padding = 0}, progress);
  std::vector<int> times_placed(sizes.size());
  int used = 0;
  for (const PageLayout& page : pages) {
    for (const PageLayout::Place& place : page.places) {
      ++times_placed[place.index];
      used += place.region.width * place.region.height;
    }
  }
  EXPECT_EQ(times_placed, std::vector(sizes.size(), 1));
  EXPECT_GT(used, 0.9 * 32 * 32 * static_cast<double>(pages.size()));
}

TEST(PageLayout, TurnsRectanglesAndRoundsPagesOnlyWhenAsked) {
  const std::vector<ImageRegion> sizes{{0, 0, 30, 3}, {0, 0, 3, 30}};
  Progress progress;
  EXPECT_EQ(lay_out_pages(sizes, {.max_side = 32}, progress).size(), 2U);
  const auto pages = lay_out_pages(sizes, {.max_side = 32, .rotate = true, .power_of_two = true}, progress);
  ASSERT_EQ(pages.size(), 1U);
  EXPECT_EQ(pages[0].width * pages[0].height, 32 * 8);
}

}  // namespace
}  // namespace phame
