#include "assets/tiled/cell_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "assets/json.hpp"
#include "base/look_alikes.hpp"
#include "base/number_text.hpp"
#include "base/utf8.hpp"

namespace phame::tiled {
namespace {

/// Past white space, and the comments that JSON may have.
const char* skip_cell_space(const char* at, const char* end) {
  while (at != end && (*at == ' ' || *at == '\n' || *at == '\t')) ++at;
  return at != end && *at == '/' ? at + skip_json_space({at, end}) : at;
}

std::string_view without_cdata_marks(std::string_view cells) {
  constexpr std::string_view opener = "<![CDATA[";
  constexpr std::string_view closer = "]]>";
  const std::string_view whole = trimmed(cells);
  if (!whole.starts_with(opener) || !whole.ends_with(closer)) return cells;
  return whole.substr(opener.size(), whole.size() - opener.size() - closer.size());
}

}  // namespace

CellReader::CellReader(const File& file, const Element& data)
    : file_(&file), encoding_(static_cast<Encoding>(data.word("encoding", {"", "csv", "base64"}))) {
  if (encoding_ != Encoding::base64) return;
  bytes_ = make_byte_stream(static_cast<Compression>(data.word("compression", {"", "zlib", "gzip", "zstd"})));
}

void CellReader::start(const Element& holder, std::uint64_t count) {
  holder_ = &holder;
  rest_ = without_cdata_marks(holder.cells);
  count_ = count;
  done_ = 0;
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
    at = skip_cell_space(at, end);
    if (at == end) break;
    const char* const first = at;
    std::uint64_t value = 0;
    for (; at != end && is_digit(*at); ++at) value = value * 10 + (*at - '0');
    if (at == first || at - first > 10 || value > UINT32_MAX) fail_number(first);
    row[count] = static_cast<Gid>(value);
    if (at != end && *at == ',') {
      ++at;
      continue;
    }
    // Programs that keep every number as a fraction write `3.0`.
    if (at != end && *at == '.') at = std::find_if(at + 1, end, [](char digit) { return digit != '0'; });
    if (at != end && is_digit(*at)) fail_number(first);
    at = skip_cell_space(at, end);
    if (at != end && *at++ != ',') fail_cell(at - 1, "expected a comma between two cells");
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
    const char* const start = &rest_[open];
    const std::string_view tag(start, close - open);
    rest_.remove_prefix(std::min(close + closer.size(), rest_.size()));
    if (tag.starts_with("</tile") || tag.starts_with("<!--")) continue;
    if (!tag.starts_with("<tile")) {
      throw Fault{file_->place_of(start), "expected a <tile>", "other data needs an 'encoding'"};
    }
    Gid& gid = row[count++] = 0;
    const std::size_t quote = tag.find_first_of("\"'", tag.find("gid"));
    if (quote == std::string_view::npos) continue;
    std::string_view value = tag.substr(quote + 1);
    const std::optional<Gid> taken = take_number<Gid>(value);
    if (!taken || !value.starts_with(tag[quote])) fail_number(start + quote + 1);
    gid = *taken;
  }
  return row.size();
}

void CellReader::fail_number(const char* at) const {
  fail_cell(at, fmt::format("expected a tile's number, from 0 to {}", UINT32_MAX));
}

void CellReader::fail_cell(const char* at, std::string message) const {
  const std::optional<LookAlike> found = look_alike_at({at, holder_->cells.data() + holder_->cells.size()});
  throw Fault{file_->place_of(at), std::move(message), found ? found->complaint() : ""};
}

}  // namespace phame::tiled
