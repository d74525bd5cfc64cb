#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "assets/assets.hpp"
#include "base/number_text.hpp"
#include "base/slot.hpp"
#include "base/sources.hpp"
#include "compile/program/bytecode.hpp"
#include "compile/program/shader_code.hpp"
#include "compile/program/stops.hpp"
#include "compile/program/types.hpp"
#include "schema/node_defaults.hpp"
#include "schema/window_settings.hpp"

namespace phame {

class HostLink;
struct Legend;
struct MapObjects;
struct Native;

/// An index into `Program::functions`. 0 is none.
using FunctionId = std::uint32_t;
using EventId = std::uint32_t;

/// A function, script, handler, bind or initial value.
struct Function {
  /// A local, and the instructions during which it holds a value.
  struct Local {
    Field field;
    std::uint32_t begin;
    std::uint32_t end;
  };

  std::uint32_t entry = 0;
  std::uint32_t end = 0;
  std::uint32_t frame_size = 0;
  /// As how many calls one counts.
  std::uint32_t weight = 1;
  /// For the chain of calls: "fire()", "the script of Boss".
  std::string name;
  std::vector<Local> locals;

  /// The class in whose code it is written; 0 for a replay's.
  ClassId written_in = 0;
  /// The type of register 1, if that is `self`.
  Type self = Type::nothing;
  /// It is started rather than called.
  bool is_coroutine = false;
  std::vector<Stop> stops;
};

/// Some slots of a node, or of the globals.
struct StoredPlace {
  Bank bank = Bank::var;
  std::uint32_t offset = 0;
  std::uint32_t width = 1;

  [[nodiscard]] bool covers(Bank other_bank, std::uint32_t slot) const {
    return bank == other_bank && slot >= offset && slot < offset + width;
  }
};

/// Works out an initial value that is not a constant. Its place holds `Tag::uninitialised` until then.
struct Initialiser {
  std::string name;
  SourceLocation at;
  StoredPlace place;
  FunctionId function = 0;
  /// A bit for each component of a property that a later key has set instead.
  std::uint8_t overridden = 0;
  /// Text with `${…}`: it becomes a bind.
  bool bound = false;
};

struct Bind {
  std::string name;
  SourceLocation at;
  StoredPlace place;
  FunctionId value = 0;
  /// Gives the node whose place it is; 0 for the node itself.
  FunctionId target = 0;
  Type target_type = Type::nothing;
  /// The place as it is written.
  std::string key = {};
};

struct Handler {
  EventId event;
  FunctionId function;
};

/// All that is needed to make and run a node, its base's part included.
struct NodeClass {
  struct Child {
    ClassId class_id;
    /// It is written in this node's prefab, rather than in one that holds this node.
    bool rooted_here;
  };

  /// The prefab's or built-in type's.
  std::string name;
  NodeKind kind = NodeKind::group;
  /// From `node` down to the class itself.
  std::vector<ClassId> lineage;
  /// Those of the lineage that are prefabs.
  std::vector<ClassId> prefabs;

  PropertyValues properties;
  std::vector<Field> vars;
  std::vector<Slot> initial_vars;
  /// The vars that hold its `id`s, and `root`.
  std::vector<Field> ids;
  /// The var that holds `root`, in a node written inside a prefab.
  std::optional<std::uint32_t> root_var;
  /// Where its `id` is kept: a var of `root`, or a global.
  std::optional<StoredPlace> id;

  std::vector<Initialiser> initialisers;
  std::vector<Bind> binds;
  std::vector<FunctionId> scripts;
  std::vector<Handler> handlers;
  std::vector<FunctionId> draws;
  std::vector<FunctionId> methods;
  std::vector<Child> children;
  /// Of a tilemap. It may be null.
  std::shared_ptr<const Legend> legend;
  std::vector<Child> filters;

  /// Its `glsl`: an index into `Program::shaders` + 1, or 0.
  std::uint32_t shader = 0;
  /// The offset of `uniforms` in its vars.
  std::uint32_t uniforms_var = 0;
  /// The same for `body`, and where that is written.
  std::optional<std::uint32_t> body_var;
  SourceLocation body_at;
  SourceLocation at;
};

struct Event {
  std::string name;
  Type type;
  /// It comes from input and reaches all nodes.
  bool broadcast = false;
};

/// An `until`, whose waiters are tested together.
struct UntilSite {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// Registers below this are the waiter's locals.
  Reg first_temporary = 0;
  bool has_self = false;
};

/// The default of a record's field: a constant, else a function's result.
struct FieldDefault {
  std::vector<Slot> initial;
  FunctionId function = 0;
};

/// By the record and the field's offset.
using FieldDefaults = std::map<std::pair<Type, std::uint32_t>, FieldDefault>;

/// A function of the host's.
struct NativeFunction {
  std::string name;
  const Native* native;
  std::vector<Type> parameters;
  Type result;
};

struct AssetId {
  Type type = Type::error;
  /// As a slot holds it.
  std::uint32_t number = 0;
};

struct Scene {
  struct Global {
    Field field;
    bool kept = false;
    /// Its initial value is a constant, else a function's result. An id has neither.
    std::vector<Slot> initial = {};
    FunctionId function = 0;
    /// It is `kept` too.
    bool saved = false;
    /// The host has given its initial value.
    bool overridden = false;

    [[nodiscard]] bool is_id() const { return initial.empty() && function == 0; }
  };
  struct Action {
    EventId event;
    std::vector<std::uint32_t> buttons;
  };

  std::filesystem::path path;
  /// Empty if it gives none.
  std::string save_id;
  /// Changes with its scripts, and not with its art.
  std::uint64_t scripts_digest = 0;
  WindowSettings window;
  ClassId stage = 0;
  /// Vars, kept vars and ids.
  std::vector<Global> globals;
  /// By the action's index in the program.
  std::map<std::uint32_t, Action> actions;
  /// For names that are put together while the game runs.
  std::map<std::string, ClassId, std::less<>> prefabs;
  std::map<std::string, EventId, std::less<>> events;
  std::map<std::string, AssetId, std::less<>> assets;
  /// Scenes share the type of an event, but not its defaults.
  FieldDefaults event_defaults;
  /// The offsets of the globals that hold their volumes.
  std::map<std::string, std::uint32_t, std::less<>> buses;
  /// By the number of each Tiled map that it names.
  std::map<std::uint32_t, std::shared_ptr<const MapObjects>> map_objects;
};

/// A checked game: the scene that is played, those that it can go to, and its replay. It only ever grows.
struct Program {
  /// Where an instruction came from.
  struct Origin {
    SourceLocation at;
    FunctionId function;
  };

  Types types;
  std::vector<Instruction> code;
  /// The same, as the interpreter runs it: see fused_code.hpp.
  std::vector<Instruction> fused_code;
  std::vector<Origin> origins;
  std::vector<Slot> constants;
  std::deque<std::string> texts{""};
  std::vector<NumberFormat> formats;
  std::vector<Function> functions{1};
  std::deque<NodeClass> classes{1};
  std::vector<Event> events;
  std::vector<std::string> actions;
  std::vector<UntilSite> until_sites;
  std::deque<ShaderCode> shaders;
  std::vector<Holding> holdings{1};
  FieldDefaults field_defaults;
  Assets assets;
  /// For each of its `meshes`.
  std::vector<std::uint64_t> mesh_digests;
  /// For each type of asset, the name or path by which each was first loaded.
  std::map<Type, std::vector<std::string>> asset_names;
  std::map<std::pair<Type, std::filesystem::path>, AssetId> asset_files;
  std::deque<Scene> scenes;
  std::uint32_t global_slots = 0;
  /// Its vars are the `voice_var`s. No author can name it.
  ClassId voice_class = 0;
  std::vector<NativeFunction> natives;
  /// Null where a program is only checked.
  HostLink* host = nullptr;
  bool host_listens = false;
  /// Given this before it is compiled, each step puts its number there when it runs.
  std::unordered_set<std::uint32_t>* steps_run = nullptr;
  /// Those numbers.
  std::map<SourceLocation, std::uint32_t> steps;
  /// Whether any code hears `pointer_enter` or `pointer_leave`.
  bool hears_hover = false;
  bool takes_screenshots = false;
  bool has_bodies = false;

  [[nodiscard]] bool derives(ClassId class_id, ClassId base) const {
    const std::vector<ClassId>& lineage = classes[class_id].lineage;
    const std::size_t depth = classes[base].lineage.size() - 1;
    return depth < lineage.size() && lineage[depth] == base;
  }
  [[nodiscard]] const std::string& asset_name(Type type, std::uint32_t number) const {
    return asset_names.at(type)[number - 1];
  }
  [[nodiscard]] const Function& function_at(std::uint32_t pc) const { return functions[origins[pc].function]; }
};

}  // namespace phame
