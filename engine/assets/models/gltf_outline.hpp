#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>

#include "assets/json.hpp"
#include "assets/models/model_source.hpp"

namespace phame {

/// The JSON of a glTF file, checked for what tinygltf would pass over in silence or trip on: the container, the
/// version, required extensions, values of the wrong kind and references to nothing. It also knows their lines.
class GltfOutline {
 public:
  GltfOutline(ModelSource& source, std::string bytes);

  /// Just what has been checked, as strict JSON. A binary file's own buffer has a `uri` like any other.
  [[nodiscard]] std::string text() const { return json_text(root_); }
  /// One of the top-level lists, which is empty if it is not there.
  [[nodiscard]] const std::vector<JsonValue>& list(std::string_view name) const;
  /// The one that the file asks for, else its first, else null.
  [[nodiscard]] const JsonValue* scene() const;
  /// 0 in a binary file.
  [[nodiscard]] int line_of(std::string_view name, std::size_t index) const;

  /// Says "accessors[3] `cause`".
  [[noreturn]] void fail(std::string_view name, std::size_t index, std::string_view cause) const;
  /// The file that the `uri` of a buffer or an image names.
  std::string read_uri(std::string_view name, std::size_t index, std::string_view uri) const;
  /// Those that do not lie within `text`, in order. Call it once, before `text`.
  std::deque<std::string> take_buffers(bool (*is_embedded)(const std::string& uri));
  /// The value of `Enum` that has `word`'s place among `words`.
  template <typename Enum>
  Enum choice(std::string_view name, std::size_t index, std::string_view word,
              std::initializer_list<std::string_view> words) const {
    const auto* found = std::ranges::find(words, word);
    if (found == words.end()) {
      fail(name, index, fmt::format("has '{}' where it needs one of {}", word, fmt::join(words, ", ")));
    }
    return static_cast<Enum>(found - words.begin());
  }

 private:
  /// Gives the JSON, and keeps the data.
  std::string_view split_chunks(std::string_view bytes);
  void check_header() const;
  void check_keys_differ(const JsonValue& object) const;
  void check_members(const JsonValue& object, std::string_view owner, std::string_view name, std::size_t index) const;

  ModelSource& source_;
  bool binary_;
  std::string data_chunk_;
  JsonValue root_;
};

}  // namespace phame
