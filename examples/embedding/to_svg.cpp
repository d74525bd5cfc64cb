// The least host: it plays any game or replay up to a tick, and prints that as SVG.
//
//     to-svg scenes/platformer 120 > platformer.svg

#include <cstdlib>
#include <iostream>
#include <phame/game.hpp>

#include "svg_renderer.hpp"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: to-svg GAME TICK\n";
    return 2;
  }
  phame::Game game(argv[1]);
  const std::uint64_t last = std::strtoull(argv[2], nullptr, 10);
  while (game.running() && game.next_tick() <= last) game.step();
  std::cerr << game.errors();
  if (!game.errors().empty()) return game.status();

  const phame::Point size = game.window().size;
  SvgRenderer renderer;
  renderer.show({game.view(), {static_cast<int>(size.x), static_cast<int>(size.y)}});
  std::cout << renderer.document();
}
