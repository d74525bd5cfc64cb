#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"

namespace phame {

/// A file made safe for yaml-cpp, which stops at the first of YAML's traps or, worse, silently reads something else.
/// Each value that fell into one is overwritten by a harmless word, so all offsets still hold and the rest of the file
/// can be read and checked.
struct DefusedYaml {
  /// What an overwritten value stands for.
  struct StandIn {
    enum class Kind : std::uint8_t {
      broken,
      /// The author's meaning is plain: it is `text`.
      text,
      /// The key `text`, whose value is broken.
      key,
    };
    Kind kind = Kind::broken;
    std::string text = {};
  };

  /// yaml-cpp drops the words `null` and `~`, and refuses `?` inside brackets. It is given these in disguise, as
  /// control characters, which no file holds.
  static constexpr std::string_view disguised = "nN~?";
  static constexpr std::string_view disguises = "\x10\x11\x12\x13";

  std::string text;
  /// By offset.
  std::map<std::size_t, StandIn> stand_ins = {};
  /// The offsets of dashes with nothing after them on their line, since yaml-cpp does not place an empty item.
  std::vector<std::size_t> bare_dashes = {};
  /// False when the file's very structure is in doubt.
  bool usable = true;
};

/// Reports the traps in `text`, which has passed `find_encoding_error`.
DefusedYaml defuse_traps(std::string_view text, std::uint32_t file, Diagnostics& diagnostics);

}  // namespace phame
