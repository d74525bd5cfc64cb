#pragma once

#include <array>
#include <string_view>

#include "schema/keys.hpp"

namespace phame {

// X(id, word, what it holds, doc, options…). Required options come first.
// clang-format off
#define PHAME_VERBS(X) \
  X(wait, "wait", "number", "Resumes on the first later tick at which so many seconds have passed. 0 is the next tick.", ) \
  X(tween, "tween", "settings", "Moves properties and vars to these values, and waits.", \
    {"in", "number", required_key, "The seconds that it takes."}, \
    {"ease", "ease", "linear", "How its speed changes on the way."}) \
  X(until, "until", "bool", "Waits until the condition holds. It may have no side effects.", \
    {"as", "name", "", "Names the condition's value."}) \
  X(await, "await", "event", "Waits for an event. If `from` leaves the stage, the wait ends and the event's `target` is `none`.", \
    {"from", "node", "self", "The node or voice that the event must reach."}, \
    {"where", "bool", "true", "What must hold of `event`. It may have no side effects."}, \
    {"as", "name", "", "Names the event."}) \
  X(race, "race", "list of steps", "Starts the branches in order. The first to end cancels the others.", \
    {"as", "name", "", "Names the winner's index."}) \
  X(all, "all", "list of steps", "Starts the branches, and waits for every one.", ) \
  X(timeout, "timeout", "number", "Gives steps so many seconds, and then cancels them. They win a tie.", \
    {"do", "steps", required_key, "The steps."}, \
    {"else", "steps", "[]", "What runs if time runs out."}) \
  X(go, "go", "steps", "Starts a coroutine with a copy of the locals, and does not wait.", \
    {"owner", "node", "", "The node that it ends with; by default the owner of this coroutine."}, \
    {"as", "name", "", "Names its `task`."}) \
  X(defer, "defer", "steps", "Runs the steps when the enclosing block ends in any way. They may not wait, `break` or `return`.", ) \
  X(if_then, "if", "bool", "Chooses by a condition.", \
    {"then", "steps", required_key, "What runs if it holds."}, \
    {"else", "steps", "[]", "What runs if not, which may be another `if`."}) \
  X(when, "when", "map of steps", "Runs the steps of the first condition that holds.", \
    {"else", "steps", "[]", "What runs if none does."}) \
  X(match, "match", "expression", "Chooses by a value.", \
    {"cases", "map of steps", required_key, "Literal → steps."}, \
    {"else", "steps", "[]", "What runs if it equals none."}) \
  X(loop, "loop", "steps", "Repeats until `break`.", ) \
  X(each_tick, "each_tick", "steps", "Repeats once a tick until `break`. The first pass runs at once.", ) \
  X(while_do, "while", "bool", "Repeats while the condition holds.", \
    {"do", "steps", required_key, "The steps of one pass."}) \
  X(repeat, "repeat", "number", "Repeats so many times.", \
    {"do", "steps", required_key, "The steps of one pass."}, \
    {"as", "name", "", "Names the count, from 0."}) \
  X(for_each, "for", "name", "Gives this read-only name to each item in turn, as they were at the start. Removed nodes are skipped.", \
    {"in", "value", required_key, "A list, a map for its keys, a prefab for its instances, or a node for its children."}, \
    {"do", "steps", required_key, "The steps of one pass."}, \
    {"index", "name", "", "Names the count, from 0."}) \
  X(spawn, "spawn", "prefab", "Makes an instance of a prefab at once.", \
    {"with", "settings", "{}", "Initial values for its properties and vars, read in the spawner's scope."}, \
    {"into", "node", "", "Its parent; by default that of `root`, its last if it has been removed, else the stage."}, \
    {"as", "name", "", "Names the new node."}) \
  X(emit, "emit", "event", "Sends an event, which bubbles to the stage.", \
    {"with", "declarations", "{}", "Values for its fields."}, \
    {"to", "node", "self", "Where it starts."}) \
  X(play, "play", "sound", "Starts a sound, and does not wait.", \
    {"volume", "number", "1", "A factor on the samples, from 0 to 16."}, \
    {"pitch", "number", "1", "A factor on the speed, from 1/64 to 16: 2 is an octave up and half as long."}, \
    {"pan", "number", "0", "From -1, left, to 1, right."}, \
    {"looping", "bool", "false", "Repeats it, without a gap, until it is stopped."}, \
    {"bus", "name", "", "The bus whose volume applies too; by default none."}, \
    {"as", "name", "", "Names its `voice`."}) \
  X(go_to, "goto", "path", "Changes to another scene at the end of the tick.", ) \
  X(save_state, "save_state", "text", "Saves the whole game in this slot at the end of the tick.", ) \
  X(load_state, "load_state", "text", "Brings back the game in this slot at the end of the tick.", ) \
  X(print, "print", "text", "Writes a line to standard output.", ) \
  X(expect, "expect", "bool", "If the condition is false, shows its operands' values and ends the run with status 1.", ) \
  X(screenshot, "screenshot", "text", "In a replay, compares the picture with the PNG file of this name.", \
    {"tolerance", "number", "0", "By how much a channel may differ, from 0 to 1."}) \
  X(press, "press", "input", "Holds an input down for the next tick.", ) \
  X(hold, "hold", "input", "Holds an input down from the next tick.", \
    {"during", "number", "", "Waits so many seconds and then releases it; by default it stays down, with no wait."}) \
  X(release, "release", "input", "Ends a `hold`.", ) \
  X(point, "point", "vec2", "Moves the pointer.", ) \
  X(click, "click", "node or vec2", "Moves the pointer there, or to the node's centre, then presses and releases the left button.", ) \
  X(type_text, "type_text", "text", "Types a line, into the text field that has the focus or else as `text_input`.", ) \
  X(turn_wheel, "turn_wheel", "vec2", "Turns the wheel by so many notches to the right and down.", )
// clang-format on

struct Verb {
  std::string_view word;
  /// As for a `Key`.
  std::string_view holds;
  std::string_view doc;
  /// Those left over have no name.
  std::array<Key, 6> options;
};

inline constexpr auto verbs = std::to_array<Verb>({
#define PHAME_ROW(id, word, holds, doc, ...) {word, holds, doc, {{__VA_ARGS__}}},
    PHAME_VERBS(PHAME_ROW)
#undef PHAME_ROW
});

}  // namespace phame
