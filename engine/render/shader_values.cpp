#include "render/shader_values.hpp"

#include "render/passes.hpp"
#include "render/pose_reader.hpp"
#include "world/effects/effects.hpp"

namespace phame {

void ShaderValues::read(NodeId node, const WorldView& view, const PoseReader& poses, LookStyles& looks) {
  code = view.effects != nullptr ? view.effects->shader_of(node) : nullptr;
  time = code != nullptr && code->reads_time ? static_cast<float>(view.effects->time(node, poses.ticks_back())) : 0;
  uniforms.clear();
  if (code == nullptr) return;
  for (const ShaderCode::Uniform& declared : code->uniforms) {
    const Slot* slots = view.effects->uniforms_of(node) + declared.offset;
    Uniform& value = uniforms.emplace_back();
    if (declared.type != Type::texture) {
      for (int i = 0; i < builtin_width(declared.type); ++i) value.numbers[i] = static_cast<float>(slots[i].number);
    } else if (const Picture* picture = looks.picture_of(*slots, Cut::repeating)) {
      value.sheet = picture->cell.sheet;
    }
  }
}

void ShaderValues::add_to(Passes& passes, std::uint32_t sheet) const {
  Hasher& content = passes[sheet].content;
  content.add(std::uint64_t{std::bit_cast<std::uintptr_t>(code)});
  content.add(double{time});
  for (const Uniform& uniform : uniforms) {
    content.add_bytes(std::as_bytes(std::span(&uniform.numbers, 1)));
    passes.read(sheet, uniform.sheet);
  }
}

}  // namespace phame
