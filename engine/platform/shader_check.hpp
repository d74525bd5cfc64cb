#pragma once

namespace phame {

class Game;

/// Fails a game whose GLSL does not compile, in an off-screen context of its own. It opens none for a game without
/// GLSL, and passes where there is no graphics driver.
void check_shaders(Game& game);

}  // namespace phame
