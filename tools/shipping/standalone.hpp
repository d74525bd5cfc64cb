#pragma once

#include <filesystem>
#include <span>

namespace phame {

// Within a standalone folder.
inline constexpr const char* standalone_pack = "game.zip";
inline constexpr const char* standalone_script = "play";

/// Puts into the folder the player, its libraries, their licences and the script that plays the game.
void add_player(const std::filesystem::path& folder);

/// The build makes these from the files.
std::span<const unsigned char> built_in_licence();
std::span<const unsigned char> built_in_font_licence();

}  // namespace phame
