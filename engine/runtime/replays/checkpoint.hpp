#pragma once

#include <map>
#include <string>

namespace phame {

struct World;

/// What the play has come to, in an author's words: `score`, `player.x`, `count(Enemy)`, `Enemy.hp`. It leaves out how
/// things look and sound, and where in the source they are written, so that only a change of the rules alters it.
/// Recordings hold these names and values: they may be added to, but never spelt otherwise.
using Checkpoint = std::map<std::string, std::string>;

/// The value of a name that a checkpoint lacks.
inline constexpr const char* absent_value = "none";

/// An effect is a node without vars that holds particles, or a clip that plays once: its art decides how long it lasts.
/// None is recorded. They are there to compare with, since new art can make an effect of what was recorded.
enum class Ornaments : bool { left_out, included };

Checkpoint take_checkpoint(const World& world, Ornaments effects = Ornaments::left_out);

}  // namespace phame
