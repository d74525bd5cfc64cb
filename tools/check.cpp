#include "commands.hpp"
#include "platform/program.hpp"
#include "platform/shader_check.hpp"
#include "runtime/session.hpp"

namespace phame {

int check_command(const std::vector<std::string>& files) {
  int status = 0;
  for (const std::string& file : files) {
    const std::string errors = check_game(file, check_shaders);
    print_errors(errors);
    if (!errors.empty()) status = unusable_status;
  }
  return status;
}

}  // namespace phame
