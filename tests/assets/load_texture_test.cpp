#include "assets/load_texture.hpp"

#include <gmock/gmock.h>

#include "assets/animation.hpp"
#include "assets/png.hpp"
#include "assets/test_images.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

class LoadTexture : public testing::Test {
 public:
  LoadTexture() { folder.write("page.png", encode_png(red_image(3, {1, 2, 3, 4, 5, 6}))); }

  [[nodiscard]] TextureAsset load(std::string_view name, std::string_view text) const {
    LoadedTexture loaded = load_texture(folder.write(name, text));
    if (!loaded.problem.empty()) throw std::runtime_error(loaded.problem);
    return std::move(loaded.texture);
  }
  [[nodiscard]] std::string problem(std::string_view text) const {
    return load_texture(folder.write("page.txt", text)).problem;
  }

  static std::vector<int> reds(const TextureAsset& texture, std::string_view name) {
    return reds_of(texture.cut(texture.frames()[texture.find_frame(name).value()]));
  }
  static std::string sparrow(const std::string& image,
                             const std::string& attributes = "x='0' y='0' width='1' height='1'") {
    return "<TextureAtlas imagePath='" + image + "'>\n<SubTexture name='a' " + attributes + "/>\n</TextureAtlas>";
  }

  ScratchFolder folder;
};

TEST_F(LoadTexture, TakesAnImageForOneFrame) {
  const TextureAsset texture = load_texture(folder / "page.png").texture;
  ASSERT_EQ(texture.frames().size(), 1U);
  EXPECT_THAT(reds_of(texture.cut(texture.frames()[0])), ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(drawn_part(texture.frames()[0]), (ImageRegion{0, 0, 3, 2}));
}

TEST_F(LoadTexture, RestoresTrimmedAndRotatedFrames) {
  const std::string entry = R"("frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true,
      "spriteSourceSize": {"x": 2, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 4, "h": 3})";
  for (const std::string& text :
       {sparrow(
            "page.png",
            "x='0' y='0' width='3' height='2.0' rotated='true' frameX='-2' frameY='0' frameWidth='4' frameHeight='3'"),
        R"({"frames": {"a.png": {)" + entry + R"(}}, "meta": {"image": "page.png"}})",
        R"({"frames": [{"filename": "a", )" + entry + R"(}], "meta": {"image": "page.png"}})",
        R"({"textures": [{"image": "page.png", "frames": [{"filename": "a", )" + entry + "}]}]}"}) {
    const TextureAsset texture = load("atlas", text);
    EXPECT_THAT(reds(texture, "a"), ElementsAre(0, 0, 3, 6, 0, 0, 2, 5, 0, 0, 1, 4)) << text;
    const TextureFrame& frame = texture.frames()[0];
    EXPECT_THAT(reds_of(texture.cut(frame, drawn_part(frame))), ElementsAre(0, 3, 6, 0, 2, 5, 0, 1, 4));
  }
}

TEST_F(LoadTexture, ReadsUtf16AndEmptyFrames) {
  std::string bytes = "\xff\xfe";
  for (const char letter : sparrow("page.png", "x='0' y='0' width='0' height='0'")) bytes += {letter, '\0'};
  EXPECT_THAT(reds(load("a.xml", bytes), "a"), ElementsAre(0));
}

TEST_F(LoadTexture, KeepsAsepritesOrderDurationsAndTags) {
  const TextureAsset texture = load("page.json", R"({"frames": {
      "z": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 10},
      "a": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 20},
      "a": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 40}},
    "meta": {"frameTags": [{"name": "a", "from": 1, "to": 2, "direction": "reverse"}]}})");
  EXPECT_THAT(find_animation(texture, "")->frames, ElementsAre(0, 1, 2));
  EXPECT_THAT(find_animation(texture, "a")->frames, ElementsAre(2, 1));
  EXPECT_THAT(find_animation(texture, "a")->ends_ms, ElementsAre(40, 60));
}

TEST_F(LoadTexture, UndoesTheSortingOfAsepritesKeys) {
  const TextureAsset texture = load("page.json", R"({"frames": {
      "hero 10.aseprite": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 10},
      "hero 9.aseprite": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 20}}})");
  EXPECT_THAT(find_animation(texture, "")->ends_ms, ElementsAre(20, 30));
}

TEST_F(LoadTexture, JoinsPacksThatNameEachOther) {
  folder.write("more.png", encode_png(red_image(1, {9})));
  folder.write("more.json", R"({"frames": {"b": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
    "meta": {"related_multi_packs": ["./page.json"]}})");
  const TextureAsset texture = load("page.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
    "animations": {"both": ["b", "a"]}, "meta": {"related_multi_packs": ["more.json"]}})");
  EXPECT_EQ(texture.pages().size(), 2U);
  EXPECT_THAT(reds(texture, "b"), ElementsAre(9));
  EXPECT_THAT(find_animation(texture, "both")->frames, ElementsAre(1, 0));
}

TEST_F(LoadTexture, FindsTheImageThatIsMeant) {
  folder.write("own.png", encode_png(red_image(1, {9})));
  folder.write("art/deep.png", encode_png(red_image(1, {7})));
  EXPECT_THAT(reds(load("own.xml", sparrow("gone.png")), "a"), ElementsAre(9));
  EXPECT_THAT(reds(load("own.xml", sparrow("page.png")), "a"), ElementsAre(1));
  EXPECT_THAT(reds(load("x.xml", sparrow("art\\deep.png")), "a"), ElementsAre(7));
  EXPECT_THAT(reds(load("x.xml", sparrow("C:\\work\\page.png")), "a"), ElementsAre(1));
  EXPECT_THAT(load_texture(folder.write("x.xml", sparrow("gone.png"))).problem,
              HasSubstr("gone.png' is not there, and there is no '"));
  folder.write("page.xml", sparrow("page.png"));
  EXPECT_THAT(reds(load("own.xml", sparrow("page.png")), "a"), ElementsAre(9));
}

TEST_F(LoadTexture, NamesTheFileLineAndCause) {
  EXPECT_THAT(load_texture(folder / "no.xml").problem, EndsWith("no.xml': there is no such file"));
  EXPECT_THAT(problem(sparrow("", "x='0' y='0' width='1'")),
              EndsWith("page.txt': line 2: the frame 'a' has no 'height'"));
  EXPECT_THAT(problem(sparrow("", "x='12abc'")), HasSubstr(R"(line 2: the frame 'a' has x="12abc")"));
  EXPECT_THAT(problem(sparrow("", "x='2' y='0' width='2' height='1'")),
              HasSubstr("line 2: the frame 'a' (2x1 at 2, 0) lies outside"));
  EXPECT_THAT(problem(sparrow("", "x='2' y='0' width='-1' height='1'")), HasSubstr("negative size"));
  EXPECT_THAT(problem(sparrow("").substr(0, 50)), HasSubstr("line 2: bad XML"));
  EXPECT_THAT(problem("<map/>"), HasSubstr("starts with <map>"));
  EXPECT_THAT(problem("<TextureAtlas/>"), EndsWith("it lists no frames"));
  EXPECT_THAT(problem("{\n\"frames\": ["), EndsWith("line 2: bad JSON: the file is cut short"));
  EXPECT_THAT(problem("{\"frames\":\n3\n}"), EndsWith("line 2: 'frames' must be an array"));
  EXPECT_THAT(problem(std::string(100000, '[')), HasSubstr("more than 100 JSON arrays"));
  EXPECT_THAT(problem(R"({"frames": [], "meta": {"frameTags": [{"name": "t", "from": 0, "to": 3}]}})"),
              HasSubstr("the tag 't' runs from frame 0 to 3"));
  folder.write("page.png", "\x89PNG");
  EXPECT_THAT(problem(sparrow("")), EndsWith("page.png': the PNG file is cut short"));
}

TEST_F(LoadTexture, CutsAGridWithMarginAndSpacing) {
  Image sheet = blank_image(6, 6);
  paste(red_image(5, {1, 9, 2, 9, 3, 9, 9, 9, 9, 9}), sheet, 1, 1);
  paste(red_image(3, {4, 9, 5}), sheet, 1, 3);
  const auto path = folder.write("grid.png", encode_png(sheet));
  const TextureAsset texture = load_texture(path, {1, 1, 1, 1, {"walk", "idle"}}).texture;
  EXPECT_EQ(texture.frames().size(), 9U);
  EXPECT_THAT(reds(texture, "walk_2"), ElementsAre(3));
  EXPECT_THAT(reds(texture, "idle_1"), ElementsAre(5));
  EXPECT_THAT(find_animation(texture, "walk")->frames, ElementsAre(0, 1, 2));
  EXPECT_THAT(find_animation(texture, "idle")->frames, ElementsAre(3, 4));
  EXPECT_THAT(load_texture(path, {0, 1}).problem, HasSubstr("at least 1x1"));
  EXPECT_THAT(load_texture(path, {7, 1}).problem, HasSubstr("no room for a cell of 7x1"));
  EXPECT_THAT(load_texture(path, {6, 6, 0, 0, {"a", "b"}}).problem,
              HasSubstr("2 rows are named, but it has room for 1"));
}

}  // namespace
}  // namespace phame
