#pragma once

#include <string>
#include <vector>

#include "assets/packing/make_atlas.hpp"
#include "test_replays.hpp"
#include "text/make_font/make_font.hpp"

// The commands of `phame`, a file each. They return the exit status.
namespace phame {

int check_command(const std::vector<std::string>& files);
int test_command(const TestOptions& options);
int make_atlas_command(const AtlasOptions& options);
int make_font_command(const FontRecipe& recipe);

}  // namespace phame
