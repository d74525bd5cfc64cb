#include "world/space/overlap_index.hpp"

#include <limits>

#include "base/random.hpp"
#include "hand_built_world.hpp"

namespace phame {
namespace {

using enum NodeKind;

struct OverlapsTest : testing::Test, HandBuiltWorld {
  NodeId rock(double x) { return add(quad, stage, {{"position", {x, 0}}, {"size", {10, 10}}}); }

  Overlaps overlaps{nodes, space};
};

TEST_F(OverlapsTest, TheAnswersAreTheSameBeforeAndAfterAnIndexIsBuilt) {
  const NodeId centre = rock(100);
  const NodeId touching = rock(110);
  const NodeId left = rock(97);
  const NodeId right = rock(103);
  const NodeId loner = rock(500);
  set(left, "visible", {0});
  const NodeSet rocks{1, nodes.children(stage), stage};
  std::vector<NodeId> found;
  for (int i = 0; i < 50; ++i) {
    EXPECT_EQ(overlaps.first(centre, rocks), left);
    EXPECT_EQ(overlaps.first(loner, rocks), 0);
    EXPECT_EQ(overlaps.nearest(centre, rocks), left);
    overlaps.all(centre, rocks, found);
    EXPECT_EQ(found, (std::vector{left, right}));
  }
  EXPECT_TRUE(overlaps.overlap(centre, right));
  EXPECT_FALSE(overlaps.overlap(centre, touching));
  EXPECT_FALSE(overlaps.overlap(centre, centre));
  remove(centre);
  remove(left);
  EXPECT_EQ(overlaps.first(centre, rocks), right);
}

/// Changes a world at random, and holds every answer against that of a plain scan.
class RandomPlay : HandBuiltWorld {
 public:
  explicit RandomPlay(std::uint64_t seed)
      : random_(seed), spread_(seed % 3 == 0 ? 60 : 1500), extremes_(seed % 4 == 0), calm_(seed % 2 == 0 ? 40 : 2) {
    containers_ = {stage, add(group, stage), add(camera, stage)};
    containers_.push_back(add(quad, containers_[1], {{"size", {50, 50}}, {"position", {10, 20}}}));
    for (std::uint64_t count = random_.below(200); count > 0; --count) spawn();
    spawn();
  }

  void step() {
    if (random_.below(calm_) == 0) change();
    const NodeId container = random_.below(2) == 0 ? 0 : pick(containers_);
    const NodeSet set{container, container == 0 ? instances_ : nodes.children(container), container};
    const NodeId asker = pick(all_);
    std::vector<NodeId> found;
    switch (random_.below(4)) {
      case 0: ASSERT_EQ(overlaps_.first(asker, set), scan_first(asker, set)); break;
      case 1: ASSERT_EQ(overlaps_.nearest(asker, set), scan_nearest(asker, set)); break;
      case 2:
        overlaps_.all(asker, set, found);
        ASSERT_EQ(found, scan_all(asker, set));
        break;
      default: check_batch(set);
    }
  }

 private:
  NodeId pick(const std::vector<NodeId>& among) { return among[random_.below(among.size())]; }
  /// Whole numbers make ties and touching edges common.
  double whole(std::uint64_t below) { return static_cast<double>(random_.below(below)); }
  double coordinate() {
    constexpr std::array extremes{1e7, -1e17, 1e308, -1e308, 1e-300};
    return extremes_ && random_.below(40) == 0 ? extremes.at(random_.below(extremes.size())) : whole(spread_);
  }

  void spawn() {
    const NodeId parent = random_.below(6) == 0 && !all_.empty() ? pick(all_) : pick(containers_);
    const bool shares_look = random_.below(3) != 0;
    const NodeId node = shares_look ? copy(model_, parent, {0, 0}) : add(random_.below(2) == 0 ? group : quad, parent);
    set(node, "position", {coordinate(), coordinate()});
    all_.push_back(node);
    if (random_.below(4) != 0) instances_.push_back(node);
  }

  void change() {
    const NodeId node = pick(all_);
    switch (random_.below(20)) {
      case 0: set(node, "size", {whole(40), random_.below(8) == 0 ? coordinate() : whole(40)}); break;
      case 1: set(node, "rotation", {random_.unit() * 6}); break;
      case 2: set(node, "scale", {whole(5) - 2, extremes_ ? coordinate() : 1}); break;
      case 3: set(node, "hitbox", {whole(9), whole(9), whole(30), whole(30)}); break;
      case 4: set(node, "anchor", {whole(2), 0}); break;
      case 5: set(node, "flip_x", {whole(2)}); break;
      case 6: set(containers_[1], "position", {whole(30), whole(30)}); break;
      case 7: space.set_stage(stage, {whole(900), whole(900)}); break;
      case 8: end_tick(); break;
      case 9:
      case 10: remove(node); break;
      case 11:
      case 12:
        if (nodes.on_stage(node)) nodes.reparent(node, pick(containers_));
        break;
      case 13:
      case 14:
      case 15: spawn(); break;
      default: set(node, "position", {coordinate(), coordinate()});
    }
  }

  void end_tick() {
    nodes.compact();
    std::erase_if(instances_, [this](NodeId node) { return !nodes.on_stage(node); });
    if (random_.below(2) == 0) return;
    for (const NodeId node : all_) nodes.column(Column::x)[node].number += whole(5);
    overlaps_.invalidate();
  }

  void check_batch(const NodeSet& set) {
    std::vector<NodeId> askers(random_.below(10) == 0 ? 600 : 3);
    for (NodeId& asker : askers) asker = pick(all_);
    std::vector<NodeId> found(askers.size(), stage);
    overlaps_.first_each({askers}, set, found.data());
    for (std::size_t i = 0; i < askers.size(); i += 1 + i / 16) ASSERT_EQ(found[i], scan_first(askers[i], set));
  }

  [[nodiscard]] std::vector<NodeId> scan_all(NodeId asker, const NodeSet& set) const {
    const Box box = space.stage_box(asker);
    std::vector<NodeId> found;
    for (const NodeId member : set.members) {
      if (member != asker && nodes.on_stage(member) && space.stage_box(member).overlaps(box)) found.push_back(member);
    }
    return found;
  }

  [[nodiscard]] NodeId scan_first(NodeId asker, const NodeSet& set) const {
    const std::vector<NodeId> found = scan_all(asker, set);
    return found.empty() ? 0 : found.front();
  }

  [[nodiscard]] NodeId scan_nearest(NodeId asker, const NodeSet& set) const {
    NodeId best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (const NodeId member : set.members) {
      if (member == asker || !nodes.on_stage(member)) continue;
      const Vec2 apart = space.stage_position(member) - space.stage_position(asker);
      const double squared = apart.x * apart.x + apart.y * apart.y;
      if (best == 0 || squared < least) best = member;
      least = std::min(least, squared);
    }
    return best;
  }

  Random random_;
  std::uint64_t spread_;
  bool extremes_;
  /// One step in so many changes something.
  std::uint64_t calm_;
  Overlaps overlaps_{nodes, space};
  NodeId model_ = add(circle, stage, {{"radius", {15}}});
  std::vector<NodeId> containers_;
  std::vector<NodeId> all_;
  std::vector<NodeId> instances_;
};

TEST(Overlaps, EveryAnswerIsThatOfAPlainScan) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    RandomPlay play(seed);
    for (int step = 0; step < 1500; ++step) ASSERT_NO_FATAL_FAILURE(play.step()) << "seed " << seed << " step " << step;
  }
}

}  // namespace
}  // namespace phame
