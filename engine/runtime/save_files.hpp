#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "assets/json.hpp"

// The files that hold saves: their names, and the wrapping that gives each a format, a version and a checksum.

namespace phame {

struct DocNode;
struct Program;
struct Scene;

struct SaveFormat {
  std::string_view name;
  /// The one that is written. Every earlier one is read too.
  std::uint64_t version;
  /// How many levels of its data have a line for each item.
  int broken_levels;
};

inline constexpr SaveFormat saved_values_format{"phame saved values", 1, 1};
inline constexpr SaveFormat state_format{"phame state", 1, 2};

/// Throws `Unfit` for data past the limits, so whatever it gives can be opened.
std::string wrap_save(const SaveFormat& format, JsonValue data);

struct OpenedSave {
  enum class Verdict : std::uint8_t { whole, damaged, too_new };

  Verdict verdict = Verdict::whole;
  JsonValue data = {};
  std::string problem = {};
};

OpenedSave open_save(const SaveFormat& format, std::string bytes);

/// A mapping of names to values, in YAML or JSON. Throws `Unfit`.
JsonValue read_saved_values(const std::string& text);
/// The same from a replay's `saved`, which is the mapping or a text that holds it.
JsonValue read_saved_values(const DocNode& values);

inline constexpr const char* saved_values_file = "saved.json";
/// No two slots share a file, even where names are not told apart by case, and no name leads out of the folder.
std::string slot_file(std::string_view slot);
/// The game's `save_id`, else a name that tells it from every game at another path.
std::string save_folder_name(const Scene& first_scene);
/// Whether the game saves anything, in a folder that is named after where it lies.
bool saves_without_id(const Program& program);

}  // namespace phame
