#include "assets/sound.hpp"

#include <gmock/gmock.h>

#include "sounds.hpp"

namespace phame {
namespace {

using namespace sounds;
using testing::HasSubstr;

constexpr int wav16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int wav_float = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int ima_adpcm = SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
constexpr int aiff = SF_FORMAT_AIFF | SF_FORMAT_PCM_16;

Sound decoded(const std::string& bytes) {
  const DecodedSound result = decode_sound(bytes);
  EXPECT_EQ(result.problem, "");
  return result.sound ? *result.sound : Sound{};
}

TEST(Sound, EveryFormatGivesItsExactLengthAndBothSides) {
  constexpr int rate = 24'000;
  const Samples samples = interleaved({sine(440, rate, 12'345), sine(1000, rate, 12'345, 0.25)});
  for (const int format :
       {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, wav16, SF_FORMAT_WAV | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_PCM_32,
        wav_float, SF_FORMAT_WAV | SF_FORMAT_DOUBLE, SF_FORMAT_WAV | SF_FORMAT_ULAW, SF_FORMAT_WAV | SF_FORMAT_ALAW,
        SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, wav16 | SF_ENDIAN_BIG, aiff, flac,
        vorbis, opus, mp3}) {
    SCOPED_TRACE(testing::Message() << std::hex << format);
    const Sound sound = decoded(encoded(format, samples, rate, 2));
    EXPECT_EQ(sound.rate, rate);
    EXPECT_EQ(sound.channels, 2);
    EXPECT_EQ(sound.frames, 12'345);
    EXPECT_NEAR(strength(side(sound.samples, 0), 440, rate), 0.5, 0.03);
    EXPECT_NEAR(strength(side(sound.samples, 1), 1000, rate), 0.25, 0.03);
  }
}

TEST(Sound, AdpcmPaddingIsLeftOutUnlessTheStatedLengthIsAbsurd) {
  std::string file = encoded(ima_adpcm, sine(440, 8000, 1000), 8000);
  const std::size_t length_at = file.find("fact") + 8;
  EXPECT_EQ(decoded(file.replace(length_at, 2, "\xE8\x03")).frames, 1000);
  EXPECT_EQ(decoded(file.replace(length_at, 2, "\x01\x01")).frames, 1010);
}

TEST(Sound, SurroundIsMixedDownBySpeaker) {
  const auto sides_of = [](int format, int channel) {
    std::vector<Samples> channels(6, Samples(8000));
    channels[channel] = sine(440, 44'100, 8000);
    const Sound sound = decoded(encoded(format, interleaved(channels), 44'100, 6));
    const auto heard = [&](int which) { return strength(side(sound.samples, which), 440, 44'100) > 0.3; };
    return std::string(heard(0) ? "L" : "") + (heard(1) ? "R" : "");
  };
  EXPECT_EQ(sides_of(wav16, 1), "R");
  EXPECT_EQ(sides_of(wav16, 2), "LR");
  EXPECT_EQ(sides_of(wav16, 3), "");
  EXPECT_EQ(sides_of(wav16, 4), "L");
  EXPECT_EQ(sides_of(vorbis, 1), "LR");
  EXPECT_EQ(sides_of(vorbis, 2), "R");
  EXPECT_EQ(decoded(encoded(wav_float, Samples(16, 0.5F), 8000, 16)).samples, Samples(2, 0.5F));
}

TEST(Sound, OnlyLongSoundsAreStreamed) {
  EXPECT_FALSE(decoded(encoded(flac, Samples(80'000), 8000)).streamed());
  for (const int format : {wav16, flac, vorbis, mp3}) {
    const std::string file = encoded(format, sine(440, 8000, 80'001), 8000);
    const Sound sound = decoded(file);
    EXPECT_TRUE(sound.streamed());
    EXPECT_EQ(sound.frames, 80'001);
    EXPECT_EQ(sound.file, file);
  }
}

TEST(Sound, AFileCutShortIsRefusedWhereverItIsCut) {
  for (const int format : {wav16, ima_adpcm, aiff, flac, vorbis, opus, mp3}) {
    for (const int frames : {20'000, 90'000}) {
      const std::string file = encoded(format, sine(440, 8000, frames), 8000);
      for (const std::size_t size : {std::size_t{30}, file.size() / 2, file.size() * 9 / 10}) {
        EXPECT_THAT(decode_sound(file.substr(0, size)).problem, HasSubstr("cut short"))
            << std::hex << format << std::dec << ", " << frames << " frames, " << size << " bytes";
      }
    }
  }
}

TEST(Sound, FilesWrittenToAPipeHaveTheirLengthCounted) {
  std::string wav = encoded(wav16, sine(440, 8000, 5000), 8000);
  wav.replace(4, 4, 4, '\xFF').replace(wav.find("data") + 4, 4, 4, '\xFF');
  EXPECT_EQ(decoded(wav).frames, 5000);
  constexpr std::size_t flac_length_at = 22;
  EXPECT_EQ(decoded(encoded(flac, sine(440, 8000, 5000), 8000).replace(flac_length_at, 4, 4, '\0')).frames, 5000);
}

TEST(Sound, AnMp3WithNoLengthHeaderIsCountedNotGuessed) {
  Samples samples = sine(440, 44'100, 44'100);
  samples.resize(3 * 44'100);
  std::string file = encoded(mp3, samples, 44'100);
  file.replace(file.find("Xing"), 4, 4, '\0');
  // Without the header, the encoder's few frames of padding cannot be told from the sound.
  EXPECT_NEAR(decoded(file).seconds(), 3.05, 0.05);
}

TEST(Sound, TagsChangeNothing) {
  const std::string id3v2 = std::string("ID3\3\0\0\0\x08\0\0", 10) + std::string((8U << 14U) + 50, '\0');
  const std::string id3v1 = "TAG" + std::string(125, ' ');
  for (const int format : {mp3, flac}) {
    const std::string file = encoded(format, sine(440, 44'100, 9000), 44'100);
    EXPECT_EQ(decoded(id3v2 + file).samples, decoded(file).samples);
    EXPECT_EQ(decoded(file + id3v1).samples, decoded(file).samples);
  }
}

TEST(Sound, WildFloatsAreTamed) {
  EXPECT_EQ(decoded(encoded(wav_float, {NAN, INFINITY, 1e30F, 1.5F}, 8000)).samples, (Samples{0, 0, 8, 1.5F}));
}

TEST(Sound, WhatCannotBePlayedSaysWhy) {
  EXPECT_EQ(decode_sound("").problem, "the file is empty");
  EXPECT_THAT(decode_sound("<html>Not found</html>").problem, HasSubstr("not a WAV, Ogg, MP3, FLAC or AIFF"));
  EXPECT_THAT(decode_sound("RI").problem, HasSubstr("not a WAV"));
  EXPECT_THAT(decode_sound("....ftypM4A ").problem, HasSubstr("M4A"));
  EXPECT_THAT(decode_sound("MThd....").problem, HasSubstr("MIDI"));
  const std::string ogg = encoded(vorbis, Samples(900), 8000);
  EXPECT_THAT(decode_sound(ogg + ogg).problem, HasSubstr("several Ogg files"));
  EXPECT_EQ(decode_sound(encoded(wav16, {}, 8000)).problem, "the file holds no sound");
  EXPECT_THAT(decode_sound(encoded(wav16, Samples(9), 8000).replace(20, 2, "\x61\x01")).problem,
              HasSubstr("encoding is not supported"));
}

TEST(Sound, Limits) {
  EXPECT_EQ(decoded(encoded(wav16, Samples(9), max_sound_rate)).frames, 9);
  EXPECT_THAT(decode_sound(encoded(wav16, Samples(9), max_sound_rate + 1)).problem, HasSubstr("limit is 768000"));
  EXPECT_EQ(decoded(encoded(wav16, Samples(max_sound_seconds), 1)).frames, max_sound_seconds);
  EXPECT_THAT(decode_sound(encoded(wav16, Samples(max_sound_seconds + 1), 1)).problem, HasSubstr("limit of 7200"));
}

}  // namespace
}  // namespace phame
