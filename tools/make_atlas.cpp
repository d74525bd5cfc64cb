#include "assets/packing/make_atlas.hpp"

#include <fmt/core.h>

#include "commands.hpp"
#include "platform/host_error.hpp"
#include "platform/program.hpp"

namespace phame {

int make_atlas_command(const AtlasOptions& options) {
  Progress progress(print_errors);
  const MadeAtlas made = make_atlas(options, progress);
  if (!made.problem.empty()) throw HostError(made.problem);
  fmt::print("{}", describe_atlas(made));
  return 0;
}

}  // namespace phame
