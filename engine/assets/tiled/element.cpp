#include "assets/tiled/element.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assets/json.hpp"
#include "base/color.hpp"
#include "base/files.hpp"
#include "base/number_text.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"

namespace phame::tiled {
namespace {

/// Far past any map, and still exact to a fraction of a pixel.
constexpr double largest_number = 1e12;

}  // namespace

void check_limit(std::uint64_t amount, const Limit& limit, const Place& place) {
  if (amount > limit.most) throw Fault{place, limit_passed(limit)};
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> value = phame::parse_number<double>(trimmed(text));
  return value && std::abs(*value) <= largest_number ? value : std::nullopt;
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = to_lower(trimmed(text));
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0") return false;
  return std::nullopt;
}

std::string alpha_last(std::string color) {
  if (color.size() == 9 && color[0] == '#') std::rotate(color.begin() + 1, color.begin() + 3, color.end());
  return color;
}

const Element* Element::child(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &Element::tag);
  return found != children.end() ? &*found : nullptr;
}

const Element::Attribute* Element::find(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

Place Element::place_of(std::string_view name) const {
  const Attribute* attribute = find(name);
  return {place.source, attribute != nullptr ? attribute->line : place.line};
}

void Element::fail(std::string_view name, std::string message, std::string fix) const {
  throw Fault{place_of(name), std::move(message), std::move(fix)};
}

std::string Element::text(std::string_view name, std::optional<std::string_view> otherwise) const {
  const Attribute* attribute = find(name);
  if (attribute == nullptr && !otherwise) fail(name, fmt::format("this {} has no '{}'", tag, name));
  if (attribute == nullptr) return std::string(*otherwise);
  if (find_invalid_utf8(attribute->value) != std::string::npos) {
    fail(name, fmt::format("'{}' is not UTF-8", name), "save the file as UTF-8");
  }
  return attribute->value;
}

double Element::number(std::string_view name, std::optional<double> otherwise) const {
  if (otherwise && !has(name)) return *otherwise;
  const std::string written = text(name);
  const std::optional<double> value = parse_number(written);
  if (!value)
    fail(name,
         fmt::format("'{}' must be a number, not '{}'{}", name, abridged(written, 40), decimal_comma_hint(written)));
  return *value;
}

std::int64_t Element::whole(std::string_view name, std::int64_t least, std::int64_t most,
                            std::optional<std::int64_t> otherwise) const {
  if (otherwise && !has(name)) return *otherwise;
  const double value = number(name);
  if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
    fail(name, fmt::format("'{}' must be a whole number from {} to {}, not {}", name, least, most, text(name)));
  }
  return static_cast<std::int64_t>(value);
}

bool Element::flag(std::string_view name, bool otherwise) const {
  if (!has(name)) return otherwise;
  const std::optional<bool> value = parse_flag(text(name));
  if (!value) fail(name, fmt::format("'{}' must be true or false, not '{}'", name, abridged(text(name), 40)));
  return *value;
}

int Element::word(std::string_view name, const std::vector<std::string>& words) const {
  const std::string written = text(name, words[0]);
  const auto found = std::ranges::find(words, written);
  if (found != words.end()) return static_cast<int>(found - words.begin());
  fail(name, fmt::format("'{}' cannot be '{:.40}'", name, written),
       fmt::format("it is one of {}", fmt::join(words.begin() + (words[0].empty() ? 1 : 0), words.end(), ", ")));
}

std::optional<Color> Element::color(std::string_view name) const { return parse_color(alpha_last(text(name, ""))); }

std::filesystem::path Element::path(std::string_view name) const {
  return (place.source->path.parent_path() / with_slashes(text(name))).lexically_normal();
}

File::File(const std::filesystem::path& path, std::string_view tag, const Place& named_at) : path_(path) {
  FileContents file = read_file(path, limits::asset_bytes.most);
  if (!file.problem.empty()) throw Fault{named_at, fmt::format("cannot read '{}': {}", path.string(), file.problem)};
  text_ = to_source_text(std::move(file.bytes));
  if (const std::string_view cause = why_not_text(text_); !cause.empty())
    throw Fault{named_at, fmt::format("cannot read '{}': {}", path.string(), cause)};
  const char first = text_[skip_json_space(text_)];
  if (first != '<' && first != '{') {
    throw Fault{named_at, fmt::format("'{}' is not a Tiled {}: it is neither XML nor JSON", path.string(), tag)};
  }
  root_ = first == '<' ? read_xml(path, text_) : read_json(path, text_, tag);
  if (root_.tag != tag) throw Fault{root_.place, fmt::format("expected a Tiled {}, found '{:.40}'", tag, root_.tag)};
}

Place File::place_of(const char* at) const {
  const std::string_view before(text_.data(), at);
  return {std::make_shared<Source>(Source{path_, text_}), 1 + static_cast<int>(std::ranges::count(before, '\n')),
          before.size() - (before.rfind('\n') + 1)};
}

void Outline::lift(std::size_t begin, std::size_t end, std::string_view before, std::string_view after) {
  outline_ += text_.substr(copied_, begin - copied_);
  outline_ += fmt::format("{}{}{}", before, lifted_.size(), after);
  const std::string_view cells = lifted_.emplace_back(text_.substr(begin, end - begin));
  for (std::size_t at = cells.find('\n'); at != std::string_view::npos; at = cells.find('\n', at + 1)) outline_ += '\n';
  copied_ = end;
}

std::shared_ptr<const Source> Outline::finish(const std::filesystem::path& path) {
  outline_ += text_.substr(copied_);
  return std::make_shared<Source>(Source{path, std::move(outline_)});
}

std::string_view Outline::lifted(std::optional<double> number) const {
  const bool known = number && *number >= 0 && *number < static_cast<double>(lifted_.size());
  return known ? lifted_[static_cast<std::size_t>(*number)] : std::string_view();
}

}  // namespace phame::tiled
