#pragma once

#include <filesystem>

#include "phame/image.hpp"

namespace phame {

/// Holds a picture to `NAME.png`. If a channel differs by more than `tolerance`, from 0 to 1, it writes
/// `NAME.actual.png` and `NAME.diff.png` and throws `RunError`; or, with `update`, replaces the stored one and returns
/// true.
bool check_picture(const Image& actual, const std::filesystem::path& name, double tolerance, bool update);

}  // namespace phame
