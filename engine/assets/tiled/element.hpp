#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "schema/limits.hpp"

// Tiled's files, XML or JSON, as one tree in the shape of TMX.

namespace phame::tiled {

inline constexpr std::size_t npos = std::string_view::npos;

struct Source {
  std::filesystem::path path;
  /// It has the file's lines, but may leave the cells out.
  std::string text;
};

struct Place {
  /// Null if the file itself cannot be read.
  std::shared_ptr<const Source> source;
  int line = 1;
  /// In bytes from 0; none for where the line's text starts.
  std::optional<std::size_t> column = {};
};

/// Thrown by all that reads a map.
struct Fault {
  Place place;
  std::string message;
  std::string fix = {};
};

void check_limit(std::uint64_t amount, const Limit& limit, const Place& place);

struct Element {
  struct Attribute {
    std::string name;
    std::string value;
    int line;
  };

  std::string tag;
  Place place;
  std::vector<Attribute> attributes = {};
  std::vector<Element> children = {};
  std::string content = {};
  /// Of a `data` or `chunk`: a part of its file's `text`.
  std::string_view cells = {};

  [[nodiscard]] const Element* child(std::string_view wanted) const;
  [[nodiscard]] const Attribute* find(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
  /// The attribute's line if there is one, else the element's.
  [[nodiscard]] Place place_of(std::string_view name) const;
  [[noreturn]] void fail(std::string_view name, std::string message, std::string fix = {}) const;

  // Each reads an attribute. It must be there unless `otherwise` is given.
  [[nodiscard]] std::string text(std::string_view name, std::optional<std::string_view> otherwise = {}) const;
  [[nodiscard]] double number(std::string_view name, std::optional<double> otherwise = {}) const;
  [[nodiscard]] std::int64_t whole(std::string_view name, std::int64_t least, std::int64_t most,
                                   std::optional<std::int64_t> otherwise = {}) const;
  [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
  /// Its index among the words; the first if it is missing.
  [[nodiscard]] int word(std::string_view name, const std::vector<std::string>& words) const;
  /// From `#rrggbb` or `#aarrggbb`. Like Tiled, it passes over anything else.
  [[nodiscard]] std::optional<Color> color(std::string_view name) const;
  /// Relative to the element's file.
  [[nodiscard]] std::filesystem::path path(std::string_view name) const;
  /// Tiled 1.9 alone calls it `class`; the others say `type`.
  [[nodiscard]] std::string class_name() const { return text("class", text("type", "")); }
};

/// A finite number, and nothing else.
std::optional<double> parse_number(std::string_view text);
std::optional<bool> parse_flag(std::string_view text);
/// `#aarrggbb` as `#rrggbbaa`; other text as it is.
std::string alpha_last(std::string color);

/// Its elements refer to its text, so it stays where it is made.
class File {
 public:
  /// `tag` is that of the root: `map`, `tileset` or `template`. `named_at` is blamed if the file cannot be read.
  File(const std::filesystem::path& path, std::string_view tag, const Place& named_at);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() = default;

  [[nodiscard]] const Element& root() const { return root_; }
  /// `at` points into an element's `cells`.
  [[nodiscard]] Place place_of(const char* at) const;

 private:
  std::filesystem::path path_;
  std::string text_;
  Element root_;
};

/// Takes the cells out of a file's text before it is parsed, since they may be millions. Their lines are kept.
class Outline {
 public:
  explicit Outline(std::string_view text) : text_(text) {}

  /// Replaces the text from `begin` to `end`, which lie after all earlier ones, with its number between two marks.
  void lift(std::size_t begin, std::size_t end, std::string_view before = "", std::string_view after = "");
  std::shared_ptr<const Source> finish(const std::filesystem::path& path);
  /// Empty for a number that none has.
  [[nodiscard]] std::string_view lifted(std::optional<double> number) const;

 private:
  std::string_view text_;
  std::size_t copied_ = 0;
  std::string outline_;
  std::vector<std::string_view> lifted_;
};

Element read_xml(const std::filesystem::path& path, std::string_view text);
/// `tag` is what the root is taken for if it does not say.
Element read_json(const std::filesystem::path& path, std::string_view text, std::string_view tag);

}  // namespace phame::tiled
