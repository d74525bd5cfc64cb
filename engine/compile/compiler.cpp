#include "compile/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "assets/packs/open_pack.hpp"
#include "base/files.hpp"
#include "base/read_log.hpp"
#include "base/utf8.hpp"
#include "compile/code/definitions.hpp"
#include "compile/code/native_functions.hpp"
#include "compile/declare/buses.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/picture_checks.hpp"
#include "compile/declare/scripts_digest.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/shows.hpp"
#include "compile/declare/tiled_maps.hpp"
#include "compile/program/fused_code.hpp"
#include "phame/native.hpp"
#include "schema/keys.hpp"

namespace phame {
namespace {

void check_file(Unit& unit, const DocNode& root, bool played, const std::vector<std::string>& keys,
                std::string_view what) {
  const DocNode* version = root.find("phame");
  if (version == nullptr && played) {
    unit.report(ErrorKind::bad_version, root.at, "the file does not say which format it is in",
                "begin it with 'phame: 1', or, if another file includes it, play or check that one");
  } else if (version != nullptr && version->text != "1" && !version->is(DocNode::Kind::broken)) {
    unit.report(ErrorKind::bad_version, version->at,
                fmt::format("this release of Phame reads format 1, not '{}'", version->text), "write 'phame: 1'");
  }
  for (const DocNode::Entry& entry : root.entries) {
    const std::string& key = entry.key->text;
    if (std::ranges::find(keys, key) != keys.end()) continue;
    if (key == "scene") {
      unit.report(ErrorKind::unknown_key, entry.key->at, "a scene has no key 'scene'",
                  "the name of a replay ends in .replay.yaml");
    } else {
      report_unknown_key(unit, *entry.key, keys, what);
    }
  }
}

SceneSymbols& new_scene(Unit& unit, const std::filesystem::path& path, Roots roots) {
  SceneSymbols& scene = unit.scenes.emplace_back();
  scene.index = static_cast<std::uint32_t>(unit.program.scenes.size());
  scene.scene = &unit.program.scenes.emplace_back();
  scene.scene->path = path;
  unit.scene_indices[path] = scene.index;
  unit.count_values(roots);
  scene.stage = &scene.all_classes.emplace_back(ClassSymbol{.name = "the stage", .is_stage = true});
  scene.stage->mappings.assign(roots.begin(), roots.end());
  scene.stage->scope = scene.global_scope();
  unit.add_class(*scene.stage, "stage");
  if (!roots.empty()) scene.stage->at = roots.back()->at;
  unit.derive(*scene.stage, *unit.builtin_class("node"));
  scene.scene->stage = scene.stage->id;
  return scene;
}

void note_defaults(FieldDefaults& defaults, const TypeInfo& type, const RecordSymbol& record) {
  // An event begins with fields that no author declares.
  const std::span<const Field> fields = std::span(type.fields).last(std::min(record.fields.size(), type.fields.size()));
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const ValueSymbol& field = *record.fields[i];
    if (field.has_initial()) defaults[{record.type, fields[i].offset}] = {field.constant, field.function};
  }
}

void compile_definitions(Unit& unit, SceneSymbols& scene) {
  for (const auto& record : scene.records) settle_record(unit, *record.second);
  for (const auto& event : scene.events) {
    settle_event(unit, *event.second);
    scene.scene->events[event.first] = event.second->event;
  }
  assemble_globals(unit, scene);
  assemble_buses(unit, scene);
  for (ClassSymbol& symbol : scene.all_classes) lay_out_class(unit, symbol);
  for (ClassSymbol& symbol : scene.all_classes) assemble_class(unit, symbol);
  for (FunctionSymbol& function : scene.all_functions) compile_function(unit, function);
  for (FunctionSymbol& function : scene.all_functions) check_override(unit, function);
  // Defaults that nothing uses are checked too.
  for (ValueSymbol& value : scene.all_values) compile_initial(unit, value);
  const Types& types = unit.program.types;
  for (const auto& [name, record] : scene.records)
    note_defaults(unit.program.field_defaults, types[record->type], *record);
  for (const auto& [name, event] : scene.events) note_defaults(scene.scene->event_defaults, types[event->type], *event);
}

void read_save_id(Unit& unit, Scene& scene, const DocNode& node) {
  constexpr std::size_t longest = 100;
  const std::string& id = scalar_of(unit, node, "a name").text;
  if (!scene.save_id.empty()) unit.report_twice("save_id", node.at, {});
  if (id.empty() || id.size() > longest ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    unit.fail(ErrorKind::bad_value, node.at,
              fmt::format("a save_id is 1 to {} small letters, digits, '-' and '_'", longest),
              "name yourself and the game, as in 'ada-moon-miner'");
  }
  scene.save_id = id;
}

std::optional<std::uint64_t> read_seed(Unit& unit, const DocNode& node) {
  const std::string& text = scalar_of(unit, node, "a whole number").text;
  if (const std::optional<std::uint64_t> seed = parse_whole_number(text)) return seed;
  unit.fail(ErrorKind::bad_value, node.at, fmt::format("a seed is a whole number from 0, not '{}'", text));
}

/// If it does not, an error has been reported, and the unit is half built.
template <typename Work>
bool comes_to_an_end(Unit& unit, SourceLocation at, Work work) {
  try {
    work();
    return true;
  } catch (const GivenUp&) {
    return false;
  } catch (const std::bad_alloc&) {
    unit.diagnostics.report({ErrorKind::program_limit, at, "there is not enough memory to load this game"});
    return false;
  }
}

void check_saved_names(Unit& unit, const DocNode* given) {
  // A scene that is not yet known may declare them.
  if (given == nullptr || !unit.computed_gotos.empty()) return;
  std::vector<std::string> names;
  for (const auto& [name, slot] : unit.kept) {
    if (slot.saved) names.push_back(name);
  }
  for (const auto& [key, value] : given->entries) {
    // The engine's own have a space in them.
    if (key->text.find(' ') != std::string::npos || std::ranges::find(names, key->text) != names.end()) continue;
    unit.report(ErrorKind::unknown_name, key->at, fmt::format("the game has no saved variable '{}'", key->text),
                did_you_mean(key->text, names));
  }
}

}  // namespace

Compiler::Compiler(Program& program, Sources& sources, Diagnostics& diagnostics, const std::vector<Native>* natives)
    : unit_(std::make_unique<Unit>(program, sources, diagnostics)), natives_(natives) {
  if (natives != nullptr) declare_natives(*unit_, *natives);
}

Compiler::~Compiler() = default;

Playable Compiler::compile_game(const std::filesystem::path& path, const std::vector<std::string>& overrides) {
  const GamePack::Confinement confinement(pack_);
  Playable playable{.overrides = overrides};
  const std::optional<std::filesystem::path> file = enter_pack(path, {});
  if (!file) return playable;
  if (is_replay(*file)) {
    comes_to_an_end(*unit_, {}, [&] { playable = compile_replay(*file, overrides); });
  } else {
    read_overrides(overrides);
    playable.scene = compile_scene(*file, {});
  }
  if (unit_->diagnostics.empty()) check_overrides_used();
  return playable;
}

std::uint32_t Compiler::compile_scene(const std::filesystem::path& path, SourceLocation named_at) {
  std::uint32_t index = 0;
  given_up_ = !comes_to_an_end(*unit_, named_at, [&] {
    index = add_scene(path, named_at);
    add_wanted_scenes();
    link();
  });
  return index;
}

std::uint32_t Compiler::compile_named_scene(std::string_view written, SourceLocation at) {
  const GamePack::Confinement confinement(pack_);
  const std::filesystem::path path = scene_file(unit_->documents.resolve(written, at));
  const std::optional<std::filesystem::path> file = unit_->scenes.empty() ? enter_pack(path, at) : path;
  return file ? compile_scene(*file, at) : 0;
}

std::optional<std::filesystem::path> Compiler::enter_pack(const std::filesystem::path& path, SourceLocation named_at) {
  try {
    if (!pack_) pack_ = open_pack_around(path);
  } catch (const BadPack& bad) {
    unit_->report(bad.past_limit ? ErrorKind::file_limit : ErrorKind::unreadable_file, named_at, bad.what());
    return std::nullopt;
  }
  return pack_ && pack_->is_named_by(path) ? pack_->first_scene() : scene_file(path);
}

const std::vector<ComputedGoto>& Compiler::computed_gotos() const { return unit_->computed_gotos; }

FunctionId Compiler::compile_result(const std::string& expression) {
  const GamePack::Confinement confinement(pack_);
  const DocNode& node = unit_->documents.literal("--print", expression);
  Scope scope = unit_->scenes.front().global_scope();
  scope.outlives_scenes = true;
  FunctionId function = 0;
  comes_to_an_end(*unit_, node.at, [&] {
    function = compile_printed(*unit_, scope, node);
    link();
  });
  return function;
}

void Compiler::read_overrides(const std::vector<std::string>& overrides) {
  for (const std::string& written : overrides) read_override(unit_->documents.literal("--set", written));
}

void Compiler::read_override(const DocNode& written) {
  const std::size_t equals = written.text.find('=');
  if (equals == std::string::npos) {
    unit_->report(ErrorKind::bad_value, written.at, "expected NAME=VALUE");
    return;
  }
  const std::string value = written.text.substr(equals + 1);
  // Only brackets and quotes are YAML here, so that `#f80` and `Level: 1` need no quotes of their own.
  const bool is_yaml = value.find_first_of("[{'\"") == 0;
  const DocNode& node = is_yaml ? unit_->documents.parse("--set", value) : unit_->documents.literal("--set", value);
  unit_->sources.set_taken_from(node.at.file, locate(written, equals + 1, unit_->sources));
  overrides_.push_back({written.text.substr(0, equals), locate(written, 0, unit_->sources), &node});
}

void Compiler::check_overrides_used() {
  for (const Override& given : overrides_) {
    if (given.used) continue;
    std::vector<std::string> names;
    for (const SceneSymbols& scene : unit_->scenes) append(names, member_names(*scene.stage));
    unit_->report(ErrorKind::unknown_name, given.name_at, fmt::format("there is no global '{}' to set", given.name),
                  did_you_mean(given.name, names));
  }
}

std::uint32_t Compiler::add_scene(const std::filesystem::path& path, SourceLocation named_at) {
  Unit& unit = *unit_;
  const std::filesystem::path identity = file_identity(path);
  // A link to a known scene is not read, but a pack needs that name too.
  ReadLog::note(path);
  if (const auto known = unit.scene_indices.find(identity); known != unit.scene_indices.end()) return known->second;

  const std::vector<const DocNode*> roots = unit.documents.load_with_includes(path, named_at);
  for (const DocNode* root : roots) {
    check_file(unit, *root, root == roots.back(), key_names(scene_keys), "a scene");
  }
  SceneSymbols& scene = new_scene(unit, identity, roots);
  scene.stage->broken = roots.empty();
  scene.scene->scripts_digest = digest_scripts(roots);
  for (const DocNode* root : roots) {
    if (const DocNode* id = root->find("save_id")) attempt([&] { read_save_id(unit, *scene.scene, *id); });
  }
  read_window(unit, scene, roots);
  declare_assets(unit, scene, roots);
  declare_events_and_records(unit, scene, roots);
  declare_nodes(unit, scene, roots);
  for (ClassSymbol& symbol : scene.all_classes) declare_members(unit, symbol);
  declare_buses(unit, scene, roots);
  for (Override& given : overrides_) {
    ValueSymbol* global = find_var(*scene.stage, given.name);
    if (global == nullptr || global->is_id) continue;
    override_initial(unit, *global, *given.value);
    given.used = true;
  }
  compile_definitions(unit, scene);
  check_shows(unit, scene);
  return scene.index;
}

void Compiler::add_wanted_scenes() {
  while (!unit_->wanted_scenes.empty()) {
    for (const Unit::WantedScene& wanted : std::exchange(unit_->wanted_scenes, {})) add_scene(wanted.path, wanted.at);
  }
}

Playable Compiler::compile_replay(const std::filesystem::path& path, const std::vector<std::string>& overrides) {
  Unit& unit = *unit_;
  Playable playable;
  attempt([&] {
    const DocNode& root = unit.documents.load(path);
    if (root.is(DocNode::Kind::empty))
      unit.fail(ErrorKind::wrong_shape, root.at, "this file is empty", "start it with 'phame: 1'");
    if (!root.is(DocNode::Kind::mapping)) fail_shape(unit, root, "a replay, with the keys phame, scene and script");
    check_file(unit, root, true, key_names(replay_keys), "a replay");
    playable.replay_file = &root;
    if (const DocNode* seed = root.find("seed")) attempt([&] { playable.seed = read_seed(unit, *seed); });
    const auto required = [&](const char* key) -> const DocNode& {
      if (const DocNode* value = root.find(key)) return *value;
      unit.fail(ErrorKind::missing_key, root.at, fmt::format("a replay needs '{}'", key));
    };
    for (const DocNode* item : items_of(unit, root.find("set"), "a list of NAME=VALUE")) {
      playable.overrides.push_back(scalar_of(unit, *item, "NAME=VALUE").text);
      read_override(*item);
    }
    append(playable.overrides, overrides);
    read_overrides(overrides);
    const DocNode& scene = scalar_of(unit, required("scene"), "the path of a scene");
    playable.scene = compile_named_scene(scene.text, scene.at);

    if (given_up_ || unit.scenes.empty() || unit.scenes[playable.scene].stage->broken) return;
    unit.count_values(std::array{&root});
    const bool is_recorded = root.find("inputs") != nullptr || root.find("checkpoints") != nullptr;
    const bool has_steps = root.find("script") != nullptr || root.find("functions") != nullptr;
    // A recording holds all that the player had saved, whatever version of the game that was.
    if (!is_recorded) check_saved_names(unit, root.find("saved"));
    if (!is_recorded || has_steps) compile_replay_script(required("script"), playable);
  });
  return playable;
}

void Compiler::compile_replay_script(const DocNode& script, Playable& playable) {
  Unit& unit = *unit_;
  Scope scope = unit.scenes[playable.scene].global_scope();
  scope.outlives_scenes = true;
  const std::size_t errors = unit.diagnostics.size();
  const std::size_t first_function = unit.facts.size();
  const auto compile_all = [&] {
    declare_replay_functions(unit, scope, playable.replay_file->find("functions"));
    for (const auto& function : unit.replay_functions) {
      for (ValueSymbol* parameter : function.second->parameters) compile_initial(unit, *parameter);
      compile_function(unit, *function.second);
    }
    playable.replay = compile_script(unit, scope, script);
  };
  compile_all();
  if (!unit.wanted_scenes.empty()) {
    // Its own gotos bring names that it may use, so it is read again with them in scope.
    unit.diagnostics.truncate(errors);
    unit.lasting_errors = std::min(unit.lasting_errors, errors);
    add_wanted_scenes();
    compile_all();
    unit.wanted_scenes.clear();
  }
  link();
  for (const CodeFacts& facts : std::span(unit.facts).subspan(first_function)) {
    const auto change = std::ranges::find(facts.causes, effect::changes, &CodeFacts::Cause::effect);
    if (change == facts.causes.end() || playable.unrecordable) continue;
    playable.unrecordable = {ErrorKind::side_effect, change->at,
                             fmt::format("a recording holds only input, but {} changes the game", change->what),
                             "give a global its first value with --set"};
  }
}

void Compiler::link() {
  link_maps(*unit_);
  for (const Unit::Patch& patch : std::exchange(unit_->patches, {}))
    unit_->program.code[patch.pc].x += patch.var->offset;
  check_picture_names(*unit_);
  check_effects(*unit_, std::exchange(first_unlinked_, static_cast<FunctionId>(unit_->facts.size())));
  extend_fused_code(unit_->program.code, unit_->program.fused_code);
}

bool is_replay(const std::filesystem::path& path) { return to_lower(path.stem().extension().string()) == ".replay"; }

}  // namespace phame
