#pragma once

#include "assets/bmfont/description.hpp"

namespace phame {

/// Turns a page as it is stored, with straight alpha, into what `BitmapFont::pages` holds. `channel` is the one to
/// take from a packed page, from 0 for red to 3 for alpha, or -1 for the whole page.
Image interpret_page(Image page, const PageStorage& storage, int channel);

}  // namespace phame
