#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

// Base64 and what it may hold, read a piece at a time so that a layer is never whole in memory.

namespace phame::tiled {

struct BadBytes {
  /// In the base64 text.
  const char* at;
  std::string message;
};

class ByteStream {
 public:
  ByteStream() = default;
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  virtual ~ByteStream() = default;

  /// One stream serves many texts, since a decompressor is costly to make.
  virtual void start(std::string_view base64) = 0;
  /// Fills `out`, or as much as is left, and returns how many bytes that was. Throws `BadBytes`.
  virtual std::size_t read(std::span<std::uint8_t> out) = 0;
};

enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

std::unique_ptr<ByteStream> make_byte_stream(Compression compression);

}  // namespace phame::tiled
