#pragma once

#include <string>
#include <vector>

#include "assets/packing/make_atlas.hpp"

// The commands of `phame`, a file each. They return the exit status.
namespace phame {

int check_command(const std::vector<std::string>& files);
int make_atlas_command(const AtlasOptions& options);

}  // namespace phame
