// A host with ports of its own. An autopilot flies lander.yaml through a wind that the host makes up. The landing is
// left in lander.svg, and the flight in lander.replay.yaml, which is then played back.
//
//     lander lander.yaml

#include <algorithm>
#include <fstream>
#include <iostream>
#include <phame/loop.hpp>
#include <random>
#include <utility>
#include <vector>

#include "svg_renderer.hpp"

namespace {

/// The input port: it holds the space bar while the ship falls too fast for its height.
class Autopilot final : public phame::InputPort {
 public:
  void poll(const phame::Game& game, phame::PlayerActions& actions) override {
    const bool brakes = game.get("ship.velocity_y").as<double>() > 20 + game.get("altitude").as<double>();
    if (std::exchange(is_braking_, brakes) == brakes) return;
    using Kind = phame::InputEvent::Kind;
    actions.input.push_back({brakes ? Kind::down : Kind::up, phame::button_named("space")});
  }

 private:
  bool is_braking_ = false;
};

/// The display port: a sheet of paper, which the stage is fitted into.
struct Page final : phame::DisplayPort {
  [[nodiscard]] phame::Extent drawable() const override { return {800, 480}; }
  void follow(const phame::WindowRequest& request) override { title = request.title; }

  std::string title;
};

/// The sound port: it mixes each tick's share of sound, where a real one would have a device ask for it.
class PeakMeter final : public phame::SoundPort {
 public:
  void play(std::span<const phame::VoiceCommand> commands) override {
    mixer_.apply(commands);
    mixer_.decode_ahead();
    mixer_.render(samples_);
    peak = std::max(peak, std::ranges::max(samples_));
  }
  void stop_all() override { mixer_.stop_all(); }

  float peak = 0;

 private:
  static constexpr int rate = 24'000;
  phame::Mixer mixer_{rate};
  std::vector<float> samples_ = std::vector<float>(2 * rate / 60);
};

phame::GameOptions lander_options() {
  // No two flights are alike, yet each can be played back, since what gust() gives is recorded.
  const auto gust = [](double most) {
    std::random_device noise;
    return std::uniform_real_distribution(-most, most)(noise);
  };
  const auto grade = [](double speed) { return speed < 40 ? "soft" : "hard"; };
  return {.natives = {{"gust(most = 30)", gust}, {"grade(speed)", grade, phame::Native::Purity::pure}}};
}

void fly(phame::Game& game) {
  game.set("pilot", "Ada");
  game.on("landed", [&game](const phame::Variant& event) {
    std::cout << "a " << event["kind"].as<std::string>() << " landing\n";
    game.send("radio", {{"words", "Welcome down"}});
  });

  Autopilot autopilot;
  Page page;
  PeakMeter meter;
  SvgRenderer renderer;
  renderer.after_world.emplace_back([&](const phame::PassTarget& target) {
    renderer.out() << "<text x='8' y='" << target.viewport.drawable.y - 8 << "' fill='gray'>tick " << game.tick()
                   << "</text>\n";
  });
  // There is no clock, so it goes as fast as it can.
  phame::Loop(game, {.input = &autopilot, .display = &page, .renderer = &renderer, .sound = &meter}).run();

  std::ofstream("lander.svg") << renderer.document();
  std::cout << page.title << " was " << (meter.peak > 0 ? "heard" : "silent") << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  phame::Game game(argc > 1 ? argv[1] : "lander.yaml", lander_options());
  if (game.running()) fly(game);
  std::cerr << game.errors();
  if (game.status() != 0) return game.status();

  if (const std::string problem = game.write_replay("lander.replay.yaml"); !problem.empty()) {
    std::cerr << "cannot write the replay: " << problem << '\n';
    return 2;
  }
  phame::Game again("lander.replay.yaml", lander_options());
  while (again.running()) again.step();
  std::cerr << again.errors();
  if (again.status() != 0) return again.status();
  std::cout << "the replay " << (again.state_hash() == game.state_hash() ? "agrees" : "differs") << '\n';
}
