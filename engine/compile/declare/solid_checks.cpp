#include "compile/declare/solid_checks.hpp"

#include <fmt/core.h>

#include <cmath>

#include "assets/meshes/shapes.hpp"
#include "base/maths.hpp"
#include "compile/program/misplaced.hpp"

namespace phame {

void check_dimension(Unit& unit, const ClassSymbol& parent, const ClassSymbol& child) {
  if (parent.broken || child.broken || holds_3d(parent.kind) == is_3d(child.kind)) return;
  const char* fix = is_3d(child.kind)               ? "make it a child of a scene3d"
                    : child.kind == NodeKind::group ? "3D nodes are grouped by 'type: node3d'"
                                                    : "put it beside the scene3d";
  unit.report(ErrorKind::misplaced_node, child.at, misplaced_text(child.name, child.kind), fix);
}

void check_solid_constants(Unit& unit, const ClassSymbol& symbol, const NodeClass& made) {
  const auto value = [&made](int offset) { return made.properties.look[offset].number; };
  // A value that is worked out later is a NaN here, which no test below holds for.
  const auto refuse = [&](bool wrong, const char* key, const std::string& rule, const char* fix = "") {
    const DocNode* written = symbol.mappings.empty() ? nullptr : symbol.mappings[0]->find(key);
    if (wrong && written != nullptr)
      unit.report(ErrorKind::bad_value, written->at, fmt::format("'{}' {}", key, rule), fix);
  };
  if (made.kind == NodeKind::camera3d) {
    const double fov = value(look_offset(NodeKind::camera3d, "fov"));
    const double near = value(look_offset(NodeKind::camera3d, "near"));
    const double far = value(look_offset(NodeKind::camera3d, "far"));
    refuse(fov <= 0 || fov >= maths::pi, "fov", "lies between 0 and 180deg", "angles are radians: write 60deg for 60°");
    refuse(near <= 0, "near", "is above 0");
    refuse(far <= near, "far", "is above 'near'");
    refuse(far <= near && !symbol.mappings.empty() && symbol.mappings[0]->find("far") == nullptr, "near",
           "is below 'far'");
  } else if (made.kind == NodeKind::mesh) {
    const double segments = value(look_offset(NodeKind::mesh, "segments"));
    refuse(segments < 1 || segments > max_segments || segments > std::floor(segments), "segments",
           fmt::format("is a whole number from 1 to {}", max_segments));
  } else if (made.kind == NodeKind::model) {
    refuse(value(look_offset(NodeKind::model, "cross_fade")) < 0, "cross_fade", "is a number of seconds from 0");
  } else if (made.kind == NodeKind::model_part) {
    refuse(symbol.base->mappings.empty(), "type", "cannot be model_part: only a model makes those",
           "use model or mesh");
  } else if (made.kind == NodeKind::scene3d) {
    const double near = value(look_offset(NodeKind::scene3d, "fog_near"));
    const double far = value(look_offset(NodeKind::scene3d, "fog_far"));
    refuse(far != 0 && far <= near, "fog_far", "is above 'fog_near', or 0 for no fog");
  }
}

}  // namespace phame
