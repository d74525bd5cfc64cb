#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "phame/desktop.hpp"

namespace phame {

/// Saves as files in one folder, which is made when the first is written.
class SaveFolder final : public SaveStore {
 public:
  /// What writing a file takes, in order. `write` is repeated for each part of it.
  enum class Step : std::uint8_t { make_folder, lock, create, write, sync, close, rename, sync_folder };
  /// Called before each step. It gives an `errno` with which that is to fail, or 0.
  using Faults = std::function<int(Step)>;

  explicit SaveFolder(std::filesystem::path folder, Faults faults = {})
      : folder_(std::move(folder)), faults_(std::move(faults)) {}

  Contents read(const std::string& name) override;
  std::string write(const std::string& name, const std::string& bytes) override;
  std::string set_aside(const std::string& name) override;
  [[nodiscard]] std::string describe(const std::string& name) const override { return (folder_ / name).string(); }

 private:
  /// Makes a system call that gives -1 on failure, and throws `std::system_error` then.
  template <typename Call>
  auto take(Step step, Call call) const;
  void make_folder(const std::filesystem::path& folder) const;
  void write_draft(int folder, const std::string& draft, std::string_view bytes) const;

  std::filesystem::path folder_;
  Faults faults_;
};

}  // namespace phame
