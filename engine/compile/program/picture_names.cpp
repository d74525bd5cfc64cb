#include "compile/program/picture_names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace phame {
namespace {

bool is_index(double index, std::size_t count) { return index >= 0 && index < static_cast<double>(count); }

FoundFrame out_of_range(std::string_view owner, double index, std::size_t count) {
  return {0, fmt::format("{} has no frame {}", owner, index),
          count == 1 ? "its only frame is 0" : fmt::format("its frames are 0 to {}", count - 1)};
}

std::string quoted_name(const Program& program, std::uint32_t texture) {
  return fmt::format("'{}'", program.asset_name(Type::texture, texture));
}

}  // namespace

FoundFrame frame_named(const Program& program, std::uint32_t texture, std::string_view name) {
  const TextureAsset& asset = program.assets.texture(texture);
  if (const auto index = asset.find_frame(name)) return {*index};
  return {0, fmt::format("{} has no frame '{}'", quoted_name(program, texture), name), asset.suggest_frame(name)};
}

FoundFrame frame_numbered(const Program& program, std::uint32_t texture, double index) {
  const std::size_t count = program.assets.texture(texture).frames().size();
  if (is_index(index, count)) return {static_cast<std::uint32_t>(index)};
  return out_of_range(quoted_name(program, texture), index, count);
}

FoundFrame step_named(const Program& program, std::uint32_t texture, const Animation& animation,
                      std::string_view name) {
  FoundFrame frame = frame_named(program, texture, name);
  if (!frame.problem.empty()) return frame;
  const auto step = std::ranges::find(animation.frames, frame.index);
  if (step != animation.frames.end()) return {static_cast<std::uint32_t>(step - animation.frames.begin())};
  return {0, fmt::format("the frame '{}' is not in the clip's animation", name), "set animation first"};
}

FoundFrame step_numbered(const Animation& animation, double index) {
  if (is_index(index, animation.frames.size())) return {static_cast<std::uint32_t>(index)};
  return out_of_range("the clip's animation", index, animation.frames.size());
}

std::string no_such_animation(const Program& program, std::uint32_t texture, std::string_view name) {
  return fmt::format("{} has no animation '{}'", quoted_name(program, texture), name);
}

}  // namespace phame
