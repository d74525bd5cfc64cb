#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/json.hpp"
#include "compile/program/program.hpp"

namespace phame {

struct World;

/// The `kept` and `saved` globals. Each gets its value once, when a scene that declares it is first built; until then,
/// what was stored for it waits here.
class LastingValues {
 public:
  explicit LastingValues(World& world) : world_(world) {}

  /// Both are mappings by name, of those that have no value yet.
  void offer(JsonValue saved, JsonValue kept);
  [[nodiscard]] bool has_value(const Scene::Global& global) const {
    return global.field.offset < has_value_.size() && has_value_[global.field.offset];
  }
  /// For one that has just been given its initial value, which what was stored for it replaces.
  void adopt(const Scene& scene, const Scene::Global& global);
  /// For a new world: gives those that a stored state holds their values. What is `saved` now wins over what was then.
  /// Throws `Unfit` if one of the current scene's does not fit.
  void resume(const JsonValue& kept, const JsonValue& saved_then, const JsonValue& saved);
  [[nodiscard]] bool may_hold_assets() const;

  /// With those that the game has not declared, or not yet. They throw `Unfit` past the limits on what is stored.
  [[nodiscard]] JsonValue saved() const { return gather(true); }
  [[nodiscard]] JsonValue kept() const { return gather(false); }

  /// What the engine itself saves beside the globals, under a key that is no name. Null if there is none.
  [[nodiscard]] const JsonValue* own(std::string_view key) const;
  void set_own(std::string_view key, JsonValue value);

  /// Whether a saved value may have changed since `note_written`. It reads no list or map.
  [[nodiscard]] bool has_changed() const;
  void note_written();
  /// What could not be read, for the player to hear of. The reader empties it.
  [[nodiscard]] std::vector<std::string>& warnings() { return warnings_; }

 private:
  struct Adopted {
    const Scene* scene;
    const Scene::Global* global;
  };

  [[nodiscard]] std::span<Slot> slots_of(const Scene::Global& global) const;
  [[nodiscard]] const JsonValue* offered(const Scene::Global& global) const;
  [[nodiscard]] JsonValue gather(bool saved) const;
  void add(const Scene& scene, const Scene::Global& global);
  void read(const Scene& scene, const Scene::Global& global, const JsonValue& value, std::span<const Slot> initial);
  void read_offered(const Scene& scene, const Scene::Global& global);
  void resume(const Scene& scene, const JsonValue& saved_then);
  void set_aside(const JsonValue& value, std::string_view problem);

  World& world_;
  /// Shared, so that copying a world does not copy them.
  std::shared_ptr<const JsonValue> saved_;
  std::shared_ptr<const JsonValue> kept_;
  /// By offset.
  std::vector<bool> has_value_;
  std::vector<Adopted> adopted_;
  /// The slots of the saved ones. Their lists and maps count as shared, so an edit makes new ones.
  std::vector<Slot> written_;
  bool own_has_changed_ = false;
  std::vector<std::string> warnings_;
};

}  // namespace phame
