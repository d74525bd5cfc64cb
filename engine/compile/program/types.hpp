#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "schema/type.hpp"

namespace phame {

/// A type of node: built in, a prefab, or one node written in a scene. 0 is none.
using ClassId = std::uint32_t;
/// The class of the type `node`, from which all others derive.
inline constexpr ClassId any_node_class = 1;

/// A named value in a record, a node's vars, the globals or a frame.
struct Field {
  std::string name;
  Type type;
  std::uint32_t offset = 0;
};

struct TypeInfo {
  enum class Kind : std::uint8_t { builtin, list, map, record, event, node, prefab };

  Kind kind = Kind::builtin;
  /// Empty for a list, a map and a record that was never declared.
  std::string name = {};
  std::uint32_t width = 1;
  Type element = Type::nothing;
  ClassId class_id = 0;
  std::vector<Field> fields = {};
  /// Itself and the types within it. A declared record in a list or map counts as one.
  std::uint64_t parts = 1;

  [[nodiscard]] bool has_fields() const { return kind == Kind::record || kind == Kind::event; }
  [[nodiscard]] bool is_collection() const { return kind == Kind::list || kind == Kind::map; }
  [[nodiscard]] const Field* field(std::string_view wanted) const;
};

/// Every type of a program. Equal types have equal numbers.
class Types {
 public:
  Types();

  const TypeInfo& operator[](Type type) const { return all_[static_cast<std::size_t>(type)]; }
  [[nodiscard]] bool is(Type type, TypeInfo::Kind kind) const { return (*this)[type].kind == kind; }
  /// As an author writes it.
  [[nodiscard]] std::string name(Type type) const;

  Type list_of(Type element);
  Type map_of(Type element);
  Type prefab_of(Type node_type);
  Type add_node(std::string name, ClassId class_id);
  /// A declared record is its own type, and gets its fields later, since they may mention it.
  Type add_record(std::string name);
  void set_fields(Type record, std::vector<Field> fields);
  /// An event, or a record without a name: the same fields make the same type.
  Type with_fields(TypeInfo::Kind kind, const std::string& name, std::vector<Field> fields);

 private:
  Type collection_of(const std::string& word, TypeInfo::Kind kind, Type element);
  Type add(TypeInfo info);
  Type intern(const std::string& key, TypeInfo info);

  std::deque<TypeInfo> all_;
  std::map<std::string, Type> interned_;
};

/// Numbers, vectors and colours: what arithmetic and tweens work on.
constexpr bool is_numeric(Type type) {
  return type == Type::number || type == Type::vec2 || type == Type::vec3 || type == Type::rect || type == Type::color;
}

}  // namespace phame
