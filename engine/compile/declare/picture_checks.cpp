#include "compile/declare/picture_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "assets/frame_names.hpp"
#include "assets/models/model.hpp"
#include "compile/program/model_names.hpp"
#include "compile/program/picture_names.hpp"

namespace phame {
namespace {

constexpr int texture_at = look_offset(NodeKind::image, "texture");
constexpr int frame_at = look_offset(NodeKind::image, "frame");

class InitialPicture {
 public:
  InitialPicture(Unit& unit, const ClassSymbol& symbol)
      : unit_(unit), symbol_(symbol), look_(unit.program.classes[symbol.id].properties.look) {}

  void check() const {
    const Program& program = unit_.program;
    const Slot frame = look_[frame_at];
    if (symbol_.kind == NodeKind::movie_clip) return check_clip();
    if (frame.is(Tag::uninitialised)) return;
    const FoundFrame found = is_name(frame) ? frame_named(program, texture(), text(frame))
                                            : frame_numbered(program, texture(), frame.number);
    report({"frame"}, found.problem, found.fix);
    if (symbol_.kind == NodeKind::image && found.problem.empty()) check_slice(asset().frames()[found.index]);
  }

 private:
  [[nodiscard]] std::uint32_t texture() const { return look_[texture_at].integer(); }
  [[nodiscard]] const TextureAsset& asset() const { return unit_.program.assets.texture(texture()); }
  [[nodiscard]] std::string_view text(Slot name) const { return unit_.program.texts[name.index()]; }

  /// At the first of these keys that the node has, else at its texture. What it only inherits has been reported.
  void report(std::vector<std::string_view> keys, const std::string& problem, const std::string& fix) const {
    if (problem.empty()) return;
    unit_.cost.add(asset().frames().size() * CheckingCost::member, symbol_.at);
    keys.emplace_back("texture");
    for (const std::string_view key : keys) {
      if (const DocNode* value = symbol_.mappings.back()->find(key)) {
        return unit_.report(ErrorKind::bad_value, value->at, problem, fix);
      }
    }
  }

  void check_clip() const {
    const Slot name = look_[look_offset(NodeKind::movie_clip, "animation")];
    const Slot frame = look_[frame_at];
    if (name.is(Tag::uninitialised)) return;
    unit_.cost.add(asset().frames().size() * 4, symbol_.at);
    const std::optional<Animation> animation = find_animation(asset(), text(name));
    if (!animation) {
      return report({"animation"}, no_such_animation(unit_.program, texture(), text(name)),
                    suggest_animation(asset(), text(name)));
    }
    if (frame.is(Tag::uninitialised)) return;
    const FoundFrame found = is_name(frame) ? step_named(unit_.program, texture(), *animation, text(frame))
                                            : step_numbered(*animation, frame.number);
    report({"frame", "animation"}, found.problem, found.fix);
  }

  void check_slice(const TextureFrame& frame) const {
    const Slot* slice = &look_[look_offset(NodeKind::image, "slice")];
    const bool negative = std::any_of(slice, slice + 4, [](Slot border) { return border.number < 0; });
    if (negative || slice[0].number + slice[2].number > frame.width ||
        slice[1].number + slice[3].number > frame.height) {
      report({"slice", "frame"}, fmt::format("these borders do not fit a picture of {}x{}", frame.width, frame.height),
             "slice is [left, top, right, bottom], each measured in from its own edge");
    }
  }

  Unit& unit_;
  const ClassSymbol& symbol_;
  const std::vector<Slot>& look_;
};

std::string nearest_in_any_asset(const Program& program, Type type, std::string_view name) {
  std::set<std::string> names;
  for (const TextureAsset& texture : program.assets.textures) {
    const std::vector<std::string> own = type == Type::frame ? texture.frame_names() : animation_names(texture);
    names.insert(own.begin(), own.end());
  }
  for (const ModelAsset& asset : program.assets.models) {
    if (type != Type::animation) break;
    for (const ModelAnimation& animation : asset.model->animations) names.insert(animation.name);
  }
  return did_you_mean(without_extension(name), std::vector(names.begin(), names.end()));
}

void check_initial_model(Unit& unit, const ClassSymbol& symbol, const std::vector<Slot>& look) {
  const Slot asset = look[look_offset(NodeKind::model, "model")];
  const Slot name = look[look_offset(NodeKind::model, "animation")];
  if (!(asset.number >= 1) || name.is(Tag::uninitialised) || !name.flag()) return;
  const std::string& text = unit.program.texts[name.index()];
  const DocNode* written = symbol.mappings.back()->find("animation");
  if (written == nullptr) written = symbol.mappings.back()->find("model");
  if (written == nullptr || unit.program.assets.model(asset.integer()).model->find_animation(text)) return;
  const NamedValue unknown = unknown_model_animation(unit.program, asset.integer(), text);
  unit.report(ErrorKind::bad_value, written->at, unknown.problem, unknown.fix);
}

}  // namespace

void check_initial_picture(Unit& unit, const ClassSymbol& symbol, std::size_t first_name) {
  const std::vector<Slot>& look = unit.program.classes[symbol.id].properties.look;
  if (symbol.mappings.empty()) return;
  const std::size_t errors = unit.diagnostics.size();
  if (shows_frame(symbol.kind) && look[texture_at].number >= 1) InitialPicture(unit, symbol).check();
  if (symbol.kind == NodeKind::model) check_initial_model(unit, symbol, look);
  if (unit.diagnostics.size() > errors) unit.picture_names.resize(first_name);
}

void check_picture_names(Unit& unit) {
  const std::vector<Unit::PictureName> names = std::exchange(unit.picture_names, {});
  // The texture that has them may be one that could not be loaded.
  if (std::ranges::any_of(unit.scenes, [](const SceneSymbols& scene) { return !scene.broken_assets.empty(); })) return;
  std::set<std::pair<Type, std::string_view>> known;
  std::uint64_t frames = 0;
  for (const TextureAsset& texture : unit.program.assets.textures) frames += texture.frames().size();
  for (const auto& [type, name, at] : names) {
    if (!known.emplace(type, name).second) continue;
    unit.cost.add(4 * (type == Type::frame ? unit.program.assets.textures.size() : frames), at);
    if (any_asset_has(unit.program, type, name)) continue;
    unit.cost.add(frames * CheckingCost::member, at);
    const char* owners = type == Type::frame || unit.program.assets.models.empty() ? "texture" : "texture or model";
    unit.report(ErrorKind::bad_value, at, fmt::format("no {} has the {} '{}'", owners, unit.name(type), name),
                nearest_in_any_asset(unit.program, type, name));
  }
}

bool any_asset_has(const Program& program, Type type, std::string_view name) {
  const auto plays = [name](const ModelAsset& asset) { return asset.model->find_animation(name).has_value(); };
  if (type == Type::animation && std::ranges::any_of(program.assets.models, plays)) return true;
  return std::ranges::any_of(program.assets.textures, [&](const TextureAsset& texture) {
    return type == Type::frame ? texture.find_frame(name).has_value() : find_animation(texture, name).has_value();
  });
}

}  // namespace phame
