#pragma once

#include <string>

namespace phame {

/// Where one game's saves outlast the process. Its files have plain names, with no folder in them. Each `problem` is
/// empty on success, and else gives the cause in words.
class SaveStore {
 public:
  struct Contents {
    bool exists = false;
    std::string bytes = {};
    std::string problem = {};
  };

  SaveStore() = default;
  virtual ~SaveStore() = default;
  SaveStore(const SaveStore&) = delete;
  SaveStore& operator=(const SaveStore&) = delete;

  virtual Contents read(const std::string& name) = 0;
  /// Whatever happens meanwhile, the file is then whole: the old one or the new. Returns the problem. Another thread
  /// may write another file at the same time.
  virtual std::string write(const std::string& name, const std::string& bytes) = 0;
  /// Gives the file a name that nothing reads or replaces, and returns that; nothing if it cannot.
  virtual std::string set_aside(const std::string& name) = 0;
  /// For messages.
  [[nodiscard]] virtual std::string describe(const std::string& name) const = 0;
};

}  // namespace phame
