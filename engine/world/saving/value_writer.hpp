#pragma once

#include "schema/limits.hpp"
#include "world/nodes/node_store.hpp"
#include "world/saving/asset_keys.hpp"
#include "world/saving/stored.hpp"

namespace phame {

struct World;

/// Turns typed values into what is stored. It throws `Unfit` past the limits on that.
class ValueWriter {
 public:
  ValueWriter(const World& world, const Scene& scene);
  virtual ~ValueWriter() = default;
  ValueWriter(const ValueWriter&) = delete;
  ValueWriter& operator=(const ValueWriter&) = delete;

  JsonValue write(const Slot* value, Type type, std::uint32_t depth = 0);

 protected:
  /// Only a whole state has names for these.
  virtual JsonValue write_node(NodeId node);
  virtual JsonValue write_task(std::uint32_t task);
  /// A prefab, asset or input.
  virtual JsonValue write_name(Slot value, Type type);

 private:
  JsonValue write_builtin(const Slot* value, Type type, std::uint32_t depth);
  JsonValue write_text(Slot text);

  const World& world_;
  AssetKeys assets_;
  std::uint64_t values_ = 0;
  std::uint64_t bytes_ = 0;
};

/// Throws `Unfit`.
void check_stored_limit(std::uint64_t amount, const Limit& limit);

/// What a record's field is stored as. An event's serial number is the only one that has no name.
inline std::string_view stored_name(const Field& field) {
  return field.name.empty() ? "(serial)" : std::string_view(field.name);
}

}  // namespace phame
