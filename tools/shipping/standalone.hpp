#pragma once

#include <filesystem>

namespace phame {

// Within a standalone folder.
inline constexpr const char* standalone_pack = "game.zip";
inline constexpr const char* standalone_script = "play";

/// Puts into the folder the player, its libraries, their licences and the script that plays the game.
void add_player(const std::filesystem::path& folder);

}  // namespace phame
