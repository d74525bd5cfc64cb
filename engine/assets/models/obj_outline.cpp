#include "assets/models/obj_outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/look_alikes.hpp"
#include "base/number_text.hpp"
#include "base/text_file.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

bool is_space(char c) { return c == ' ' || c == '\t'; }

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
  text = trimmed(text.substr(word.size()));
  return word;
}

/// One statement of an OBJ or MTL file.
struct Statement {
  const std::filesystem::path& file;
  int line;
  std::string_view keyword;
  std::string_view rest;

  [[noreturn]] void fail(const std::string& cause) const { throw TextureFault(file, line, cause); }

  [[noreturn]] void fail_number(std::string_view word) const {
    fail(fmt::format("'{}' is not a number{}", word.substr(0, 40), decimal_comma_hint(word)));
  }

  void check_numbers(std::size_t least) const {
    std::size_t count = 0;
    for (std::string_view left = rest; !left.empty(); ++count) {
      const std::string_view word = take_word(left);
      const auto number = parse_number<double>(word.substr(word[0] == '+' ? 1 : 0));
      if (!number || !(std::abs(*number) < 1e38)) fail_number(word);
    }
    if (count < least) fail(fmt::format("'{}' needs {} numbers, and has {}", keyword, least, count));
  }

  /// Those before a texture's file, as in `-s 0.5 0.5 1 brick.png`.
  void check_options() const {
    for (std::string_view left = rest, word = take_word(left); !left.empty(); word = take_word(left)) {
      if (!decimal_comma_hint(word).empty()) fail_number(word);
    }
  }

  void add_to(std::string& text) const { text.append(keyword).append(" ").append(rest) += '\n'; }
};

template <typename Visit>
void for_each_statement(const std::filesystem::path& file, std::string bytes, Visit visit) {
  const std::string text = to_source_text(std::move(bytes));
  if (const std::string_view cause = why_not_text(text); !cause.empty())
    throw TextureFault(file, 0, std::string(cause));
  if (text.find('\0') != std::string::npos) throw TextureFault(file, 0, "it is not a text file");
  std::string joined;
  int line = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    std::string_view words = std::string_view(text).substr(at, end - at);
    at = end + 1;
    ++line;
    // A name may hold a '#', as in 'Material #25'.
    words = trimmed(words);
    const bool names = words.starts_with("usemtl") || words.starts_with("newmtl") || words.starts_with("mtllib") ||
                       words.starts_with("map_") || words.starts_with('o') || words.starts_with('g');
    if (!names) words = trimmed(words.substr(0, words.find('#')));
    if (words.ends_with('\\') && at < text.size()) {
      joined.append(words.substr(0, words.size() - 1)) += ' ';
      continue;
    }
    if (!joined.empty()) words = trimmed(joined.append(words));
    const std::string_view keyword = take_word(words);
    // It would be passed over, as unknown keywords are.
    if (const auto found = find_look_alike(keyword)) throw TextureFault(file, line, found->complaint());
    visit(Statement{file, line, keyword, words});
    joined.clear();
  }
}

/// In the order of a corner's indices.
constexpr std::array<std::string_view, 3> lists{"v", "vt", "vn"};

/// The highest index that the faces use of one list, and where. Faces may come before what they use.
struct ListUse {
  long count = 0;
  long highest = 0;
  int line = 0;
};

std::uint32_t check_face(const Statement& face, std::array<ListUse, 3>& uses) {
  std::uint32_t corners = 0;
  for (std::string_view left = face.rest; !left.empty(); ++corners) {
    const std::string_view word = take_word(left);
    const auto refuse = [&](std::string_view cause) {
      face.fail(fmt::format("the corner '{}' {}", word.substr(0, 40), cause));
    };
    std::string_view rest = word;
    for (std::size_t list = 0;; ++list, rest.remove_prefix(1)) {
      if (list == 1 && rest.starts_with('/')) continue;
      const std::optional<int> taken = take_number<int>(rest);
      if (!taken || (!rest.empty() && (rest[0] != '/' || list == 2))) refuse("is not like 1, 1/2, 1//3 or 1/2/3");
      const int index = *taken;
      ListUse& use = uses[list];
      if (index == 0) refuse("has a 0; they are counted from 1");
      if (index < -use.count) refuse(fmt::format("counts back past the first '{}'", lists[list]));
      if (index > use.highest) use = {use.count, index, face.line};
      if (rest.empty()) break;
    }
  }
  if (corners < 3) face.fail("a face needs at least three corners");
  if (corners > limits::face_corners.most)
    face.fail(fmt::format("a face has more than {} corners", limits::face_corners.most));
  return corners;
}

}  // namespace

ObjOutline obj_outline(const ModelSource& source, std::string bytes) {
  ObjOutline outline;
  outline.text.reserve(bytes.size());
  std::array<ListUse, 3> uses;
  for_each_statement(source.path(), std::move(bytes), [&](const Statement& statement) {
    const std::string_view keyword = statement.keyword;
    if (const auto* list = std::ranges::find(lists, keyword); list != lists.end()) {
      statement.check_numbers(keyword == "vt" ? 1 : 3);
      ++uses[list - lists.begin()].count;
    } else if (keyword == "f") {
      outline.faces.push_back(
          {check_face(statement, uses), static_cast<std::uint32_t>(outline.material_uses.size() - 1)});
    } else if (keyword == "s" && statement.rest == "on") {
      outline.text += "s 1\n";
      return;
    } else if (keyword != "o" && keyword != "g" && keyword != "s") {
      if (keyword == "usemtl") outline.material_uses.push_back({std::string(statement.rest), statement.line});
      if (keyword == "mtllib" && !statement.rest.empty())
        outline.libraries.push_back({std::string(statement.rest), statement.line});
      return;
    }
    statement.add_to(outline.text);
  });
  for (std::size_t list = 0; list < lists.size(); ++list) {
    const auto [count, highest, line] = uses[list];
    if (highest <= count) continue;
    source.fail(fmt::format("a face uses '{}' number {}, and there are only {}", lists[list], highest, count), line);
  }
  return outline;
}

std::string mtl_text(const std::filesystem::path& file, std::string bytes) {
  std::string text;
  for_each_statement(file, std::move(bytes), [&text](Statement statement) {
    const std::string_view keyword = statement.keyword;
    const bool is_color = keyword == "Kd" || keyword == "Ks" || keyword == "Ke";
    if (keyword == "d" && statement.rest.starts_with("-halo")) take_word(statement.rest);
    if (is_color || keyword == "Ns" || keyword == "d" || keyword == "Tr") statement.check_numbers(1);
    if (keyword == "map_Kd" && statement.rest.starts_with('-')) statement.check_options();
    // One number is a grey.
    if (is_color && std::ranges::none_of(statement.rest, is_space)) {
      text += fmt::format("{0} {1} {1} {1}\n", keyword, statement.rest);
    } else {
      statement.add_to(text);
    }
  });
  return text;
}

}  // namespace phame
