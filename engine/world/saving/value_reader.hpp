#pragma once

#include "world/nodes/node_store.hpp"
#include "world/saving/asset_keys.hpp"
#include "world/saving/stored.hpp"

namespace phame {

struct World;

/// Turns what is stored into typed values. Whatever it is given, it makes a value of the type or throws `Unfit`.
class ValueReader {
 public:
  ValueReader(World& world, const Scene& scene);
  virtual ~ValueReader();
  ValueReader(const ValueReader&) = delete;
  ValueReader& operator=(const ValueReader&) = delete;

  /// The slots of a value. The fields that a record lacks come from `initial`, which is a value of the same type, or
  /// else are the record's defaults. They are safe from sweeps for as long as the reader lasts.
  std::vector<Slot> read(const JsonValue& value, Type type, std::span<const Slot> initial = {});

 protected:
  /// Only a whole state has names for these.
  virtual NodeId read_node(const JsonValue& value);
  virtual Slot read_task(const JsonValue& value);
  /// A prefab, asset or input.
  virtual Slot read_name(const JsonValue& value, Type type);
  virtual void read_fields(Slot* out, const JsonValue& value, Type type, bool has_initial);
  /// Without one, a field keeps its zero bits, which are a value of every type.
  [[nodiscard]] virtual const FieldDefault* find_default(Type record, const Field& field) const;

 private:
  void read_into(Slot* out, const JsonValue& value, Type type, bool has_initial);
  void read_builtin(Slot* out, const JsonValue& value, Type type);
  void give_default(Slot* out, Type record, const Field& field);
  Slot read_collection(const JsonValue& value, Type type);
  Slot read_node_of(const JsonValue& value, ClassId class_id);
  std::vector<Slot> read_word(const JsonValue& value, Type type) const;
  /// A record's defaults run code, which may sweep.
  Slot pinned(Slot slot);

  World& world_;
  const Scene& scene_;
  AssetKeys assets_;
  std::size_t first_pinned_;
  std::uint64_t slots_ = 0;
};

}  // namespace phame
