#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <mutex>

#include "base/random.hpp"
#include "runtime/save_files.hpp"
#include "runtime/session.hpp"
#include "schema/buttons.hpp"
#include "scratch_folder.hpp"
#include "world/saving/stored.hpp"

namespace phame {
namespace {

const std::filesystem::path save_samples = PHAME_SCENES "/../tests/player/saves";

/// What a `FakeStore` keeps, which outlasts it.
struct FakeDisk {
  std::mutex lock;
  std::map<std::string, std::string> files;
  int writes = 0;
  int failures_left = 0;
  std::string folder;
};

class FakeStore final : public SaveStore {
 public:
  explicit FakeStore(FakeDisk& disk) : disk_(disk) {}

  Contents read(const std::string& name) override {
    const std::scoped_lock held(disk_.lock);
    return disk_.files.contains(name) ? Contents{true, disk_.files[name]} : Contents{};
  }
  std::string write(const std::string& name, const std::string& bytes) override {
    const std::scoped_lock held(disk_.lock);
    ++disk_.writes;
    if (disk_.failures_left-- > 0) return "the disk is full";
    disk_.files[name] = bytes;
    return {};
  }
  std::string set_aside(const std::string& name) override { return name; }
  [[nodiscard]] std::string describe(const std::string& name) const override { return name; }

 private:
  FakeDisk& disk_;
};

GameOptions options_on(FakeDisk& disk) {
  GameOptions options;
  options.open_saves = [&disk](const std::string& folder) {
    disk.folder = folder;
    return std::make_unique<FakeStore>(disk);
  };
  return options;
}

/// Plays with random keys, and gives the hash after each tick.
std::vector<std::uint64_t> play_at_random(Game& game, std::uint64_t seed, int ticks) {
  Random random(seed);
  std::vector<std::uint64_t> hashes;
  for (int i = 0; i < ticks && game.running(); ++i) {
    constexpr std::array keys{"left", "right", "up", "space", "enter"};
    const auto kind = random.below(2) == 0 ? InputEvent::Kind::down : InputEvent::Kind::up;
    game.feed({kind, find_button(keys[random.below(keys.size())]).value_or(0)});
    game.step();
    hashes.push_back(game.state_hash());
  }
  return hashes;
}

TEST(Snapshots, EveryExampleGoesOnFromOneAsItDidBefore) {
  std::vector scenes{save_samples / "state.yaml", save_samples / "state_bodies.yaml"};
  for (const auto& entry : std::filesystem::directory_iterator(PHAME_SCENES)) {
    if (std::filesystem::exists(entry.path() / "main.yaml")) scenes.push_back(entry.path());
  }
  for (const std::filesystem::path& scene : scenes) {
    Game game(scene, {});
    game.start();
    play_at_random(game, 1, 25);
    const auto snapshot = game.snapshot();
    const std::vector<std::uint64_t> first = play_at_random(game, 2, 60);
    const auto later = game.snapshot();
    game.restore(*snapshot);
    EXPECT_EQ(game.tick(), 25);
    EXPECT_EQ(game.session().cues.size(), 25);
    play_at_random(game, 3, 20);
    game.restore(*snapshot);
    EXPECT_EQ(play_at_random(game, 2, 60), first) << scene;
    game.restore(*later);
    EXPECT_EQ(game.state_hash(), first.back()) << scene;
    EXPECT_EQ(game.errors(), "");
  }
}

TEST(Snapshots, OneOfAnotherGameIsRefused) {
  Game one(PHAME_SCENES "/hello", {});
  const Game other(PHAME_SCENES "/hello", {});
  EXPECT_THROW(one.restore(*other.snapshot()), std::invalid_argument);
}

TEST(SavedValues, AHostGivesThemAsYaml) {
  const ScratchFolder folder;
  GameOptions options;
  options.saved = "best: 4\nforgotten: [a]";
  Game game(folder.write("game.yaml", "phame: 1\nsaved: {best: 0}\nscript: best += 1"), options);
  game.start();
  EXPECT_EQ(game.session().origin.saved, R"({"best": 4, "forgotten": ["a"]})");
  EXPECT_EQ(game.get("best").as<int>(), 5);
}

TEST(SavedValues, TheyAreWrittenOnceASecondAndAgainAfterAFailure) {
  const ScratchFolder folder;
  FakeDisk disk;
  disk.failures_left = 1;
  {
    Game game(folder.write("game.yaml", "phame: 1\nsaved: {last: 0}\nscript: {each_tick: last = tick}"),
              options_on(disk));
    game.start();
    while (game.tick() < 150) game.step();
  }
  EXPECT_LE(disk.writes, 4);
  EXPECT_NE(disk.files[saved_values_file].find(R"("last": 150)"), std::string::npos);
}

TEST(SavedValues, TheRunThatEndsLastHasTheLastWord) {
  const ScratchFolder folder;
  const auto scene = folder.write("game.yaml", "phame: 1\nsaved: {runs: 0}\nscript: runs += 1");
  FakeDisk disk;
  GameOptions other = options_on(disk);
  other.saved = "runs: 40";
  {
    const Game never_started(scene, other);
  }
  EXPECT_TRUE(disk.files.empty());
  {
    Game game(scene, options_on(disk));
    game.start();
    Game(scene, other).start();
  }
  EXPECT_NE(disk.files[saved_values_file].find(R"("runs": 1)"), std::string::npos);
}

TEST(SavedValues, EachGameHasItsOwnFolder) {
  const ScratchFolder folder;
  const auto folder_of = [&](const char* name, const std::string& keys) {
    FakeDisk disk;
    const Game game(folder.write(name, "phame: 1\n" + keys), options_on(disk));
    return disk.folder;
  };
  EXPECT_NE(folder_of("a/game/main.yaml", ""), folder_of("b/game/main.yaml", ""));
  EXPECT_EQ(folder_of("a/game/main.yaml", ""), folder_of("a/../a/game/main.yaml", "window: {title: New}"));
  EXPECT_EQ(folder_of("a/game/main.yaml", "save_id: ada-mine"), "ada-mine");
}

void list_values(JsonValue& value, std::vector<JsonValue*>& all) {
  for (JsonValue& item : value.items) {
    all.push_back(&item);
    list_values(item, all);
  }
}

/// Mostly as a clever forger would: with a value that fits the same key elsewhere.
void tamper(JsonValue& state, Random& random) {
  std::vector<JsonValue*> all;
  list_values(state, all);
  JsonValue& victim = *all[random.below(all.size())];
  const std::string key = victim.key;
  constexpr std::array numbers{0.0, -1.0, 0.5, 1e9, 1e300, -1e300, HUGE_VAL, static_cast<double>(NAN)};
  const std::uint64_t way = random.below(8);
  if (way < 2 && !victim.items.empty()) {
    const auto item = victim.items.begin() + static_cast<std::ptrdiff_t>(random.below(victim.items.size()));
    way == 0 ? victim.items.erase(item) : victim.items.insert(item, JsonValue(*item));
  } else if (way < 4 && victim.kind == JsonValue::Kind::number) {
    victim = stored::number(way == 2 ? static_cast<double>(random.below(30)) : numbers[random.below(numbers.size())]);
  } else {
    if (way > 4) std::erase_if(all, [&key](const JsonValue* other) { return other->key != key; });
    victim = JsonValue(*all[random.below(all.size())]);
  }
  victim.key = key;
}

TEST(States, ATamperedOneLoadsOrChangesNothing) {
  const ScratchFolder folder;
  for (const auto& entry : std::filesystem::directory_iterator(save_samples)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with("state") || !name.ends_with(".json")) continue;
    const JsonValue whole = open_save(state_format, read_file(entry.path(), 1U << 20U).bytes).data;
    const std::filesystem::path scene = save_samples / stored::as_text(stored::member(whole, "scene"));
    FakeDisk disk;
    const std::filesystem::path replay =
        folder.write("load.replay.yaml",
                     "phame: 1\nscene: '" + scene.string() + "'\nscript: [{wait: 0}, {load_state: a}, {wait: 9}]");
    Game without_slot(replay, options_on(disk));
    without_slot.start();
    without_slot.step();
    const std::uint64_t unchanged = without_slot.state_hash();

    int refused = 0;
    const int rounds = 200;
    // With --gtest_shuffle, each run tries others.
    Random random(testing::UnitTest::GetInstance()->random_seed() * GTEST_FLAG_GET(shuffle));
    for (int round = 0; round < rounds; ++round) {
      JsonValue state = whole;
      tamper(state, random);
      FakeStore(disk).write(slot_file("a"), wrap_save(state_format, state));
      Game game(replay, options_on(disk));
      game.start();
      game.step();
      if (game.state_hash() == unchanged) {
        ++refused;
        continue;
      }
      for (int tick = 0; tick < 100 && game.running(); ++tick) game.step();
      EXPECT_LE(game.status(), 1) << game.errors();
    }
    EXPECT_GT(refused, rounds / 10);
    EXPECT_LT(refused, rounds * 9 / 10);
  }
}

}  // namespace
}  // namespace phame
