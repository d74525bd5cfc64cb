#include "render/solids/scene_painter.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace phame {
namespace {

/// A picture that would be larger is drawn coarser.
constexpr double longest_scene_side = 8192;

consteval int scene_offset(std::string_view name) { return look_offset(NodeKind::scene3d, name); }

glm::vec4 light_of(const Slot* color, double intensity = 1) {
  return glm::clamp(read_color(color) * intensity, -1e6, 1e6);
}

/// The part of the unit square that `to_pixels` takes into the clip.
Box visible_part(const Affine& to_pixels, const Box& clip) {
  Box part = Box::between(to_pixels.undo(clip.min), to_pixels.undo(clip.max));
  part = part.united(Box::between(to_pixels.undo({clip.min.x, clip.max.y}), to_pixels.undo({clip.max.x, clip.min.y})));
  return {greatest(part.min, Vec2(0)), least(part.max, Vec2(1))};
}

std::uint64_t cost_of_drawing(const SceneList& list) {
  std::uint64_t steps = list.instances.size() * sizeof(SolidInstance);
  for (const auto* draws : {&list.shadow_draws, &list.opaque_draws, &list.blended_draws}) {
    for (const SolidDraw& draw : *draws) {
      const std::uint64_t triangles = list.surfaces[draw.surface].mesh->indices.size() / 3 * draw.count;
      steps += drawing_cost::draw_call + triangles * drawing_cost::triangle;
    }
  }
  return steps;
}

SceneValues values_of(const Slot* look, const ViewVolume& volume) {
  const double fog_near = look[scene_offset("fog_near")].number;
  const double fog_far = look[scene_offset("fog_far")].number;
  return {.to_clip = volume.to_clip(),
          .rays = glm::dmat3x4(volume.rays()),
          .eye = glm::vec4(volume.lens().eye, 0),
          .ambient = light_of(look + scene_offset("ambient")),
          .to_sun = glm::vec4(-direction_or(read_vec3(look + scene_offset("light_direction")), {0, -1, 0}), 0),
          .sun_color = light_of(look + scene_offset("light_color")),
          .fog_color = premultiplied(Color(Vec3(read_color(look + scene_offset("fog_color"))), 1)),
          .fog = {fog_near, fog_far > 0 ? 1 / std::max(fog_far - fog_near, 1e-6) : 0, 0, 0}};
}

}  // namespace

void ScenePainter::begin_frame(const WorldView& view, const PoseReader& poses) {
  view_ = &view;
  poses_ = &poses;
  count_ = 0;
  models_.begin_frame();
}

void ScenePainter::paint(NodeId node, Vec2 size, const Brush& brush) {
  const Affine to_pixels = brush.to_pixels * Affine{{size.x, 0}, {0, size.y}};
  if (brush.clip.empty() || !std::isnormal(to_pixels.determinant())) return;
  const Box visible = visible_part(to_pixels, brush.clip.box());
  if (!(visible.min.x < visible.max.x && visible.min.y < visible.max.y)) return;

  // Only what is seen is drawn, with a texel for each pixel that it covers.
  Vec2 whole(glm::length(to_pixels.x_axis), glm::length(to_pixels.y_axis));
  whole = glm::clamp(glm::round(least(whole, longest_scene_side / visible.size())), 1.0, 1e9);
  const Box part{greatest(glm::floor(visible.min * whole) - 1.0, Vec2(0)),
                 least(glm::ceil(visible.max * whole) + 1.0, whole)};
  const std::uint32_t sheet = passes_->add(Pass::Kind::scene, part.size(), Pass::Life::cached);
  list_scene(node, std::abs(size.x / size.y), {part.min / whole, part.max / whole}, sheet);

  const Style style(part, style_flag::snapped, passes_->cell(sheet));
  const Affine space = to_pixels * Affine{{1 / whole.x, 0}, {0, 1 / whole.y}};
  const std::uint32_t mixing = list_->use(style.material(), brush.blend, brush.clip, part.size().x * part.size().y);
  list_->add({.position = {0, 0},
              .scale = {1, 1},
              .turn = 0,
              .tint = to_tint(brush.color),
              .style = looks_->add(style) | mixing,
              .space = list_->add_space(space)});
}

void ScenePainter::list_scene(NodeId node, double aspect, const Box& part, std::uint32_t sheet) {
  const Slot* look = view_->nodes.look(node);
  const SolidPoses poses(view_->nodes, *poses_);
  const NodeId camera = view_->space3d.camera(node);
  volume_ = {camera != 0 ? Lens(view_->nodes.look(camera), Matrix(poses.in_scene(camera))) : Lens(), aspect, part};

  if (count_ == scenes_.size()) scenes_.emplace_back();
  Pass& pass = (*passes_)[sheet];
  SceneList& list = scenes_[pass.scene = count_++];
  list.values = values_of(look, volume_);
  const Picture* sky = looks_->picture_of(look[scene_offset("skybox")], Cut::repeating);
  list.sky_sheet = sky != nullptr ? sky->cell.sheet : 0;
  list.sky_is_cross = sky != nullptr && sky->size.x * 3 == sky->size.y * 4;
  const Slot antialias = look[scene_offset("antialias")];
  list.antialias = antialias.is(Tag::unset) ? !view_->window.pixel_art : antialias.flag();

  std::optional<ShadowFit> shadows;
  if (const double distance = look[scene_offset("shadow_distance")].number;
      look[scene_offset("shadows")].flag() && distance > 0) {
    shadows.emplace(volume_, -Vec3(list.values.to_sun), distance);
  }
  batcher_.begin(list, volume_, shadows ? &*shadows : nullptr);
  meshes_.begin(*view_, *poses_);
  models_.begin(*view_, poses);
  lights_.clear();
  Placement from_eye(1);
  from_eye[3] = -volume_.lens().eye;
  walk(node, from_eye, false, poses);
  batcher_.finish(pass.content);
  list_->spend(cost_of_drawing(list));
  choose_lights(list.values);
  list.shadow_side = 0;
  const auto longer = static_cast<unsigned>(std::max(pass.size.x, pass.size.y));
  if (shadows)
    shadows->finish(std::clamp(std::bit_ceil(2 * longer), 256U, 2048U), look[scene_offset("shadow_softness")].number,
                    list);

  pass.content.add_bytes(std::as_bytes(std::span(&list.values, 1)));
  pass.content.add(std::uint64_t{list.antialias});
  passes_->read(sheet, list.sky_sheet);
  for (const MeshSurface& surface : list.surfaces) {
    passes_->read(sheet, surface.sheet);
    if (surface.shader.code != nullptr) surface.shader.add_to(*passes_, sheet);
  }
}

[[gnu::flatten]] void ScenePainter::walk(NodeId parent, const Placement& placement, bool is_turned,
                                         const SolidPoses& poses) {
  constexpr std::size_t ahead = 8;
  constexpr int slots_a_line = 8;
  const NodeStore& nodes = view_->nodes;
  const std::span<const NodeId> children = nodes.children(parent);
  list_->spend(children.size() * drawing_cost::placing);
  for (std::size_t i = 0; i < children.size(); ++i) {
    if (i + ahead < children.size()) {
      const Slot* later = nodes.look(children[i + ahead]);
      prefetch(later + look_offset("visible"));
      for (int at = look_size(NodeKind::node3d); at < look_size(NodeKind::mesh); at += slots_a_line)
        prefetch(later + at);
      prefetch(later + look_size(NodeKind::mesh) - 1);
    }
    const NodeId node = children[i];
    if (node == 0 || !nodes.look(node)[look_offset("visible")].flag()) continue;
    Placement own = poses.local(node);
    if (is_turned) {
      own = combined(placement, own);
    } else {
      own[3] += placement[3];
    }
    const NodeKind kind = nodes.kind(node);
    if (kind == NodeKind::mesh) meshes_.paint(node, own);
    if (kind == NodeKind::model_part) models_.paint(node, own);
    if (kind == NodeKind::point_light) add_light(nodes.look(node), own[3]);
    if (nodes.has_children(node)) walk(node, own, glm::dmat3(own) != glm::dmat3(1), poses);
  }
}

void ScenePainter::add_light(const Slot* look, const Vec3& place) {
  const double range = std::min(look[look_offset(NodeKind::point_light, "range")].number, farthest);
  const glm::vec4 color = light_of(look + look_offset(NodeKind::point_light, "color"),
                                   look[look_offset(NodeKind::point_light, "intensity")].number);
  SlantedBox lit(range);
  lit[3] = place;
  if (!(range > 1e-9) || glm::vec3(color) == glm::vec3(0) || !volume_.touches(lit)) return;
  lights_.push_back({glm::length(place) - range, lights_.size(), glm::vec4(place, 1 / range), color});
}

void ScenePainter::choose_lights(SceneValues& values) {
  const std::size_t count = std::min(lights_.size(), SceneValues::max_lights);
  std::ranges::partial_sort(lights_, lights_.begin() + static_cast<std::ptrdiff_t>(count), {},
                            [](const Light& light) { return std::tie(light.distance, light.order); });
  for (std::size_t i = 0; i < count; ++i) {
    values.light_places[i] = lights_[i].place;
    values.light_colors[i] = lights_[i].color;
  }
  values.light_count.x = static_cast<int>(count);
}

}  // namespace phame
