#include "compile/declare/settable.hpp"

#include <fmt/core.h>

#include "compile/code/definitions.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {

Settable find_settable(Unit& unit, const ClassSymbol& owner, const DocNode& key, std::vector<std::string> other_keys) {
  const std::string& name = key.text;
  ValueSymbol* var = find_var(owner, name);
  if (var != nullptr && !var->is_id) {
    const Type type = type_of(unit, *var);
    return {type, {Bank::var, 0, unit.width(type)}, var};
  }
  const auto property = find_property(owner, name);
  if (property && property->whole.row->storage != Storage::computed) return {property->type(), property->place()};
  if (property || var != nullptr) unit.fail(ErrorKind::not_assignable, key.at, fmt::format("'{}' is read-only", name));
  if (owner.broken) throw Abandoned{};

  const std::string type_name = unit.program.classes[owner.id].name;
  if (const std::string hint = type_with_property(name); !hint.empty() && !is_filter(owner.kind)) {
    unit.report(ErrorKind::unknown_key, key.at, fmt::format("{} has no key '{}'", type_name, name), hint);
  } else {
    append(other_keys, member_names(owner));
    if (is_filter(owner.kind) || name.find(':') != std::string::npos || !did_you_mean(name, other_keys).empty()) {
      report_unknown_key(unit, key, other_keys, type_name);
    } else {
      const bool is_type = unit.builtin_class(name) != nullptr || owner.scope.scene->prefabs.contains(name);
      unit.report(ErrorKind::unknown_key, key.at, fmt::format("{} has no key '{}'", type_name, name),
                  is_type ? fmt::format("write 'type: {}', with its properties beside it", name)
                          : "a value of your own is declared under the node's vars");
    }
  }
  throw Abandoned{};
}

}  // namespace phame
