#include "compile/program/model_names.hpp"

#include <fmt/core.h>

#include "assets/models/model.hpp"

namespace phame {

NamedValue unknown_model_animation(const Program& program, std::uint32_t asset, std::string_view name) {
  const std::vector<std::string> names = program.assets.model(asset).model->animation_names();
  return {{},
          fmt::format("the model '{}' has no animation '{}'", program.asset_name(Type::model, asset), name),
          names.empty() ? "it has none at all" : suggest_one_of(name, names)};
}

}  // namespace phame
