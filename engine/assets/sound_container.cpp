#include "assets/sound_container.hpp"

#include <fmt/core.h>

#include <bit>

namespace phame {
namespace {

/// Bytes past the end count as none.
std::string_view part(std::string_view bytes, std::uint64_t at, std::size_t size) {
  return at < bytes.size() ? bytes.substr(at, size) : std::string_view();
}

std::uint64_t number(std::string_view bytes, std::endian order) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    value = value << 8U | static_cast<unsigned char>(bytes[order == std::endian::big ? i : bytes.size() - 1 - i]);
  }
  return value;
}

SoundContainer refuse(std::string problem) { return {.problem = std::move(problem)}; }

/// WAV and AIFF are both lists of chunks, each a name, a size and an even number of bytes.
SoundContainer inspect_chunks(std::string_view bytes, std::string_view samples_name, std::endian order) {
  constexpr std::size_t file_header = 12;
  constexpr std::size_t chunk_header = 8;
  // A program that writes to a pipe cannot go back to fill in the size, and leaves one of about 2 or 4 GiB.
  constexpr std::uint64_t size_left_open = 0x7F000000;
  constexpr std::uint64_t microsoft_adpcm = 0x02;
  constexpr std::uint64_t ima_adpcm = 0x11;
  constexpr std::uint64_t gsm = 0x31;

  SoundContainer container;
  std::uint64_t at = file_header;
  while (at + chunk_header <= bytes.size()) {
    const std::string_view name = part(bytes, at, 4);
    const std::uint64_t size = number(part(bytes, at + 4, 4), order);
    const std::string_view body = part(bytes, at + chunk_header, size);
    if (name == samples_name) {
      // Some programs count a byte of padding that they do not write.
      if (body.size() + 1 >= size || size >= size_left_open) return container;
      return refuse(fmt::format("the file is cut short: it has {} of its {} bytes of sound", body.size(), size));
    }
    if (name == "fact") container.true_frames = static_cast<std::int64_t>(number(part(body, 0, 4), order));
    if (name == "fmt ") {
      const std::uint64_t encoding = number(part(body, 0, 2), order);
      if (encoding == microsoft_adpcm || encoding == ima_adpcm || encoding == gsm) {
        container.block_frames = static_cast<std::int64_t>(number(part(body, 18, 2), order));
      }
    }
    at += chunk_header + size + size % 2;
  }
  // Otherwise the chunks are out of step, which libsndfile can often get past.
  const bool cut = number(part(bytes, 4, 4), order) + chunk_header > bytes.size();
  return cut ? refuse("the file is cut short before its sound begins") : container;
}

SoundContainer inspect_pages(std::string_view bytes) {
  constexpr std::size_t page_header = 27;
  constexpr std::string_view page_mark = "OggS";
  constexpr std::uint64_t begins_stream = 2;
  bool past_beginnings = false;
  std::uint64_t at = 0;
  // Anything else after the last page is a tag that some program has added.
  while (at < bytes.size() && page_mark.starts_with(part(bytes, at, page_mark.size()))) {
    const bool beginning = (number(part(bytes, at + 5, 1), std::endian::little) & begins_stream) != 0;
    // libsndfile would play only the first.
    if (beginning && past_beginnings) return refuse("it is several Ogg files joined end to end; save it again as one");
    past_beginnings = !beginning;
    const std::uint64_t segments = number(part(bytes, at + page_header - 1, 1), std::endian::little);
    const std::string_view sizes = part(bytes, at + page_header, segments);
    at += page_header + segments;
    for (const char size : sizes) at += static_cast<unsigned char>(size);
  }
  return at > bytes.size() ? refuse("the file is cut short") : SoundContainer{};
}

}  // namespace

SoundContainer inspect_sound_container(std::string_view bytes) {
  const std::string_view form = part(bytes, 8, 4);
  if (bytes.starts_with("RIFF") && form == "WAVE") return inspect_chunks(bytes, "data", std::endian::little);
  if (bytes.starts_with("RIFX") && form == "WAVE") return inspect_chunks(bytes, "data", std::endian::big);
  if (bytes.starts_with("FORM") && form.starts_with("AIF")) return inspect_chunks(bytes, "SSND", std::endian::big);
  if (bytes.starts_with("OggS")) return inspect_pages(bytes);
  if (part(bytes, 4, 4) == "ftyp") return refuse("it is an MP4 or M4A file; save it as Ogg Vorbis, MP3, FLAC or WAV");
  if (bytes.starts_with("MThd")) return refuse("it is a MIDI file; render it to Ogg Vorbis, MP3, FLAC or WAV");
  return {};
}

}  // namespace phame
