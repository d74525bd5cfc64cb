#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "document/doc_node.hpp"

namespace phame {

/// The driver has refused authors' GLSL.
class GlslError : public std::runtime_error {
 public:
  struct Mistake {
    const DocNode* written;
    /// In its text.
    std::size_t offset;
    std::string message;
  };

  explicit GlslError(std::vector<Mistake> all) : std::runtime_error(all.front().message), mistakes(std::move(all)) {}

  /// Each at the author's own line.
  [[nodiscard]] Diagnostics located(const Sources& sources) const {
    Diagnostics errors;
    for (const Mistake& mistake : mistakes) {
      errors.report(
          {ErrorKind::bad_glsl, locate(*mistake.written, mistake.offset, sources), "GLSL: " + mistake.message});
    }
    return errors;
  }

  std::vector<Mistake> mistakes;
};

}  // namespace phame
