#include "text/make_font/make_font.hpp"

#include <fmt/core.h>

#include "base/progress.hpp"
#include "commands.hpp"
#include "platform/program.hpp"

namespace phame {

int make_font_command(const FontRecipe& recipe) {
  Progress progress(print_errors);
  const MadeFont made = make_font(recipe, progress);
  print_errors(made.warning);
  fmt::print("{}", made.summary);
  return 0;
}

}  // namespace phame
