#pragma once

#include <string>
#include <vector>

// The commands of `phame`, a file each. They return the exit status.
namespace phame {

int check_command(const std::vector<std::string>& files);

}  // namespace phame
