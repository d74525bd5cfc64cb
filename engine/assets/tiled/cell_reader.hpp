#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "assets/tiled/byte_streams.hpp"
#include "assets/tiled/element.hpp"

namespace phame::tiled {

/// A tile's number among all the map's tilesets, with its flips in the top four bits. 0 is no tile.
using Gid = std::uint32_t;
inline constexpr unsigned flip_shift = 28;

/// Reads the cells of a layer's `data`, or of its chunks, a row at a time, in any of Tiled's encodings.
class CellReader {
 public:
  CellReader(const File& file, const Element& data);

  /// `holder` is the data or one of its chunks, and must have exactly `count` cells.
  void start(const Element& holder, std::uint64_t count);
  void read(std::span<Gid> row);
  void finish();
  /// Where the last row began, or the holder where rows have no places.
  [[nodiscard]] Place place() const;

 private:
  enum class Encoding : std::uint8_t { xml, csv, base64 };

  std::size_t read_some(std::span<Gid> row);
  std::size_t read_csv(std::span<Gid> row);
  std::size_t read_xml(std::span<Gid> row);
  [[noreturn]] void fail_number(const char* at) const;
  [[noreturn]] void fail_cell(const char* at, std::string message) const;

  const File* file_;
  Encoding encoding_;
  std::unique_ptr<ByteStream> bytes_;
  const Element* holder_ = nullptr;
  std::string_view rest_;
  std::string_view last_row_;
  std::uint64_t count_ = 0;
  std::uint64_t done_ = 0;
};

}  // namespace phame::tiled
