#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/game_pack.hpp"

namespace phame {

/// A zip's comment that begins so goes on with the name of the scene that is played.
inline constexpr std::string_view first_scene_comment = "Phame game: ";

/// By how the file begins, whatever its name.
bool is_zip(const std::filesystem::path& file);
/// Whether it is a zip that `write_pack` made.
bool is_written_pack(const std::filesystem::path& file);

class BadPack : public std::runtime_error {
 public:
  BadPack(const std::string& message, bool limit) : std::runtime_error(message), past_limit(limit) {}
  bool past_limit;
};

/// The pack that the path is or lies in, else null. Throws `BadPack`, having unpacked nothing.
std::unique_ptr<const GamePack> open_pack_around(const std::filesystem::path& path);

}  // namespace phame
