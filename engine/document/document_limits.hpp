#pragma once

#include <cstddef>
#include <string>

#include "base/diagnostics.hpp"
#include "schema/limits.hpp"

namespace phame {

/// A long text counts as several values.
inline constexpr std::size_t yaml_bytes_per_value = 64;

inline Diagnostic nested_too_deep(SourceLocation at) {
  return {ErrorKind::file_limit, at,
          "more than " + std::to_string(limits::yaml_nesting.most) + " lists and mappings within one another"};
}

inline Diagnostic too_many_errors(SourceLocation at) {
  return {ErrorKind::file_limit, at,
          "more than " + std::to_string(limits::yaml_errors.most) + " YAML errors; the rest of the file was not read"};
}

}  // namespace phame
