#include "assets/tiled/cell_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/number_text.hpp"

namespace phame::tiled {
namespace {

bool is_space(char character) { return character == ' ' || character == '\n' || character == '\t'; }

}  // namespace

CellReader::CellReader(const File& file, const Element& data)
    : file_(&file), encoding_(static_cast<Encoding>(data.word("encoding", {"", "csv", "base64"}))) {
  if (encoding_ != Encoding::base64) return;
  bytes_ = make_byte_stream(static_cast<Compression>(data.word("compression", {"", "zlib", "gzip", "zstd"})));
}

void CellReader::start(const Element& holder, std::uint64_t count) {
  holder_ = &holder;
  rest_ = holder.cells;
  count_ = count;
  done_ = 0;
  if (const std::size_t quoted = rest_.substr(0, 100).find("<![CDATA["); quoted != std::string_view::npos) {
    rest_ = rest_.substr(0, rest_.rfind("]]>")).substr(rest_.find('[', rest_.find('[') + 1) + 1);
  }
  if (bytes_) bytes_->start(rest_);
}

void CellReader::read(std::span<Gid> row) {
  last_row_ = rest_;
  const std::size_t count = rest_.empty() ? 0 : read_some(row);
  done_ += count;
  if (count == row.size()) return;
  throw Fault{holder_->place,
              fmt::format("this {} has {} cells, but its width and height need {}", holder_->tag, done_, count_)};
}

void CellReader::finish() {
  std::array<Gid, 1> extra{};
  last_row_ = rest_;
  if (rest_.empty() || read_some(extra) == 0) return;
  throw Fault{place(),
              fmt::format("this {} has more than the {} cells that its width and height need", holder_->tag, count_)};
}

Place CellReader::place() const {
  const std::size_t first = last_row_.find_first_not_of(" \t\n,");
  return bytes_ || first == std::string_view::npos ? holder_->place : file_->place_of(&last_row_[first]);
}

std::size_t CellReader::read_some(std::span<Gid> row) {
  if (encoding_ == Encoding::csv) return read_csv(row);
  if (encoding_ == Encoding::xml) return read_xml(row);
  static_assert(std::endian::native == std::endian::little);
  try {
    return bytes_->read({reinterpret_cast<std::uint8_t*>(row.data()), row.size_bytes()}) / sizeof(Gid);
  } catch (BadBytes& bad) {
    throw Fault{file_->place_of(bad.at), std::move(bad.message)};
  }
}

std::size_t CellReader::read_csv(std::span<Gid> row) {
  const char* at = rest_.data();
  const char* const end = at + rest_.size();
  std::size_t count = 0;
  for (; count < row.size(); ++count) {
    while (at != end && is_space(*at)) ++at;
    if (at == end) break;
    const char* const first = at;
    std::uint64_t value = 0;
    for (; at != end && *at >= '0' && *at <= '9'; ++at) value = value * 10 + (*at - '0');
    if (at == first || at - first > 10 || value > UINT32_MAX) fail_number(first);
    row[count] = static_cast<Gid>(value);
    while (at != end && is_space(*at)) ++at;
    if (at != end && *at++ != ',') throw Fault{file_->place_of(at - 1), "expected a comma between two cells"};
  }
  rest_ = {at, end};
  return count;
}

std::size_t CellReader::read_xml(std::span<Gid> row) {
  for (std::size_t count = 0; count < row.size();) {
    const std::size_t open = rest_.find_first_not_of(" \t\n");
    if (open == std::string_view::npos) return count;
    const std::string_view closer = rest_.substr(open).starts_with("<!--") ? "-->" : ">";
    const std::size_t close = std::min(rest_.find(closer, open), rest_.size() - 1);
    const std::string_view tag = rest_.substr(open, close - open);
    rest_.remove_prefix(std::min(close + closer.size(), rest_.size()));
    if (tag.starts_with("</tile") || tag.starts_with("<!--")) continue;
    if (!tag.starts_with("<tile")) {
      throw Fault{file_->place_of(&tag.front()), "expected a <tile>", "other data needs an 'encoding'"};
    }
    Gid& gid = row[count++] = 0;
    const std::size_t quote = tag.find_first_of("\"'", tag.find("gid"));
    if (quote == std::string_view::npos) continue;
    std::string_view value = tag.substr(quote + 1);
    const std::optional<Gid> taken = take_number<Gid>(value);
    if (!taken || !value.starts_with(tag[quote])) fail_number(tag.data() + quote + 1);
    gid = *taken;
  }
  return row.size();
}

void CellReader::fail_number(const char* at) const {
  throw Fault{file_->place_of(at), fmt::format("expected a tile's number, from 0 to {}", UINT32_MAX)};
}

}  // namespace phame::tiled
