#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace phame {

struct Limit {
  std::uint64_t most;
  /// Completes "more than 100 …".
  std::string_view what;
};

inline std::string limit_passed(const Limit& limit) {
  return "limit passed: more than " + std::to_string(limit.most) + ' ' + std::string(limit.what);
}

/// What a game may ask for. Limits count operations, never time, so a game that passes one does so on every machine.
/// Each is reached within 2 GB of memory; tests/player/limits_test.py goes to both sides of them.
namespace limits {

inline constexpr Limit yaml_bytes{16'777'216, "bytes in one YAML file"};
// The tree is read by recursion.
inline constexpr Limit yaml_nesting{100, "lists and mappings within one another"};
// Counted as readers meet them, an alias as all that it stands for, since ten lines of aliases can mean 10^9 values.
inline constexpr Limit yaml_values{2'000'000, "values in one YAML file"};
inline constexpr Limit game_yaml_values{4'000'000, "values in all of a game's YAML files"};
// A file with this many is probably not YAML at all.
inline constexpr Limit yaml_errors{200, "YAML errors in one file"};

inline constexpr Limit pack_entries{60'000, "files and folders in a pack"};
inline constexpr Limit pack_name_bytes{1'000, "bytes in a name in a pack"};
inline constexpr Limit unpacked_bytes{2'000'000'000, "bytes that a pack unpacks to"};
// A pack that unpacks to more than the first may grow only by the second.
inline constexpr Limit freely_unpacked_bytes{100'000'000, "bytes that a small pack unpacks to"};
inline constexpr Limit pack_expansion{100, "times its own size that a larger pack unpacks to"};

inline constexpr Limit asset_bytes{500'000'000, "bytes in one asset's file"};
// A small file can ask for much. Four of the largest pictures fit.
inline constexpr Limit asset_memory{1'100'000'000, "bytes of one asset, once it is loaded"};
inline constexpr Limit game_memory{1'500'000'000, "bytes of all of a game's assets, once they are loaded"};
// Each takes about 100 bytes of memory, and as few as two of the file.
inline constexpr Limit json_values{6'000'000, "values in one JSON file"};
inline constexpr Limit json_nesting{100, "JSON arrays and objects within one another"};
inline constexpr Limit xml_parts{3'000'000, "tags and attributes in one XML file"};
// tinyxml2 compares each with all before it.
inline constexpr Limit xml_attributes{100, "attributes in one XML tag"};
// Every desktop GPU takes a texture of this size.
inline constexpr Limit picture_side{8'192, "pixels in a picture's width or height"};
inline constexpr Limit jpeg_scans{100, "scans in one JPEG file"};
inline constexpr Limit texture_frames{100'000, "frames in one atlas or grid"};
inline constexpr Limit tagged_frames{10'000'000, "frames in all tags of one atlas"};
inline constexpr Limit sound_seconds{7'200, "seconds in one sound"};
inline constexpr Limit sound_rate{768'000, "samples a second"};
// They are worked out at load.
inline constexpr Limit tone_seconds{600, "seconds in all of a game's tones"};
inline constexpr Limit model_parts{100'000, "parts in one model"};
inline constexpr Limit model_depth{500, "levels of parts within one another"};
inline constexpr Limit face_corners{1'000, "corners in one face of an OBJ file"};
inline constexpr Limit mesh_vertices{10'000'000, "vertices, or triangles, in one mesh"};

// Twice what the format promises, and still reached within seconds by a loop that never ends. Long code counts as
// several: see compile/program/code_weight.hpp.
inline constexpr Limit loop_passes{200'000'000, "loop passes in one tick"};
inline constexpr Limit calls{200'000'000, "calls in one tick"};
// Without it, an endless loop that copies or searches a long list would run for days.
inline constexpr Limit work{1'000'000'000, "values made, moved or searched in one tick"};
// The same for one that queries a crowd, or measures a long text.
inline constexpr Limit effort{2'000'000'000, "steps of searching, measuring and laying out in one tick or frame"};
inline constexpr Limit spawns{2'500'000, "spawns in one tick"};
inline constexpr Limit events{5'000'000, "events in one tick"};
inline constexpr Limit coroutine_starts{10'000'000, "coroutines started in one tick"};
inline constexpr Limit plays{100'000, "sounds played in one tick"};
inline constexpr Limit slot_requests{100, "states saved and loaded in one tick"};
inline constexpr Limit rebinds{1'000, "changes of bindings in one tick"};
inline constexpr Limit draw_calls{2'000'000, "draw calls by canvases in one tick"};

inline constexpr Limit call_depth{10'000, "calls within one another"};
// Each of these is a call of the interpreter by itself, so they must fit the smallest machine stack.
inline constexpr Limit nested_runs{200, "defers and initial values running within one another"};
// Trees and values are walked by recursion.
inline constexpr Limit tree_depth{1'000, "levels of nodes within one another"};
inline constexpr Limit value_depth{1'000, "levels in a value that is shown or compared"};

inline constexpr Limit live_nodes{4'000'000, "nodes at once"};
inline constexpr Limit live_coroutines{4'000'000, "coroutines at once"};
inline constexpr Limit shown_views{256, "views through `shows` at once"};
inline constexpr Limit looping_voices{256, "looping sounds at once"};
inline constexpr Limit particles{5'000'000, "particles at once"};
inline constexpr Limit bodies{50'000, "bodies, or joints, at once"};
inline constexpr Limit body_pairs{250'000, "pairs of bodies and tiles that are close together"};
inline constexpr Limit body_cells{20'000'000, "cells of a map within reach of bodies"};
// One number asks for a fine shape, and many meshes can share one list. The driver holds a copy of each.
inline constexpr Limit made_mesh_bytes{500'000'000, "bytes of the shapes and computed meshes in use"};
inline constexpr Limit list_length{25'000'000, "values in one list or map"};
inline constexpr Limit text_bytes{100'000'000, "bytes in one text"};
// Far more than a screen can show, and each is tens of bytes once it is laid out.
inline constexpr Limit shown_bytes{1'000'000, "bytes in a text that is shown"};
inline constexpr Limit laid_out_bytes{10'000'000, "bytes in all texts that are measured or drawn"};
// Each key that is typed lays it out again.
inline constexpr Limit field_characters{10'000, "characters in a text field"};
inline constexpr Limit heap_bytes{500'000'000, "bytes of texts, lists and maps"};
// A tween packs its place into 28 bits.
inline constexpr Limit state_slots{100'000'000, "values in vars, properties and locals"};

// Found when a frame is drawn.
inline constexpr Limit drawing{500'000'000, "steps of drawing in one frame"};
inline constexpr Limit picture_pixels{250'000'000, "pixels in the pictures that one frame shows"};
inline constexpr Limit passes{10'000, "off-screen passes in one frame"};
inline constexpr Limit pass_pixels{500'000'000, "pixels of off-screen passes in one frame"};
inline constexpr Limit filter_depth{100, "filtered nodes within one another"};
inline constexpr Limit texture_side{8'192, "pixels in a render texture's width or height"};

// Passing one of these fails the save, not the game. They are within what the JSON reader takes.
inline constexpr Limit stored_values{5'000'000, "values in one save"};
inline constexpr Limit stored_bytes{200'000'000, "bytes in one save"};
inline constexpr Limit stored_slots{1'000, "slots written in one run"};
inline constexpr Limit stored_depth{64, "levels in a value that is saved"};

// Found at load. The checker recurses once for each level of the first three.
inline constexpr Limit expression_depth{200, "levels in one expression"};
inline constexpr Limit inference_depth{100, "definitions whose types wait for one another"};
inline constexpr Limit prefab_depth{100, "prefabs derived from, or within, one another"};
inline constexpr Limit written_nodes{200'000, "nodes and prefabs written in a game's YAML files"};
inline constexpr Limit load_errors{1'000, "errors in one game"};
inline constexpr Limit bad_files{100, "assets, or YAML files, that cannot be read"};
inline constexpr Limit checking{1'000'000'000, "steps of checking one game"};
inline constexpr Limit name_bytes{1'000, "bytes in a name"};
// Types are walked by recursion.
inline constexpr Limit type_parts{3'000, "lists, maps and fields in one type"};
inline constexpr Limit record_width{1'000, "values in one record"};
// An instruction names a register in 16 bits.
inline constexpr Limit registers{60'000, "local values in one script or function"};
inline constexpr Limit format_width{100, "characters of width, and decimals, in a number's format"};
inline constexpr Limit window_size{16'384, "pixels in a window's width or height"};
inline constexpr Limit shader_bytes{100'000, "bytes of GLSL in one shader"};
inline constexpr Limit shader_tokens{200'000, "words and signs in one shader, with macros and calls written out"};
inline constexpr Limit shader_statement{10'000, "words and signs in one statement of GLSL"};
inline constexpr Limit uniforms{100, "uniforms in one shader"};
inline constexpr Limit uniform_textures{8, "textures among one shader's uniforms"};
inline constexpr Limit tick_rate{10'000, "ticks a second"};
inline constexpr Limit map_side{32'768, "cells in a map's width or height"};
inline constexpr Limit map_cells{500'000'000, "cells in all layers of a map"};
inline constexpr Limit map_tiles{1'000'000, "tiles in a map's tilesets"};
// A cell is 16 bits.
inline constexpr Limit tile_kinds{65'535, "different tiles in a map's cells"};
inline constexpr Limit map_properties{1'000, "custom properties on one part of a map"};

}  // namespace limits
}  // namespace phame
