#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "assets/asset_tally.hpp"
#include "base/diagnostics.hpp"
#include "compile/computed_goto.hpp"
#include "compile/declare/checking_cost.hpp"
#include "compile/declare/effects.hpp"
#include "compile/declare/symbols.hpp"
#include "compile/syntax/parser.hpp"
#include "document/documents.hpp"
#include "schema/limits.hpp"

namespace phame {

struct AssetKind;
struct BuiltinSignature;
struct TiledState;

/// What all parts of the compiler share while they build one program.
struct Unit {
  /// An instruction whose `x` still lacks the offset of a var.
  struct Patch {
    std::uint32_t pc;
    const ValueSymbol* var;
  };
  struct WantedScene {
    std::filesystem::path path;
    SourceLocation at;
  };
  /// A constant name of a frame or an animation.
  struct PictureName {
    Type type;
    std::string name;
    SourceLocation at;
  };
  struct KeptSlot {
    std::string shape;
    std::uint32_t offset;
    SourceLocation at;
    bool saved;
  };

  Unit(Program& target, Sources& all_sources, Diagnostics& errors);

  void report(ErrorKind kind, SourceLocation at, std::string message, std::string fix = {});
  /// Reports, and throws `Abandoned`.
  [[noreturn]] void fail(ErrorKind kind, SourceLocation at, std::string message, std::string fix = {});
  [[noreturn]] void fail_limit(const Limit& limit, SourceLocation at, std::string fix = {});
  /// For a limit on the whole game. Throws `GivenUp`.
  void give_up_past(const Limit& limit, std::uint64_t amount, SourceLocation at);
  void report_twice(std::string_view name, SourceLocation at, SourceLocation first, std::string fix = {});

  [[nodiscard]] Parser parser(const DocNode& scalar) { return {scalar, sources, diagnostics}; }

  /// Settles a record's fields first, if they are not yet known.
  const TypeInfo& info(Type type);
  std::uint32_t width(Type type) { return info(type).width; }
  [[nodiscard]] bool is(Type type, TypeInfo::Kind kind) const { return program.types.is(type, kind); }
  [[nodiscard]] std::string name(Type type) const { return program.types.name(type); }
  /// The class of a node type.
  [[nodiscard]] ClassSymbol& class_of(Type type) const { return *classes[program.types[type].class_id]; }

  std::uint32_t constant(Slot value);
  Slot text(std::string_view value);
  FunctionId add_function(std::string name);
  /// Counts what the files of a scene will cost to check.
  void count_values(std::span<const DocNode* const> roots);
  /// Gives a class its number and type; `type_name` is what messages and `print` call its nodes.
  void add_class(ClassSymbol& symbol, std::string type_name);
  /// Sets the base, and with it the kind and lineage.
  void derive(ClassSymbol& symbol, ClassSymbol& base);
  [[nodiscard]] ClassSymbol* builtin_class(std::string_view type_name);

  Program& program;
  Sources& sources;
  Diagnostics& diagnostics;
  Documents documents;
  CheckingCost cost{diagnostics};

  std::deque<SceneSymbols> scenes;
  /// By `file_identity`.
  std::map<std::filesystem::path, std::uint32_t> scene_indices;
  std::vector<WantedScene> wanted_scenes;
  std::vector<ComputedGoto> computed_gotos;
  SymbolMap<FunctionSymbol> replay_functions;
  /// By ClassId, and by FunctionId.
  std::vector<ClassSymbol*> classes{nullptr};
  std::vector<CodeFacts> facts{1};
  std::map<Type, RecordSymbol*> records;
  std::map<Type, EventId> events;
  std::map<std::string, KeptSlot> kept;
  /// One for each of the program's.
  std::vector<std::shared_ptr<const BuiltinSignature>> natives;
  std::vector<PictureName> picture_names;
  /// Null until a map needs it.
  std::shared_ptr<TiledState> tiled;
  std::vector<Patch> patches;
  /// Whether a scene has declared a 3D node.
  bool has_3d = false;
  /// The record of `body`, once a node has one.
  Type body_type = Type::error;
  int inference_depth = 0;
  AssetTally asset_tally;
  double tone_seconds = 0;
  /// By name and mapping, which scenes share when they include one file.
  std::map<std::pair<std::string, const DocNode*>, AssetId> mapped_assets;
  /// To tell may take reading the file.
  std::map<std::filesystem::path, const AssetKind*> asset_file_kinds;
  std::uint64_t bad_assets = 0;
  /// So many errors stay even if the code being tried is dropped: what it needed is compiled only once.
  std::size_t lasting_errors = 0;

 private:
  void add_voice_class();

  std::uint64_t written_nodes_ = 0;
  std::deque<ClassSymbol> builtin_classes_;
  std::unordered_map<std::uint64_t, std::uint32_t> constants_;
  std::unordered_map<std::string, std::uint32_t> texts_;
};

/// Runs `work`; false if it was abandoned.
template <typename Work>
bool attempt(Work work) {
  try {
    work();
    return true;
  } catch (const Abandoned&) {
    return false;
  }
}

/// Gives a variable a value until the end of the C++ scope.
template <typename T>
class Temporarily {
 public:
  Temporarily(T& variable, T value) : variable_(variable), old_(std::move(variable)) { variable = std::move(value); }
  ~Temporarily() { variable_ = std::move(old_); }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;

 private:
  T& variable_;
  T old_;
};

}  // namespace phame
