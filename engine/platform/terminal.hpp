#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace phame {

/// Whether it is a terminal that shows colours, and the user has not set `NO_COLOR`.
bool takes_color(std::FILE* stream);

enum class Ink : char { red = '1', green = '2', yellow = '3', cyan = '6' };
std::string in_ink(std::string_view text, Ink ink);

/// Colours the labels, carets and fixes of errors as the checker and the programs write them.
std::string color_errors(std::string_view text);

}  // namespace phame
