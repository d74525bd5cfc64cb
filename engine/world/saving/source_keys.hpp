#pragma once

#include <map>
#include <string>
#include <vector>

#include "compile/program/program.hpp"
#include "world/saving/stored.hpp"

namespace phame {

/// A stop, with the function that it is in.
struct PlacedStop {
  FunctionId function;
  const Stop* stop;

  auto operator<=>(const PlacedStop&) const = default;
};

/// One slot that a tween can move.
struct MovableSlot {
  Bank bank;
  std::uint32_t offset;

  auto operator<=>(const MovableSlot&) const = default;
};

/// Things, and the keys that stand for them. Of several with one key, the second is `key#2`.
template <typename Thing>
class KeyTable {
 public:
  /// A thing keeps the first key that it is given.
  void add(const std::string& key, const Thing& thing) {
    if (keys_.contains(thing)) return;
    const int count = ++uses_[key];
    things_.emplace(keys_[thing] = count == 1 ? key : key + '#' + std::to_string(count), thing);
  }
  /// These two throw `Unfit` if there is none.
  [[nodiscard]] const std::string& key(const Thing& thing) const {
    const auto found = keys_.find(thing);
    require_fit(found != keys_.end(), "it refers to a part of another scene");
    return found->second;
  }
  [[nodiscard]] const Thing& thing(const JsonValue& key) const {
    const auto found = things_.find(stored::as_text(key));
    if (found == things_.end()) throw Unfit("the game has no '" + key.text + "'");
    return found->second;
  }
  [[nodiscard]] const std::map<Thing, std::string>& keys() const { return keys_; }

 private:
  std::map<Thing, std::string> keys_;
  std::map<std::string, Thing> things_;
  std::map<std::string, int> uses_;
};

/// What a stored state calls the parts of a scene's program. Every key is made of the author's names and of positions
/// in the author's lists, so it means the same to every release.
class SourceKeys {
 public:
  /// Without a scene it covers the whole program, by keys that are good only within this process.
  SourceKeys(const Program& program, const Scene* scene);

  /// `Enemy`, or for a node that is written within another `stage/2/0`.
  [[nodiscard]] const KeyTable<ClassId>& classes() const { return classes_; }
  /// `Enemy: on/hit/2/loop/0`.
  [[nodiscard]] const KeyTable<PlacedStop>& stops() const { return stops_; }
  /// `position.0`, `vars.stats.hp`; and for the stage, which stands for the globals, `time_scale` too.
  const KeyTable<MovableSlot>& slots(ClassId class_id);
  /// The place as it is written, by the function that gives the value.
  const KeyTable<FunctionId>& binds(ClassId class_id);

  /// The stop at which a coroutine goes on from `pc`.
  [[nodiscard]] PlacedStop stop_before(std::uint32_t pc) const;
  /// What a frame holds there, outermost first. Of two locals with one name, the inner is `name#2`.
  const std::vector<Holding>& holdings(const Stop& stop);

 private:
  void add_class(ClassId class_id, const std::string& key);
  void add_slots(KeyTable<MovableSlot>& table, const std::string& key, Type type, MovableSlot first) const;

  const Program& program_;
  const Scene* scene_;
  KeyTable<ClassId> classes_;
  KeyTable<PlacedStop> stops_;
  std::map<ClassId, KeyTable<MovableSlot>> slots_;
  std::map<ClassId, KeyTable<FunctionId>> binds_;
  std::map<const Stop*, std::vector<Holding>> holdings_;
};

/// The one of a class's binds, its bound text among them, whose value that function gives.
Bind bind_with_value(const NodeClass& made, FunctionId value);

}  // namespace phame
