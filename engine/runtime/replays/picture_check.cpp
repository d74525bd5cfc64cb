#include "runtime/replays/picture_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/packs/open_pack.hpp"
#include "assets/png.hpp"
#include "base/files.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

constexpr std::size_t most_picture_bytes = 512U << 20U;

struct PictureDifference {
  /// What differs is red, over a faded copy of the rest.
  Image picture;
  std::size_t pixels = 0;
  int most = 0;
};

PictureDifference compare_pictures(const Image& stored, const Image& actual, double tolerance) {
  PictureDifference difference{actual};
  for (std::size_t at = 0; at < actual.pixels.size(); at += Image::channels) {
    int gap = 0;
    int sum = 0;
    for (std::size_t i = at; i < at + 3; ++i) {
      gap = std::max(gap, std::abs(stored.pixels[i] - actual.pixels[i]));
      sum += actual.pixels[i];
    }
    const bool differs = gap > tolerance * 255;
    const auto faded = static_cast<std::uint8_t>(differs ? 0 : sum / 9);
    std::fill_n(&difference.picture.pixels[at], 3, faded);
    if (differs) difference.picture.pixels[at] = 255;
    difference.pixels += differs ? 1 : 0;
    difference.most = std::max(difference.most, gap);
  }
  return difference;
}

void save_picture(const std::filesystem::path& path, const Image& image) {
  if (const std::string problem = write_file(path, encode_png(image)); !problem.empty())
    throw RunError(ErrorKind::picture_differs, fmt::format("cannot write '{}': {}", path.string(), problem));
}

struct StoredPicture {
  FileContents file;
  bool is_packed;
};

StoredPicture read_stored_picture(const std::filesystem::path& path) {
  try {
    const std::unique_ptr<const GamePack> pack = open_pack_around(path);
    const GamePack::Confinement confinement(pack);
    return {read_file(path, most_picture_bytes), pack != nullptr};
  } catch (const BadPack& bad) {
    return {{{}, bad.what()}, true};
  }
}

}  // namespace

bool check_picture(const Image& actual, const std::filesystem::path& name, double tolerance, bool update) {
  const std::string stored_path = name.string() + ".png";
  const std::string actual_path = name.string() + ".actual.png";
  const std::string difference_path = name.string() + ".diff.png";
  std::error_code ignored;
  std::filesystem::remove(actual_path, ignored);
  std::filesystem::remove(difference_path, ignored);

  const auto [file, is_packed] = read_stored_picture(stored_path);
  const DecodedImage stored = file.problem.empty() ? decode_png(file.bytes) : DecodedImage{{}, file.problem};
  std::string message;
  if (!stored.problem.empty()) {
    message = fmt::format("cannot read '{}': {}", stored_path, stored.problem);
  } else if (stored.image.width != actual.width || stored.image.height != actual.height) {
    message = fmt::format("the picture is {}×{}, but '{}' is {}×{}", actual.width, actual.height, stored_path,
                          stored.image.width, stored.image.height);
  } else {
    const PictureDifference difference = compare_pictures(stored.image, actual, tolerance);
    if (difference.pixels == 0) return false;
    message = fmt::format("{} pixels differ from '{}', by up to {}", difference.pixels, stored_path,
                          std::ceil(difference.most / 0.255) / 1000);
    if (!update && !is_packed) {
      save_picture(difference_path, difference.picture);
      message += fmt::format("; they are red in '{}'", difference_path);
    }
  }
  if (is_packed)
    throw RunError(ErrorKind::picture_differs, message, "nothing is written in a pack, so test the game's folder");
  save_picture(update ? stored_path : actual_path, actual);
  if (update) return true;
  throw RunError(ErrorKind::picture_differs, message,
                 fmt::format("if '{}' is right, run phame test --update", actual_path));
}

}  // namespace phame
