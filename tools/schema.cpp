#include <fmt/core.h>

#include "commands.hpp"
#include "describe/describe.hpp"
#include "platform/host_error.hpp"

namespace phame {

int schema_command(const SchemaOptions& options) {
  if (options.folder.empty() && options.reference.empty()) {
    fmt::print("{}", options.kind == "replay" ? replay_schema() : scene_schema());
    return 0;
  }
  std::vector<OutputFile> files;
  if (!options.folder.empty()) {
    std::error_code ignored;
    std::filesystem::create_directories(options.folder, ignored);
    files = schema_files(options.folder);
  }
  if (!options.reference.empty()) files.push_back({options.reference, reference_page()});
  if (const std::string problem = write_files(files); !problem.empty()) throw HostError(problem);
  return 0;
}

}  // namespace phame
