#include "world/particles/emitter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/hasher.hpp"
#include "world/particles/particle_view.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

constexpr double dt = 1.0 / 60;

struct Seen {
  Vec2 position;
  double size;
  std::uint32_t tint;
};

std::uint64_t digest(const Emitter& emitter) {
  Hasher hasher;
  emitter.hash(hasher);
  return hasher.digest();
}

#define EXPECT_AT(particle, at_x, at_y)           \
  EXPECT_NEAR((particle).position.x, at_x, 0.01); \
  EXPECT_NEAR((particle).position.y, at_y, 0.01)

struct EmitterTest : testing::Test {
  void tick(int count = 1) {
    for (int i = 0; i < count; ++i) emitter.advance(settings, place, dt);
  }
  void burst(double count) { emitter.burst(settings, place, count); }
  [[nodiscard]] std::vector<Seen> seen(double blend = 1, const Color& tint = Color(1)) const {
    const ParticleView view(emitter, look, tint, blend);
    std::vector<Seen> all;
    for (const ParticleBlock& block : view.blocks()) {
      const DrawnParticles drawn = view.sample(block);
      for (std::size_t i = 0; i < ParticleBlock::lanes; ++i) {
        if (drawn.shows(i)) all.push_back({view.origin() + Vec2(drawn.x[i], drawn.y[i]), drawn.size[i], drawn.tint[i]});
      }
    }
    return all;
  }

  Emitter emitter{Random(1, 2)};
  EmitterSettings settings{.lifetime = {10, 10}, .spread = 0};
  ParticleLook look;
  Affine place;
};

TEST_F(EmitterTest, TheBenchmarkKeepsSixtyBurstsAliveInTheSameMemory) {
  settings = {.lifetime = Vec2(59.5 / 60), .speed = {50, 300}, .gravity = {0, 100}};
  for (int step = 1; step <= 600; ++step) {
    tick();
    burst(20);
    ASSERT_EQ(emitter.alive(), std::min(step, 60) * 20);
    ASSERT_LT(ParticleView(emitter, look).blocks().size() * ParticleBlock::lanes, 1440);
  }
  EXPECT_EQ(seen().size(), 1200);
}

TEST_F(EmitterTest, ALifetimeOfWholeTicksEndsOnTime) {
  for (int ticks = 1; ticks <= 400; ++ticks) {
    settings.lifetime = Vec2(ticks / 60.0);
    burst(1);
    tick(ticks - 1);
    ASSERT_EQ(emitter.alive(), 1) << ticks;
    tick();
    ASSERT_EQ(emitter.alive(), 0) << ticks;
  }
}

TEST_F(EmitterTest, TheRateIsExactOverTime) {
  settings.lifetime = {100, 100};
  for (const double rate : {0.5, 1.0, 7.0, 60.0, 100.0, 333.0}) {
    emitter = Emitter(Random(1));
    settings.rate = rate;
    for (int seconds = 2; seconds <= 10; seconds += 2) {
      tick(120);
      ASSERT_EQ(emitter.alive(), rate * seconds);
    }
  }
}

TEST_F(EmitterTest, OnlyABurstEmitsWhileItIsOffOrPaused) {
  settings.rate = 600;
  emitter.advance(settings, place, 0);
  settings.emitting = false;
  tick(5);
  EXPECT_EQ(emitter.alive(), 0);
  burst(3.9);
  burst(-1);
  EXPECT_EQ(emitter.alive(), 3);
}

TEST_F(EmitterTest, AMovingEmitterLeavesAnEvenTrail) {
  settings.rate = 150;
  settings.speed = {0, 0};
  emitter.advance(settings, place, 0);
  for (int step = 0; step < 40; ++step) {
    place.offset.x += 100;
    tick();
  }
  const std::vector<Seen> trail = seen();
  ASSERT_EQ(trail.size(), 100);
  for (std::size_t i = 0; i < trail.size(); ++i) EXPECT_NEAR(trail[i].position.x, 40.0 * (i + 1), 0.01);
}

TEST_F(EmitterTest, AStillEmitterGivesAnEvenStream) {
  settings.rate = 200;
  tick(30);
  const std::vector<Seen> stream = seen();
  ASSERT_EQ(stream.size(), 100);
  for (std::size_t i = 0; i < stream.size(); ++i) EXPECT_NEAR(stream[i].position.x, 0.5 * (99 - i), 0.001);
}

TEST_F(EmitterTest, NoTrailFollowsASnapOrAMoveMadeWhileOff) {
  settings = {.emitting = false, .rate = 120, .speed = {0, 0}};
  tick();
  place.offset.x = 300;
  settings.emitting = true;
  tick();
  place.offset.x = 900;
  emitter.snap();
  tick();
  EXPECT_AT(seen().at(0), 300, 0);
  EXPECT_AT(seen().at(2), 900, 0);
}

TEST_F(EmitterTest, CapacityTurnsNewOnesAwayAndKillsNone) {
  settings.capacity = 10;
  settings.rate = 1e300;
  tick();
  burst(1e300);
  EXPECT_EQ(emitter.alive(), 10);
  settings.capacity = -5;
  tick();
  EXPECT_EQ(emitter.alive(), 10);
  settings.capacity = 100;
  settings.rate = 60;
  tick();
  EXPECT_EQ(emitter.alive(), 11);
}

TEST_F(EmitterTest, TooManyAreRefusedBeforeAnyIsMade) {
  settings.capacity = 1e300;
  EXPECT_THROW(burst(limits::particles.most + 1), RunError);
  settings.rate = 1e300;
  EXPECT_THROW(tick(), RunError);
  EXPECT_EQ(emitter.alive(), 0);
}

TEST_F(EmitterTest, TheyFallAlongAParabolaThatBendsWhenGravityChanges) {
  settings.gravity = {0, 200};
  burst(1);
  tick(60);
  EXPECT_AT(seen().at(0), 100, 100);
  settings.gravity = {0, 0};
  tick(60);
  EXPECT_AT(seen().at(0), 200, 300);
}

TEST_F(EmitterTest, TheyLeaveEvenlyWithinTheFanAndTheSpeeds) {
  for (const double spread : {1.0, 2 * maths::pi}) {
    emitter = Emitter(Random(3));
    settings = {.lifetime = {2, 2}, .speed = {300, 50}, .direction = 2, .spread = spread};
    burst(8000);
    tick(60);
    std::array<int, 8> angles{};
    std::array<int, 8> speeds{};
    for (const Seen& particle : seen()) {
      const double off = std::remainder(std::atan2(particle.position.y, particle.position.x) - 2, 2 * maths::pi);
      ++angles.at(static_cast<std::size_t>(std::floor((off / spread * 0.9999 + 0.5) * 8)));
      ++speeds.at(static_cast<std::size_t>(
          std::floor((std::hypot(particle.position.x, particle.position.y) - 49.9) / 250.2 * 8)));
    }
    for (const int count : angles) EXPECT_NEAR(count, 1000, 120);
    for (const int count : speeds) EXPECT_NEAR(count, 1000, 120);
  }
}

TEST_F(EmitterTest, EveryDirectionHasTheSameSpeed) {
  settings.spread = 100;
  burst(1000);
  emitter.advance(settings, place, 1);
  for (const Seen& particle : seen()) ASSERT_NEAR(std::hypot(particle.position.x, particle.position.y), 100, 0.002);
}

TEST_F(EmitterTest, MixedLifetimesDieEvenlyAndKeepTheirOrder) {
  settings = {.lifetime = {1, 2}, .speed = {0, 0}};
  for (; place.offset.x < 1000; ++place.offset.x) burst(1);
  tick(60);
  EXPECT_EQ(emitter.alive(), 1000);
  for (int step = 1; step <= 60; ++step) {
    tick();
    const std::vector<Seen> left = seen();
    ASSERT_EQ(left.size(), emitter.alive());
    ASSERT_NEAR(left.size(), 1000 - step * 1000.0 / 60, 60);
    ASSERT_TRUE(std::ranges::is_sorted(left, {}, [](const Seen& particle) { return particle.position.x; }));
  }
  EXPECT_EQ(emitter.alive(), 0);
}

TEST_F(EmitterTest, TheEmittersTurnAndScaleCountOnlyAtBirth) {
  settings.gravity = {10, 0};
  place = {{0, 2}, {-2, 0}, {50, 60}};
  burst(1);
  place = {{0, 0}, {0, 0}, {3000, 0}};
  tick(60);
  EXPECT_NEAR(seen().at(0).position.x, 60, 0.02);
  EXPECT_NEAR(seen().at(0).position.y, 260, 0.02);
  EXPECT_EQ(seen().at(0).size, 16);
}

TEST_F(EmitterTest, LocalOnesStayInTheEmittersSpaceAndASwitchMovesNone) {
  settings.local = true;
  place = {{0, 2}, {-2, 0}, {50, 60}};
  burst(1);
  tick(60);
  EXPECT_TRUE(ParticleView(emitter, look).local());
  EXPECT_AT(seen().at(0), 100, 0);
  settings.local = false;
  tick(60);
  EXPECT_AT(seen().at(0), 50, 460);
  EXPECT_EQ(seen().at(0).size, 16);
  settings.local = true;
  tick(60);
  EXPECT_AT(seen().at(0), 300, 0);
  EXPECT_EQ(seen().at(0).size, 8);
}

TEST_F(EmitterTest, SlowOnesMoveFarOutInAWorld) {
  settings.speed = {1, 1};
  place.offset = {1e9, -1e9};
  burst(1);
  tick(60);
  EXPECT_AT(seen().at(0), 1e9 + 1, -1e9);
}

TEST_F(EmitterTest, SizeAndColourRunFromStartToEnd) {
  settings.lifetime = {1, 1};
  look = {.start_size = 8, .end_size = 4, .start_color = {1, 1, 0, 1}, .end_color = {1, 0, 1, 0}};
  burst(1);
  EXPECT_EQ(seen().at(0).tint, 0xff00ffff);
  EXPECT_EQ(seen(1, {0, 7, 1, 0.2}).at(0).tint, 0x3300ff00);
  tick(12);
  EXPECT_EQ(seen().at(0).tint, 0xcc33ccff);
  EXPECT_NEAR(seen().at(0).size, 7.2, 1e-5);
}

TEST_F(EmitterTest, AViewBetweenTicksShowsThatMoment) {
  settings.gravity = {0, 7200};
  burst(1);
  tick();
  burst(1);
  EXPECT_EQ(seen().size(), 2);
  ASSERT_EQ(seen(0.5).size(), 1);
  EXPECT_AT(seen(0.5).at(0), 100.0 / 120, 0.25);
  emitter.advance(settings, place, 0);
  EXPECT_AT(seen(0.5).at(0), 100.0 / 60, 1);
}

TEST_F(EmitterTest, WildSettingsStillCountAndDie) {
  settings = {.rate = 60, .lifetime = {-1, 0}, .speed = {-1e308, 1e308}, .direction = 1e300, .gravity = {1e300, 0}};
  place = {{1e300, 0}, {0, 1e300}, {1e308, 0}};
  burst(5);
  EXPECT_EQ(emitter.alive(), 5);
  tick(3);
  settings.rate = -1;
  tick();
  EXPECT_EQ(emitter.alive(), 0);
  EXPECT_TRUE(seen().empty());
}

TEST_F(EmitterTest, TheSameStreamGivesTheSameBitsEverywhere) {
  settings = {.rate = 500, .lifetime = {0.2, 1}, .speed = {10, 200}, .direction = 1, .spread = 3, .gravity = {5, 90}};
  Emitter other(Random(1, 3));
  for (int step = 0; step < 100; ++step) {
    place.offset += Vec2(17, 3);
    tick();
    other.advance(settings, place, dt);
  }
  EXPECT_EQ(digest(emitter), 4692128512378968485ULL);
  EXPECT_NE(digest(other), digest(emitter));

  other = emitter;
  tick();
  EXPECT_NE(digest(other), digest(emitter));
  other.advance(settings, place, dt);
  EXPECT_EQ(digest(other), digest(emitter));
}

}  // namespace
}  // namespace phame
