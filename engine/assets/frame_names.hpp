#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace phame {

inline constexpr std::string_view decimal_digits = "0123456789";

/// Numbers compare by value and ASCII letters without case, so `run_2` is before `Run_10`. Only equal names tie.
bool naturally_before(std::string_view a, std::string_view b);

/// Drops the extension of an image file, and no other: `walk.1` stays whole.
std::string_view without_extension(std::string_view name);

/// "did you mean 'x'?" for one of `names`, else "its `plural` are 'a', 'b', …".
std::string suggest_name(std::string_view name, const std::vector<std::string>& names, std::string_view plural);

}  // namespace phame
