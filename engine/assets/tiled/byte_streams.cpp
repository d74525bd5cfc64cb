#include "assets/tiled/byte_streams.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <new>
#include <vector>

namespace phame::tiled {
namespace {

constexpr std::uint8_t skipped = 64;
constexpr std::uint8_t invalid = 128;

constexpr auto sextets = [] {
  std::array<std::uint8_t, 256> all{};
  all.fill(invalid);
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (std::uint8_t i = 0; i < 64; ++i) all[static_cast<std::uint8_t>(digits[i])] = i;
  // Tiled's JSON writes a slash after a backslash.
  for (const char space : {' ', '\t', '\n', '=', '\\'}) all[static_cast<std::uint8_t>(space)] = skipped;
  return all;
}();

std::uint32_t sextet(char digit) { return sextets[static_cast<std::uint8_t>(digit)]; }

class Base64 : public ByteStream {
 public:
  void start(std::string_view base64) override {
    at_ = base64.data();
    end_ = at_ + base64.size();
    bit_count_ = 0;
  }

  std::size_t read(std::span<std::uint8_t> out) override {
    std::size_t count = 0;
    const char* at = at_;
    while (count < out.size() && at != end_) {
      if (bit_count_ == 0 && end_ - at >= 4 && out.size() - count >= 3 &&
          (sextet(at[0]) | sextet(at[1]) | sextet(at[2]) | sextet(at[3])) < skipped) {
        const std::uint32_t bits = sextet(at[0]) << 18U | sextet(at[1]) << 12U | sextet(at[2]) << 6U | sextet(at[3]);
        for (const unsigned shift : {16U, 8U, 0U}) out[count++] = static_cast<std::uint8_t>(bits >> shift);
        at += 4;
        continue;
      }
      const std::uint32_t value = sextet(*at++);
      if (value == invalid) throw BadBytes{at - 1, "this is not base64"};
      if (value == skipped) continue;
      bits_ = bits_ << 6U | value;
      bit_count_ += 6;
      if (bit_count_ < 8) continue;
      bit_count_ -= 8;
      out[count++] = static_cast<std::uint8_t>(bits_ >> bit_count_);
    }
    at_ = at;
    return count;
  }

 private:
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  std::uint32_t bits_ = 0;
  unsigned bit_count_ = 0;
};

class Decompressor : public ByteStream {
 public:
  void start(std::string_view base64) override {
    base64_.start(base64);
    first_ = base64.data() + std::min(base64.find_first_not_of(" \t\n"), base64.size());
    waiting_ = {};
    ended_ = false;
    restart();
  }

  std::size_t read(std::span<std::uint8_t> out) override {
    const std::size_t wanted = out.size();
    while (!out.empty() && !ended_) {
      if (waiting_.empty()) waiting_ = std::span(buffer_).first(base64_.read(buffer_));
      const std::size_t before = waiting_.size() + out.size();
      ended_ = step(waiting_, out);
      if (!ended_ && waiting_.size() + out.size() == before) fail("it is cut short");
    }
    return wanted - out.size();
  }

 protected:
  [[noreturn]] void fail(const char* cause) const {
    throw BadBytes{first_, std::string("the compressed data is damaged: ") + cause};
  }

 private:
  virtual void restart() = 0;
  /// Takes from the front of both; true at the stream's end.
  virtual bool step(std::span<std::uint8_t>& in, std::span<std::uint8_t>& out) = 0;

  Base64 base64_;
  const char* first_ = nullptr;
  std::vector<std::uint8_t> buffer_ = std::vector<std::uint8_t>(std::size_t{48} * 1024);
  std::span<std::uint8_t> waiting_;
  bool ended_ = false;
};

class Inflater final : public Decompressor {
 public:
  Inflater() {
    // The largest window, with either a zlib or a gzip header.
    if (inflateInit2(&stream_, MAX_WBITS + 32) != Z_OK) throw std::bad_alloc();
  }
  ~Inflater() override { inflateEnd(&stream_); }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;

 private:
  void restart() override { inflateReset(&stream_); }

  bool step(std::span<std::uint8_t>& in, std::span<std::uint8_t>& out) override {
    stream_.next_in = in.data();
    stream_.avail_in = static_cast<uInt>(in.size());
    stream_.next_out = out.data();
    stream_.avail_out = static_cast<uInt>(out.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      fail(stream_.msg != nullptr ? stream_.msg : zError(status));
    }
    in = in.last(stream_.avail_in);
    out = out.last(stream_.avail_out);
    return status == Z_STREAM_END;
  }

  z_stream stream_{};
};

class Zstandard final : public Decompressor {
 private:
  void restart() override {
    if (!context_) throw std::bad_alloc();
    ZSTD_DCtx_reset(context_.get(), ZSTD_reset_session_only);
  }

  bool step(std::span<std::uint8_t>& in, std::span<std::uint8_t>& out) override {
    ZSTD_inBuffer input{in.data(), in.size(), 0};
    ZSTD_outBuffer output{out.data(), out.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &output, &input);
    if (ZSTD_isError(status) != 0) fail(ZSTD_getErrorName(status));
    in = in.subspan(input.pos);
    out = out.subspan(output.pos);
    return status == 0;
  }

  std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

}  // namespace

std::unique_ptr<ByteStream> make_byte_stream(Compression compression) {
  if (compression == Compression::none) return std::make_unique<Base64>();
  if (compression == Compression::zstd) return std::make_unique<Zstandard>();
  return std::make_unique<Inflater>();
}

}  // namespace phame::tiled
