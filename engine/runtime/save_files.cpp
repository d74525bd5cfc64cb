#include "runtime/save_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/hasher.hpp"
#include "base/text_file.hpp"
#include "compile/program/program.hpp"
#include "document/documents.hpp"
#include "world/saving/value_writer.hpp"

namespace phame {
namespace {

std::uint64_t count_values(const JsonValue& value) {
  std::uint64_t count = 1;
  for (const JsonValue& item : value.items) count += count_values(item);
  return count;
}

JsonValue from_yaml(const DocNode& node) {
  if (node.is(DocNode::Kind::scalar)) {
    if (node.quoted) return stored::text(node.text);
    if (node.text == "none") return {};
    if (const std::optional<bool> flag = node.flag()) return stored::flag(*flag);
    ParsedJson plain = parse_json(node.text);
    return plain.problem.empty() ? std::move(plain.root) : stored::text(node.text);
  }
  JsonValue made = node.is(DocNode::Kind::sequence)  ? stored::list()
                   : node.is(DocNode::Kind::mapping) ? stored::object()
                                                     : JsonValue{};
  for (const DocNode* item : node.items) made.items.push_back(from_yaml(*item));
  for (const DocNode::Entry& entry : node.entries) stored::add(made, entry.key->text, from_yaml(*entry.value));
  return made;
}

bool is_plain_in_names(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' || byte == '-';
}

std::uint64_t digest_of(std::string_view text) {
  Hasher hasher;
  hasher.add(text);
  return hasher.digest();
}

}  // namespace

std::string wrap_save(const SaveFormat& format, JsonValue data) {
  check_stored_limit(count_values(data), limits::stored_values);
  JsonValue file = stored::object();
  stored::add(file, "format", stored::text(format.name));
  stored::add(file, "version", stored::number(static_cast<double>(format.version)));
  stored::add(file, "checksum", stored::text(stored::checksum(data)));
  stored::add(file, "data", std::move(data));
  std::string bytes = stored::to_text(file, 1 + format.broken_levels) + '\n';
  check_stored_limit(bytes.size(), limits::stored_bytes);
  return bytes;
}

OpenedSave open_save(const SaveFormat& format, std::string bytes) {
  try {
    ParsedJson parsed = parse_json(to_source_text(std::move(bytes)));
    require_fit(parsed.problem.empty(), parsed.problem);
    JsonValue& file = parsed.root;
    require_fit(stored::as_text(stored::member(file, "format")) == format.name, "it is another kind of file");
    if (const std::uint64_t version = stored::as_whole(stored::member(file, "version")); version > format.version) {
      return {OpenedSave::Verdict::too_new, {}, fmt::format("it is from a later release, in version {}", version)};
    }
    const JsonValue& data = stored::member(file, "data");
    stored::as_object(data);
    // Whoever edits a file by hand takes its checksum out.
    const JsonValue* checksum = stored::find(file, "checksum");
    require_fit(checksum == nullptr || checksum->text == stored::checksum(data), "its checksum is wrong");
    return {OpenedSave::Verdict::whole, std::move(file.items[&data - file.items.data()])};
  } catch (const Unfit& unfit) {
    return {OpenedSave::Verdict::damaged, {}, unfit.what()};
  }
}

JsonValue read_saved_values(const std::string& text) {
  // JSON may be far larger than a YAML file may.
  ParsedJson parsed = parse_json(text);
  if (!parsed.problem.empty()) {
    Sources sources;
    Diagnostics diagnostics;
    Documents documents(sources, diagnostics);
    const DocNode& root = documents.parse("saved", text);
    if (!diagnostics.empty()) throw Unfit(diagnostics.sorted()[0].message);
    parsed.root = root.is(DocNode::Kind::empty) ? stored::object() : from_yaml(root);
  }
  require_fit(parsed.root.kind == JsonValue::Kind::object, "they are not a mapping of names to values");
  return std::move(parsed.root);
}

JsonValue read_saved_values(const DocNode& values) {
  const bool is_text = values.is(DocNode::Kind::scalar) || values.is(DocNode::Kind::empty);
  return read_saved_values(is_text ? values.text : stored::to_text(from_yaml(values)));
}

std::string slot_file(std::string_view slot) {
  constexpr std::size_t longest = 100;
  std::string name;
  for (const char byte : slot.substr(0, longest + 1)) {
    name += is_plain_in_names(byte) ? std::string(1, byte) : fmt::format("%{:02x}", static_cast<unsigned char>(byte));
  }
  if (name.size() > longest) name = fmt::format("{}~{:016x}", name.substr(0, longest), digest_of(slot));
  return fmt::format("slot-{}.json", name);
}

std::string save_folder_name(const Scene& first_scene) {
  if (!first_scene.save_id.empty()) return first_scene.save_id;
  constexpr std::size_t longest = 40;
  const std::filesystem::path& path = first_scene.path;
  std::string name = (path.stem() == "main" ? path.parent_path().filename() : path.stem()).string();
  for (char& byte : name) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
    if (!is_plain_in_names(byte)) byte = '_';
  }
  // No `save_id` holds a `~`.
  return fmt::format("{}~{:016x}", name.substr(0, longest), digest_of(path.generic_string()));
}

bool saves_without_id(const Program& program) {
  const auto has_saved = [](const Scene& scene) { return std::ranges::any_of(scene.globals, &Scene::Global::saved); };
  const auto saves = [](const Instruction& in) {
    return in.op == Op::builtin && (builtin_of(in) == Builtin::save_state || builtin_of(in) == Builtin::rebind);
  };
  return program.scenes.front().save_id.empty() &&
         (std::ranges::any_of(program.scenes, has_saved) || std::ranges::any_of(program.code, saves));
}

}  // namespace phame
