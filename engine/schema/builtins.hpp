#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace phame {

/// What running a piece of code may do besides giving a value.
namespace effect {
inline constexpr std::uint8_t pure = 0;
inline constexpr std::uint8_t changes = 1;
inline constexpr std::uint8_t waits = 2;
inline constexpr std::uint8_t draws = 4;
inline constexpr std::uint8_t prints = 8;
/// Writes to a list or map in place.
inline constexpr std::uint8_t edits = 16;
/// Gives simulated input, which is the one change that a recording can hold.
inline constexpr std::uint8_t simulates = 32;
}  // namespace effect

/// What a built-in is a method of. One that `edits` changes its receiver.
enum class Receiver : std::uint8_t {
  none,
  text,
  list,
  map,
  node,
  camera,
  particles,
  scene3d,
  node3d,
  tilemap,
  task,
  voice,
  event,
  internal
};

// X(id, receiver, effect, signature, doc). In a signature T is any type, V a vec2 or vec3, N a number, vector or
// colour, and `set` a prefab or container, whose members have the type S; without a set, S is that of the receiver's
// children. A method's T is the receiver's element.
// clang-format off
#define PHAME_BUILTINS(X) \
  X(restart, none, changes, "restart()", "Starts the scene again at the end of the tick.") \
  X(quit, none, changes, "quit(status = 0)", "Ends the game at the end of the tick.") \
  X(exp, none, pure, "exp(x) as number", "e to the power x.") \
  X(log, none, pure, "log(x) as number", "The natural logarithm.") \
  X(sin, none, pure, "sin(angle) as number", "The sine.") \
  X(cos, none, pure, "cos(angle) as number", "The cosine.") \
  X(tan, none, pure, "tan(angle) as number", "The tangent.") \
  X(asin, none, pure, "asin(x) as number", "The angle whose sine is x.") \
  X(acos, none, pure, "acos(x) as number", "The angle whose cosine is x.") \
  X(atan2, none, pure, "atan2(y, x) as number", "The angle of the vector (x, y).") \
  X(lerp, none, pure, "lerp(a as N, b as N, t) as N", "`a` when `t` is 0, `b` when it is 1, and in line with them elsewhere.") \
  X(approach, none, pure, "approach(a as N, b as N, step) as N", "`a` moved towards `b` by at most `step`.") \
  X(length, none, pure, "length(v as V) as number", "A vector's length.") \
  X(normalize, none, pure, "normalize(v as V) as V", "The vector at length 1; zero stays zero.") \
  X(dot, none, pure, "dot(a as V, b as V) as number", "The dot product.") \
  X(cross, none, pure, "cross(a as vec3, b as vec3) as vec3", "The cross product.") \
  X(cross_2d, none, pure, "cross(a as vec2, b as vec2) as number", "The z of the cross product.") \
  X(distance, none, pure, "distance(a as V, b as V) as number", "How far apart two points are.") \
  X(polar, none, pure, "polar(angle, length) as vec2", "The vector with that angle and length.") \
  X(hsv, none, pure, "hsv(h, s, v, a = 1) as color", "A colour by hue, saturation and value, all 0 to 1.") \
  X(random, none, changes, "random() as number", "From 0 up to, not including, 1.") \
  X(random_between, none, changes, "random(lo, hi) as number", "From `lo` up to `hi`.") \
  X(random_int, none, changes, "random_int(lo, hi) as number", "A whole number from `lo` to `hi`, both included.") \
  X(chance, none, changes, "chance(p) as bool", "True with the probability `p`.") \
  X(pick, none, changes, "pick(list as list of T) as T", "One item, by chance.") \
  X(shuffled, none, changes, "shuffled(list as list of T) as list of T", "A copy in a chance order.") \
  X(list_length, none, pure, "len(list as list of T) as number", "How many items a list has.") \
  X(text_length, none, pure, "len(text as text) as number", "How many characters a text has.") \
  X(map_length, none, pure, "len(map as map of T) as number", "How many keys a map has.") \
  X(range_to, none, pure, "range(n) as list of number", "0, 1, 2 … below `n`.") \
  X(range, none, pure, "range(lo, hi, step = 1) as list of number", "From `lo` by `step`, stopping short of `hi`.") \
  X(filled, none, pure, "filled(n, value as T) as list of T", "`n` copies of the value.") \
  X(sum, none, pure, "sum(list as list of N) as N", "The items added up; 0 if there are none.") \
  X(least_item, none, pure, "min(list as list of N) as N", "The least of the items.") \
  X(greatest_item, none, pure, "max(list as list of N) as N", "The greatest of the items.") \
  X(held, none, pure, "held(input as input) as bool", "Whether it is down.") \
  X(pressed, none, pure, "pressed(input as input) as bool", "Whether it went down in this tick.") \
  X(released, none, pure, "released(input as input) as bool", "Whether it went up in this tick.") \
  X(axis, none, pure, "axis(negative as input, positive as input) as number", "From -1 to 1: how far `positive` is pushed, less how far `negative` is.") \
  X(bindings, none, pure, "bindings(action as input) as list of input", "The keys and buttons that an action has now.") \
  X(rebind, none, changes, "rebind(action as input, buttons as list of input)", "Gives an action other keys and buttons, which are saved.") \
  X(reset_bindings, none, changes, "reset_bindings()", "Gives every action the keys and buttons that its file names.") \
  X(count, none, pure, "count(set as set) as number", "How many there are on the stage.") \
  X(first, none, pure, "first(set as set) as S", "The oldest, or `none`.") \
  X(draw_line, none, draws, "draw_line(a as vec2, b as vec2, color as color, width = 1)", "A line.") \
  X(draw_rect, none, draws, "draw_rect(at as vec2, size as vec2, color as color)", "A filled rectangle from its top left.") \
  X(draw_circle, none, draws, "draw_circle(at as vec2, radius, color as color)", "A filled circle about its centre.") \
  X(draw_polygon, none, draws, "draw_polygon(points as list of vec2, color as color)", "A filled polygon, which may be concave. Convex ones of three or four points are the quickest.") \
  X(draw_image, none, draws, "draw_image(texture as texture, at as vec2, frame as frame = 0)", "A picture from its top left.") \
  X(draw_text, none, draws, "draw_text(text as text, at as vec2, color as color, font_size = 16)", "Text from its top left.") \
  X(push, list, edits, "push(value as T)", "Adds an item at the end.") \
  X(pop, list, edits, "pop() as T", "Takes the last item out.") \
  X(extend, list, edits, "extend(list as list of T)", "Adds another list's items at the end.") \
  X(insert, list, edits, "insert(index, value as T)", "Adds an item before `index`.") \
  X(remove_at, list, edits, "remove_at(index) as T", "Takes an item out.") \
  X(remove_item, list, edits, "remove(value as T) as bool", "Takes out the first item that equals the value; false if none does.") \
  X(reverse, list, edits, "reverse()", "Turns the order of the items round.") \
  X(sort, list, edits, "sort()", "Sorts numbers or texts, ascending and stable.") \
  X(clear_list, list, edits, "clear()", "Empties it.") \
  X(index_of, list, pure, "index_of(value as T) as number", "Where the value first stands, or -1.") \
  X(slice, list, pure, "slice(from, to) as list of T", "The items from `from` up to, not including, `to`, as far as there are any.") \
  X(join, list, pure, "join(separator as text) as text", "The items as text, with the separator between them.") \
  X(text_index_of, text, pure, "index_of(part as text) as number", "Where the part first starts, or -1.") \
  X(text_slice, text, pure, "slice(from, to) as text", "The characters from `from` up to, not including, `to`, as far as there are any.") \
  X(split, text, pure, "split(separator as text) as list of text", "The parts between separators; with `''`, the characters.") \
  X(starts_with, text, pure, "starts_with(part as text) as bool", "Whether it begins with the part.") \
  X(ends_with, text, pure, "ends_with(part as text) as bool", "Whether it ends with the part.") \
  X(trim, text, pure, "trim() as text", "Without the spaces, tabs and line breaks at its ends.") \
  X(replace, text, pure, "replace(old as text, new as text) as text", "With every `old` replaced by `new`.") \
  X(upper, text, pure, "upper() as text", "In capitals.") \
  X(lower, text, pure, "lower() as text", "In small letters.") \
  X(to_number, text, pure, "to_number(default = 0) as number", "The number that it spells, such as ` -1.5e3`, or else the default.") \
  X(is_number, text, pure, "is_number() as bool", "Whether it spells a number.") \
  X(keys, map, pure, "keys() as list of text", "The keys, in the order they were added.") \
  X(get, map, pure, "get(key as text, default as T) as T", "The key's value, or the default.") \
  X(erase, map, edits, "erase(key as text)", "Takes a key out, if it is there.") \
  X(clear_map, map, edits, "clear()", "Empties it.") \
  X(remove, node, changes, "remove()", "Takes it off the stage, and cancels its coroutines and its children's.") \
  X(remove_children, node, changes, "remove_children()", "Removes each child.") \
  X(reparent, node, changes, "reparent(parent as node)", "Makes it the last child of another node, keeping its local position.") \
  X(cancel_scripts, node, changes, "cancel_scripts()", "Cancels its coroutines; `on` stays in force.") \
  X(snap, node, changes, "snap()", "Draws it where it is now, with no glide from the last tick.") \
  X(find, node, pure, "find(name as text) as S", "The first descendant with that `name`, or `none`.") \
  X(to_stage, node, pure, "to_stage(point as vec2) as vec2", "A point of its own space in the stage's.") \
  X(to_local, node, pure, "to_local(point as vec2) as vec2", "A point of the stage's space in its own.") \
  X(angle_to, node, pure, "angle_to(other as node) as number", "The direction from its pivot to another's.") \
  X(distance_to, node, pure, "distance_to(other as node) as number", "The distance from its pivot to another's.") \
  X(nearest, node, pure, "nearest(set as set) as S", "The one whose pivot is closest, or `none`.") \
  X(first_overlap, node, pure, "first_overlap(set as set) as S", "The oldest that it overlaps, or `none`.") \
  X(overlapping, node, pure, "overlapping(set as set) as list of S", "All that it overlaps, oldest first.") \
  X(cell_at, tilemap, pure, "cell_at(point as vec2) as vec2", "The cell that holds a point of the map's space.") \
  X(cell_center, tilemap, pure, "cell_center(cell as vec2) as vec2", "The point in the middle of a cell.") \
  X(tile_at, tilemap, pure, "tile_at(cell as vec2, layer as text = '') as text", "The cell's tile; `''` if it is empty or outside.") \
  X(set_tile, tilemap, changes, "set_tile(cell as vec2, tile as text, layer as text = '')", "Puts a tile in a cell.") \
  X(touches, tilemap, pure, "touches(node as node, tile as text, layer as text = '') as bool", "Whether the node overlaps such a tile.") \
  X(take, tilemap, changes, "take(node as node, tile as text, layer as text = '') as number", "Clears those that it overlaps, and counts them.") \
  X(move, tilemap, changes, "move(node as node, dx, dy, layer as text = '', drop as bool = false) as sides", "Moves the node along x, then y, and tells where it was stopped.") \
  X(on_ground, tilemap, pure, "on_ground(node as node, layer as text = '') as bool", "Whether the node stands on a tile or platform.") \
  X(find_path, tilemap, pure, "find_path(from as vec2, to as vec2, layer as text = '', diagonal as bool = false) as list of vec2", "The centres of the cells of a shortest way, without the first.") \
  X(overlaps, node, pure, "overlaps(other as node) as bool", "Whether it overlaps another node that is on the stage.") \
  X(forward, node3d, pure, "forward() as vec3", "The way that it faces in its scene: its own -z.") \
  X(right, node3d, pure, "right() as vec3", "Its own x in its scene.") \
  X(up, node3d, pure, "up() as vec3", "Its own y in its scene.") \
  X(face, node3d, changes, "face(point as vec3)", "Turns it, upright, towards a point of its scene.") \
  X(bounds, node3d, pure, "bounds() as bounds", "The axis-aligned box around it in its scene.") \
  X(to_scene, node3d, pure, "to_scene(point as vec3) as vec3", "A point of its own space in its scene's.") \
  X(to_local_3d, node3d, pure, "to_local(point as vec3) as vec3", "A point of its scene's space in its own.") \
  X(distance_to_3d, node3d, pure, "distance_to(other as node3d) as number", "The distance from its pivot to another's.") \
  X(nearest_3d, node3d, pure, "nearest(set as set) as S", "The one whose pivot is closest, or `none`.") \
  X(first_overlap_3d, node3d, pure, "first_overlap(set as set) as S", "The oldest that it overlaps, or `none`.") \
  X(overlapping_3d, node3d, pure, "overlapping(set as set) as list of S", "All that it overlaps, oldest first.") \
  X(overlaps_3d, node3d, pure, "overlaps(other as node3d) as bool", "Whether it overlaps another node that is on the stage.") \
  X(node_at, scene3d, pure, "node_at(point as vec2) as node3d", "The mesh or model that is seen at a point of the screen, or `none`.") \
  X(ray, scene3d, pure, "ray(point as vec2) as ray", "The line from the camera through a point of the screen, and what it meets.") \
  X(cast, scene3d, pure, "cast(origin as vec3, direction as vec3, distance = 1000) as ray", "A line in the scene, and what it meets.") \
  X(to_screen, scene3d, pure, "to_screen(point as vec3) as vec2", "Where on the screen a point of the scene is seen.") \
  X(apply_impulse, node, changes, "apply_impulse(impulse as vec2)", "Adds the impulse, over its body's mass, to its velocity.") \
  X(apply_impulse_at, node, changes, "apply_impulse(impulse as vec2, at as vec2)", "The same at a point of the stage, which turns it too.") \
  X(apply_force, node, changes, "apply_force(force as vec2)", "Pushes its body during the next tick.") \
  X(apply_force_at, node, changes, "apply_force(force as vec2, at as vec2)", "The same at a point of the stage.") \
  X(apply_torque, node, changes, "apply_torque(torque)", "Turns its body clockwise during the next tick.") \
  X(body_mass, node, pure, "body_mass() as number", "Its body's `density` for each 1,000 square pixels.") \
  X(is_asleep, node, pure, "is_asleep() as bool", "Whether its dynamic body has come to rest.") \
  X(contacts, node, pure, "contacts() as list of node", "The bodies that its own touches or senses, oldest first.") \
  X(cast_ray, none, pure, "cast_ray(from as vec2, to as vec2, ignores as list of number = []) as ray_hit", "The first body on a line: `{node, point, normal, distance}`.") \
  X(shake, camera, changes, "shake(strength, seconds)", "Shakes the view by up to `strength` pixels, dying away.") \
  X(burst, particles, changes, "burst(n)", "Emits `n` particles at once, as far as there is room.") \
  X(stop_voice, voice, changes, "stop()", "Ends the sound.") \
  X(cancel, task, changes, "cancel()", "Cancels the coroutine and runs its `defer`s.") \
  X(stop, event, changes, "stop()", "Keeps the event from the next node.") \
  X(task_done, internal, pure, "", "") \
  X(equal, internal, pure, "", "") \
  X(compare_texts, internal, pure, "", "") \
  X(has_key, internal, pure, "", "") \
  X(character, internal, pure, "", "") \
  X(parse, internal, pure, "", "") \
  X(parse_event, internal, pure, "", "") \
  X(members, internal, pure, "", "") \
  X(range_length, internal, pure, "", "") \
  X(spawn_parent, internal, pure, "", "") \
  X(make_geometry, internal, pure, "", "") \
  X(check_2d, internal, pure, "", "") \
  X(fail_expect, internal, pure, "", "") \
  X(fail_operand, internal, pure, "", "") \
  X(print, internal, prints, "", "") \
  X(play, internal, changes, "", "") \
  X(screenshot, internal, prints, "", "") \
  X(count_step, internal, prints, "", "") \
  X(go_to, internal, changes, "", "") \
  X(call_native, internal, changes, "", "") \
  X(call_pure_native, internal, pure, "", "") \
  X(save_state, internal, changes, "", "") \
  X(load_state, internal, changes, "", "") \
  X(press, internal, simulates, "", "") \
  X(hold, internal, simulates, "", "") \
  X(release, internal, simulates, "", "") \
  X(point, internal, simulates, "", "") \
  X(type_text, internal, simulates, "", "") \
  X(turn_wheel, internal, simulates, "", "") \
  X(click_point, internal, simulates, "", "") \
  X(click_node, internal, simulates, "", "")
// clang-format on

enum class Builtin : std::uint8_t {
#define PHAME_ENUMERATOR(id, ...) id,
  PHAME_BUILTINS(PHAME_ENUMERATOR)
#undef PHAME_ENUMERATOR
};

struct BuiltinRow {
  Builtin id;
  Receiver receiver;
  std::uint8_t effects;
  std::string_view signature;
  std::string_view doc;

  [[nodiscard]] constexpr std::string_view name() const { return signature.substr(0, signature.find('(')); }
};

inline constexpr auto builtin_rows = std::to_array<BuiltinRow>({
#define PHAME_ROW(id, receiver, effects, signature, doc) \
  {Builtin::id, Receiver::receiver, effect::effects, signature, doc},
    PHAME_BUILTINS(PHAME_ROW)
#undef PHAME_ROW
});

/// Built-ins that become instructions. The numeric ones work on each component of a vector or colour too.
struct InlineBuiltin {
  std::string_view signature;
  std::string_view doc;

  [[nodiscard]] constexpr std::string_view name() const { return signature.substr(0, signature.find('(')); }
};

inline constexpr auto inline_builtins = std::to_array<InlineBuiltin>({
    {"abs(x as N) as N", "Without its sign."},
    {"sign(x as N) as N", "-1, 0 or 1."},
    {"floor(x as N) as N", "Rounded down."},
    {"ceil(x as N) as N", "Rounded up."},
    {"round(x as N) as N", "Rounded, halves away from zero."},
    {"sqrt(x) as number", "The square root."},
    {"min(a as N, b as N) as N", "The lesser."},
    {"max(a as N, b as N) as N", "The greater."},
    {"clamp(x as N, lo as N, hi as N) as N", "`x`, kept from `lo` to `hi`."},
    {"vec2(x, y) as vec2", "A 2D vector."},
    {"vec3(x, y, z) as vec3", "A 3D vector."},
    {"rgb(r, g, b, a = 1) as color", "A colour by its channels, all 0 to 1."},
});

}  // namespace phame
