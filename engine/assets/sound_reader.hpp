#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace phame {

/// Decodes a sound file in memory, a piece at a time, to mono or stereo.
class SoundReader {
 public:
  /// The bytes must outlive the reader.
  explicit SoundReader(std::string_view bytes);
  ~SoundReader();
  SoundReader(SoundReader&&) noexcept;
  SoundReader& operator=(SoundReader&&) noexcept;

  /// Why the file cannot be read, as a clause. Unless it is empty, nothing else may be asked.
  [[nodiscard]] const std::string& problem() const;
  [[nodiscard]] int rate() const;
  /// 1 or 2.
  [[nodiscard]] int channels() const;
  /// The length that the file claims, if it does.
  [[nodiscard]] std::optional<std::int64_t> stated_frames() const;

  /// Fills `samples` with the next frames and returns their number, which falls short only at the end or at damage.
  std::int64_t read(std::span<float> samples);
  /// For a reader that has read nothing yet. False if the file does not get that far.
  bool skip_to(std::int64_t frame);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
