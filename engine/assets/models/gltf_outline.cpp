#include "assets/models/gltf_outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "base/number_text.hpp"
#include "base/text_file.hpp"

namespace phame {
namespace {

using Kind = JsonValue::Kind;

constexpr auto supported_extensions =
    std::to_array<std::string_view>({"KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
                                     "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"});

constexpr auto used_lists =
    std::to_array<std::string_view>({"accessors", "animations", "buffers", "bufferViews", "images", "materials",
                                     "meshes", "nodes", "samplers", "scenes", "skins", "textures"});

enum class Form : std::uint8_t { whole, wholes, number, numbers, text, flag, list };

/// What a member holds wherever it stands or, given an `owner`, within the member of that name.
struct Rule {
  std::string_view owner;
  std::string_view key;
  Form form;
  /// The list in which a whole number is an index.
  std::string_view list = {};
  /// Of a list of numbers, if it is fixed.
  std::size_t length = 0;
};

constexpr auto rules = std::to_array<Rule>({
    {"attributes", "", Form::whole, "accessors"},
    {"targets", "", Form::whole, "accessors"},
    {"primitives", "indices", Form::whole, "accessors"},
    {"textures", "sampler", Form::whole, "samplers"},
    {"textures", "source", Form::whole, "images"},
    {"channels", "sampler", Form::whole},
    {"nodes", "translation", Form::numbers, "", 3},
    {"nodes", "rotation", Form::numbers, "", 4},
    {"nodes", "scale", Form::numbers, "", 3},
    {"nodes", "matrix", Form::numbers, "", 16},
    {"KHR_texture_transform", "offset", Form::numbers, "", 2},
    {"KHR_texture_transform", "rotation", Form::number},
    {"KHR_texture_transform", "scale", Form::numbers, "", 2},
    {"", "baseColorFactor", Form::numbers, "", 4},
    {"", "diffuseFactor", Form::numbers, "", 4},
    {"", "emissiveFactor", Form::numbers, "", 3},
    {"", "weights", Form::numbers},
    {"", "buffer", Form::whole, "buffers"},
    {"", "bufferView", Form::whole, "bufferViews"},
    {"", "index", Form::whole, "textures"},
    {"", "input", Form::whole, "accessors"},
    {"", "output", Form::whole, "accessors"},
    {"", "inverseBindMatrices", Form::whole, "accessors"},
    {"", "material", Form::whole, "materials"},
    {"", "mesh", Form::whole, "meshes"},
    {"", "node", Form::whole, "nodes"},
    {"", "skin", Form::whole, "skins"},
    {"", "children", Form::wholes, "nodes"},
    {"", "joints", Form::wholes, "nodes"},
    {"", "nodes", Form::wholes, "nodes"},
    {"", "byteLength", Form::whole},
    {"", "byteOffset", Form::whole},
    {"", "byteStride", Form::whole},
    {"", "componentType", Form::whole},
    {"", "count", Form::whole},
    {"", "mode", Form::whole},
    {"", "texCoord", Form::whole},
    {"", "alphaCutoff", Form::number},
    {"", "emissiveStrength", Form::number},
    {"", "alphaMode", Form::text},
    {"", "interpolation", Form::text},
    {"", "path", Form::text},
    {"", "uri", Form::text},
    {"", "doubleSided", Form::flag},
    {"", "normalized", Form::flag},
    {"", "channels", Form::list},
    {"", "primitives", Form::list},
    {"", "targets", Form::list},
});

bool is_number(const JsonValue& value) {
  return value.kind == Kind::number && std::abs(value.number) <= std::numeric_limits<float>::max();
}

bool is_whole(const JsonValue& value) {
  return value.kind == Kind::number && value.number >= 0 && value.number <= std::numeric_limits<int>::max() &&
         value.number == std::floor(value.number);
}

/// Empty if the value has the form.
std::string form_wanted(const JsonValue& value, const Rule& rule) {
  const auto all = [&](auto test) { return value.kind == Kind::array && std::ranges::all_of(value.items, test); };
  switch (rule.form) {
    case Form::whole: return is_whole(value) ? "" : "a whole number from 0";
    case Form::wholes: return all(is_whole) ? "" : "a list of whole numbers from 0";
    case Form::number: return is_number(value) ? "" : "a number";
    case Form::text: return value.kind == Kind::text ? "" : "text";
    case Form::flag: return value.kind == Kind::boolean ? "" : "true or false";
    case Form::list: return value.kind == Kind::array ? "" : "a list";
    case Form::numbers: break;
  }
  if (rule.length == 0) return all(is_number) ? "" : "a list of numbers";
  if (all(is_number) && value.items.size() == rule.length) return "";
  return fmt::format("a list of {} numbers{}", rule.length,
                     value.items.size() > rule.length ? "; write any decimal comma as a point" : "");
}

bool is_supported(std::string_view extension) {
  return std::ranges::find(supported_extensions, extension) != supported_extensions.end();
}

void drop_unread(JsonValue& value) {
  if (value.kind == Kind::object) {
    std::erase_if(value.items, [&value](const JsonValue& member) {
      return member.kind == Kind::null || member.key == "extras" ||
             (value.key == "extensions" && !is_supported(member.key));
    });
  }
  for (JsonValue& item : value.items) drop_unread(item);
}

std::string_view how_to_avoid(std::string_view extension) {
  if (extension.ends_with("_compression")) return "export it without compression";
  if (extension.find("_texture_") != std::string_view::npos) return "export it with PNG or JPEG textures";
  return "export it without that";
}

std::string percent_decoded(std::string_view uri) {
  std::string plain;
  for (; !uri.empty(); uri.remove_prefix(1)) {
    const auto byte =
        uri.size() >= 3 && uri[0] == '%' ? parse_number<std::uint8_t>(uri.substr(1, 2), 16) : std::nullopt;
    plain += byte ? static_cast<char>(*byte) : uri[0];
    if (byte) uri.remove_prefix(2);
  }
  return plain;
}

}  // namespace

GltfOutline::GltfOutline(ModelSource& source, std::string bytes) : source_(source), binary_(bytes.starts_with("glTF")) {
  const std::string text = to_source_text(binary_ ? std::string(split_chunks(bytes)) : std::move(bytes));
  if (const std::string_view cause = why_not_text(text); !cause.empty()) source.fail(std::string(cause));
  if (text[skip_json_space(text)] != '{') source.fail("it is not a glTF file");
  ParsedJson parsed = parse_json(text);
  if (!parsed.problem.empty()) source.fail(parsed.problem, binary_ ? 0 : parsed.problem_line);
  root_ = std::move(parsed.root);
  check_header();
  check_keys_differ(root_);
  std::erase_if(root_.items, [](const JsonValue& member) {
    return member.key != "asset" && member.key != "scene" &&
           std::ranges::find(used_lists, member.key) == used_lists.end();
  });
  drop_unread(root_);
  for (const std::string_view name : used_lists) {
    const JsonValue* found = root_.find(name);
    if (found != nullptr && found->kind != Kind::array) source.fail(fmt::format("its '{}' is not a list", name));
  }
  for (const std::string_view name : used_lists) {
    const std::vector<JsonValue>& items = list(name);
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (items[i].kind != Kind::object) fail(name, i, "is not an object");
      check_members(items[i], name, name, i);
    }
  }
}

std::string_view GltfOutline::split_chunks(std::string_view bytes) {
  const auto word = [&](std::size_t at) {
    if (at + 4 > bytes.size()) source_.fail("the file is cut short");
    std::size_t value = 0;
    for (std::size_t i = 4; i-- > 0;) value = value << 8U | static_cast<std::uint8_t>(bytes[at + i]);
    return value;
  };
  if (word(4) != 2) source_.fail(fmt::format("it is glTF version {}; export it as 2.0", word(4)));
  const std::size_t length = word(8);
  if (length > bytes.size()) {
    source_.fail(fmt::format("the file is cut short: it has {} of its {} bytes", bytes.size(), length));
  }
  std::size_t chunk = 12;
  do {
    if (word(chunk) > length || chunk + 8 + word(chunk) > length) source_.fail("a chunk reaches past the file's end");
    if (bytes.substr(chunk + 4, 3) == "BIN") data_chunk_ = bytes.substr(chunk + 8, word(chunk));
    chunk += 8 + word(chunk);
  } while (chunk + 8 <= length);
  // Some exporters pad it with zeros, and not with spaces.
  const std::string_view json = bytes.substr(20, word(12));
  return json.substr(0, json.find('\0'));
}

void GltfOutline::check_header() const {
  const JsonValue* asset = root_.find("asset");
  const JsonValue* version = asset != nullptr ? asset->find("version") : nullptr;
  if (version == nullptr) source_.fail("it is not a glTF 2.0 file: it has no 'asset' with a 'version'");
  const JsonValue* least = asset->find("minVersion");
  if (!version->text.starts_with('2') || (least != nullptr && least->text != "2.0")) {
    source_.fail(fmt::format("it is glTF version '{}'; export it as 2.0", (least != nullptr ? least : version)->text));
  }
  for (const JsonValue& extension : list("extensionsRequired")) {
    if (is_supported(extension.text)) continue;
    source_.fail(fmt::format("it requires the extension {}, which is not supported; {}", extension.text,
                             how_to_avoid(extension.text)),
                 binary_ ? 0 : extension.line);
  }
}

/// Of two with one key, tinygltf would take the last, and this the first.
void GltfOutline::check_keys_differ(const JsonValue& object) const {
  if (object.kind != Kind::object) return;
  std::set<std::string_view> keys;
  for (const JsonValue& member : object.items) {
    if (keys.insert(member.key).second) continue;
    source_.fail(fmt::format("the key '{}' is given twice", member.key), binary_ ? 0 : member.line);
  }
}

void GltfOutline::check_members(const JsonValue& object, std::string_view owner, std::string_view name,
                                std::size_t index) const {
  check_keys_differ(object);
  for (const JsonValue& member : object.items) {
    const auto* rule = std::ranges::find_if(rules, [&](const Rule& candidate) {
      return !member.key.empty() && (candidate.key.empty() || candidate.key == member.key) &&
             (candidate.owner.empty() || candidate.owner == owner);
    });
    const auto refuse = [&](const std::string& cause) {
      source_.fail(fmt::format("in {}[{}], '{}' {}", name, index, member.key, cause), binary_ ? 0 : member.line);
    };
    const auto check_reference = [&](const JsonValue& value) {
      if (rule->list.empty() || value.number < static_cast<double>(list(rule->list).size())) return;
      refuse(fmt::format("names {}[{}], and there is no such thing", rule->list, value.number));
    };
    if (rule != rules.end()) {
      if (const std::string wanted = form_wanted(member, *rule); !wanted.empty()) refuse("must be " + wanted);
      if (rule->form == Form::whole) check_reference(member);
      if (rule->form == Form::wholes) std::ranges::for_each(member.items, check_reference);
    }
    check_members(member, member.key.empty() ? owner : member.key, name, index);
  }
}

const std::vector<JsonValue>& GltfOutline::list(std::string_view name) const {
  static const std::vector<JsonValue> absent;
  const JsonValue* found = root_.find(name);
  return found != nullptr ? found->items : absent;
}

const JsonValue* GltfOutline::scene() const {
  const std::vector<JsonValue>& scenes = list("scenes");
  const JsonValue* chosen = root_.find("scene");
  if (scenes.empty()) return nullptr;
  if (chosen == nullptr) return scenes.data();
  if (!is_whole(*chosen) || chosen->number >= static_cast<double>(scenes.size())) {
    source_.fail("its 'scene' is not one of its 'scenes'", binary_ ? 0 : chosen->line);
  }
  return &scenes[static_cast<std::size_t>(chosen->number)];
}

int GltfOutline::line_of(std::string_view name, std::size_t index) const {
  return binary_ ? 0 : list(name)[index].line;
}

void GltfOutline::fail(std::string_view name, std::size_t index, std::string_view cause) const {
  source_.fail(fmt::format("{}[{}] {}", name, index, cause), line_of(name, index));
}

std::string GltfOutline::read_uri(std::string_view name, std::size_t index, std::string_view uri) const {
  if (uri.starts_with("data:")) {
    fail(name, index,
         fmt::format("holds data of a kind that is not read: '{}'",
                     uri.substr(0, std::min<std::size_t>(uri.find(','), 60))));
  }
  if (uri.find("://") != std::string_view::npos) fail(name, index, "names a URL; put the file beside the model");
  return source_.read(named_file(source_.path().parent_path(), percent_decoded(uri)), line_of(name, index));
}

std::deque<std::string> GltfOutline::take_buffers(bool (*is_embedded)(const std::string&)) {
  std::deque<std::string> files;
  const auto buffers = std::ranges::find(root_.items, "buffers", &JsonValue::key);
  for (std::size_t i = 0; i < list("buffers").size(); ++i) {
    JsonValue& buffer = buffers->items[i];
    const JsonValue* uri = buffer.find("uri");
    const JsonValue* length = buffer.find("byteLength");
    if (length == nullptr || length->number == 0) fail("buffers", i, "needs a 'byteLength' above 0");
    const auto size = static_cast<std::size_t>(length->number);
    source_.spend(size, 1);
    const bool in_chunk = uri == nullptr || uri->text.empty();
    if (in_chunk && (!binary_ || i > 0)) fail("buffers", i, "needs a 'uri'");
    if (!in_chunk && is_embedded(uri->text)) continue;
    std::string& bytes = files.emplace_back(in_chunk ? std::move(data_chunk_) : read_uri("buffers", i, uri->text));
    if (bytes.size() < size) {
      const std::string what = in_chunk ? "the data" : fmt::format("'{}'", uri->text);
      fail("buffers", i, fmt::format("has {} bytes, but {} is cut short at {}", size, what, bytes.size()));
    }
    bytes.resize(size);
    buffer.items = {*length, {.kind = Kind::text, .key = "uri", .text = "taken"}};
  }
  return files;
}

}  // namespace phame
