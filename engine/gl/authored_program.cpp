#include "gl/authored_program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "base/number_text.hpp"

namespace phame {
namespace {

/// The number that the driver is told the author's first line has. None of the engine's is as high.
constexpr long first_authored_line = 100'000;

/// Where a line's code begins, or the name in it that a message quotes.
std::size_t offset_of_mistake(const std::string& text, long line, const std::string& message) {
  std::size_t start = 0;
  for (; line > 0 && text.find('\n', start) != std::string::npos; --line) start = text.find('\n', start) + 1;
  start = text.find_first_not_of(" \t\n", start);
  if (start == std::string::npos) return text.find_last_not_of(" \t\n");

  const std::string rest = text.substr(start, text.find('\n', start) - start);
  std::smatch quoted;
  std::smatch found;
  const bool names = std::regex_search(message, quoted, std::regex(R"([`'"](\w{1,200})['"])")) &&
                     std::regex_search(rest, found, std::regex("\\b" + quoted.str(1) + "\\b"));
  return start + (names ? found.position() : 0);
}

}  // namespace

std::string authored_source(const ShaderCode& code) {
  std::string source;
  for (const ShaderCode::Uniform& uniform : code.uniforms) {
    source += fmt::format("uniform {} {};\n", uniform.glsl_type, uniform.name);
  }
  return fmt::format("\n{}#line {}\n{}\n", source, first_authored_line, code.text);
}

std::vector<GlslError::Mistake> mistakes_in(const ShaderCode& code, const std::string& log) {
  // Mesa writes "0:12(5): error: ", Nvidia "0(12) : error C1008: ", and the others "ERROR: 0:12: ".
  const std::regex placed(
      R"(^(?:ERROR: )?\d+[:(](\d{1,9})(?:\(\d+\)|\))? ?: (?:(?:preprocessor )?error(?: C\d+)?: )?)");
  const std::regex unplaced("^(?:error|ERROR): ");
  std::vector<GlslError::Mistake> mistakes;
  std::vector<long> lines;
  std::string elsewhere;
  std::istringstream rows(log);
  for (std::string row; std::getline(rows, row);) {
    std::smatch match;
    const bool has_place = std::regex_search(row, match, placed);
    if (!has_place && !std::regex_search(row, match, unplaced)) continue;
    const std::string message = match.suffix();
    // What follows the first mistake in a line is mostly its echo, as are the candidates that are listed after it.
    if (message.starts_with("warning") || message.starts_with(' ')) continue;
    const long line = has_place ? parse_number<long>(match.str(1)).value_or(0) - first_authored_line : -1;
    if (line < 0 && elsewhere.empty()) elsewhere = message;
    if (line < 0 || std::ranges::count(lines, line) != 0) continue;
    lines.push_back(line);
    mistakes.push_back({code.written, offset_of_mistake(code.text, line, message), message});
  }
  if (mistakes.empty()) {
    mistakes.push_back({code.written, offset_of_mistake(code.text, 0, {}), elsewhere.empty() ? log : elsewhere});
  }
  return mistakes;
}

AuthoredProgram::AuthoredProgram(const ShaderCode& code, const std::string& vertex_source,
                                 const std::string& fragment_source) {
  try {
    program_.emplace(vertex_source, fragment_source);
  } catch (const std::runtime_error& refusal) {
    throw GlslError(mistakes_in(code, refusal.what()));
  }
  time_ = program_->uniform("uTime");
  for (const ShaderCode::Uniform& uniform : code.uniforms) uniforms_.push_back(program_->uniform(uniform.name.c_str()));
}

void AuthoredProgram::use(const ShaderValues& values, const BindSheet& bind) const {
  program().use();
  glUniform1f(time_, values.time);
  int unit = first_unit;
  for (std::size_t i = 0; i < uniforms_.size(); ++i) {
    const std::string& type = values.code->uniforms[i].glsl_type;
    const glm::vec4& numbers = values.uniforms[i].numbers;
    if (type == "sampler2D") {
      bind(values.uniforms[i].sheet, unit);
      glUniform1i(uniforms_[i], unit++);
    } else if (type == "int") {
      glUniform1i(uniforms_[i], static_cast<GLint>(std::fmax(std::fmin(numbers.x, 2e9F), -2e9F)));
    } else {
      (type == "vec4"   ? glUniform4fv
       : type == "vec3" ? glUniform3fv
       : type == "vec2" ? glUniform2fv
                        : glUniform1fv)(uniforms_[i], 1, &numbers.x);
    }
  }
}

}  // namespace phame
