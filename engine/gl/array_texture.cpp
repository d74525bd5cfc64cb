#include "gl/array_texture.hpp"

#include <bit>

#include "render/draw_list.hpp"

namespace phame {

void ArrayTexture::write(std::span<const std::byte> entries) {
  constexpr int width = DrawList::table_width;
  const int rows = static_cast<int>(entries.size() / sizeof(Texel) / width);
  const int rest = static_cast<int>(entries.size() / sizeof(Texel) % width);
  if (!texture_ || texture_->size().y <= rows) {
    texture_.emplace(unit_, Texture::Format::words, Pixels(width, std::bit_ceil(rows + 1U)));
  }
  if (rows > 0) texture_->write(0, {0, 0}, {width, rows}, entries.data());
  if (rest > 0) texture_->write(0, {0, rows}, {rest, 1}, entries.last(rest * sizeof(Texel)).data());
}

}  // namespace phame
