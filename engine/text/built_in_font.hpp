#pragma once

#include <span>

namespace phame {

/// The bytes of fonts/DejaVuSans.ttf, which the build embeds.
std::span<const unsigned char> built_in_font();

}  // namespace phame
