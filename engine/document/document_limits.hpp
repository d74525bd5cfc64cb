#pragma once

#include <cstddef>
#include <string>

#include "base/diagnostics.hpp"

namespace phame {

/// What one YAML file may hold.
namespace document_limits {

inline constexpr std::size_t file_bytes = 16U << 20U;
// The tree is read by recursion.
inline constexpr std::size_t nesting = 100;
// Counted as readers meet them, an alias as all that it stands for, since ten lines of aliases can mean 10^9 values.
inline constexpr std::size_t values = 2'000'000;
// A long text counts as several values.
inline constexpr std::size_t bytes_per_value = 64;
// A file with this many is probably not YAML at all.
inline constexpr std::size_t errors = 200;

}  // namespace document_limits

inline Diagnostic nested_too_deep(SourceLocation at) {
  return {ErrorKind::file_limit, at,
          "more than " + std::to_string(document_limits::nesting) + " lists and mappings within one another"};
}

inline Diagnostic too_many_errors(SourceLocation at) {
  return {ErrorKind::file_limit, at,
          "more than " + std::to_string(document_limits::errors) + " YAML errors; the rest of the file was not read"};
}

}  // namespace phame
