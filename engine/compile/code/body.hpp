#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compile/code/emitter.hpp"
#include "compile/declare/unit.hpp"

namespace phame {

/// The result of an expression: a constant, or registers.
struct Value {
  Type type = Type::error;
  Reg reg = 0;
  std::vector<Slot> constant = {};
  SourceLocation at = {};
  /// Nothing else reads its registers.
  bool temporary = false;
  /// It was read from a place that still holds it, so a list in it must be shared before it is kept.
  bool borrowed = false;
  /// Text with `${…}`, which may name a colour or the like while the game runs.
  bool spliced = false;
  /// What `tile_at` gave, so text that it is compared with must name a tile.
  bool is_tile = false;

  [[nodiscard]] bool is_constant() const { return !constant.empty(); }
  [[nodiscard]] bool failed() const { return type == Type::error; }
};

struct Local {
  std::string name;
  SourceLocation at;
  Type type;
  Reg reg;
  bool read_only = false;
  bool parameter = false;
  std::uint32_t begin = 0;
  /// What a stored state calls it, if not by its name.
  std::string key = {};

  [[nodiscard]] Holding held() const { return {{key.empty() ? name : key, type, reg}}; }
};

/// Something that a `break`, `continue` or `return` has to get out of.
struct Enclosure {
  enum class Kind : std::uint8_t { block, loop, branch, defer };

  Kind kind;
  std::size_t first_local = 0;
  /// A block's: how many defers have been reached, and the registers that its steps must leave alone.
  int defers = 0;
  Reg floor = 0;
  Label on_break = {};
  Label on_continue = {};
  /// The body's, when it was opened.
  std::uint32_t holding = 0;
};

/// The operands of an `expect`, to show if it fails.
struct Witnesses {
  static constexpr std::size_t most = 8;
  struct Operand {
    std::string_view source;
    Value value;
  };

  /// `most` registers, each true once its operand has been evaluated.
  Reg flags;
  std::vector<Operand> operands;
};

/// One function being compiled. The files of this folder check a piece of syntax and emit its code in one go.
struct Body {
  /// How `return` ends it.
  enum class Kind : std::uint8_t { function, coroutine, procedure };

  /// Register 1 is `self` in a node's code, and the owner in every script and handler.
  Body(Unit& owner, const Scope& where, Kind ending, const Rules& allowed);
  /// Starts another function that sees this one's locals in the same registers.
  [[nodiscard]] Body sibling(Kind ending, const Rules& allowed) const;

  [[nodiscard]] bool has_self() const { return !scope.self->is_stage; }

  void open(Enclosure::Kind what, Label on_break = {}, Label on_continue = {});
  /// Ends the innermost enclosure's locals and frees its registers. It runs no defers.
  void close();
  /// Names registers for the rest of the innermost block.
  void declare(Local local);
  [[nodiscard]] const Local* find_local(std::string_view wanted) const;

  /// Notes that the stops in the rest of the innermost enclosure hold this too.
  void hold(Holding held);
  /// The key for something that the current step keeps to itself.
  [[nodiscard]] std::string key_in_step(std::string_view meaning) const { return std::string(meaning) + " of " + path; }
  /// Emits an instruction that waits or calls, after which the coroutine goes on with the next.
  Stop& emit_stop(Instruction instruction);
  /// The same for one that has been emitted, and goes on from here.
  Stop& note_stop(std::uint32_t at);

  /// Notes that the code here has effects, and reports those that its rules forbid.
  void has_effect(std::uint8_t effects, std::string_view what, SourceLocation at);
  void calls(FunctionId callee, SourceLocation at, bool whole);

  /// Emits an instruction whose `x` is counted from the start of a var.
  void emit_for(const ValueSymbol* var, Instruction instruction);
  /// Emits `return_value`, whose frame size is filled in at the end.
  void emit_return(Reg first, std::uint32_t width);
  /// Moves the code into the program.
  void finish(FunctionId id);

  Unit& unit;
  /// For the chain of calls.
  std::string name;
  Scope scope;
  Kind kind;
  Rules rules;
  CodeEmitter code{unit.cost};
  std::vector<Local> locals;
  std::vector<Enclosure> enclosures;
  CodeFacts facts;
  /// A function's result so far, and whether its signature states it.
  std::optional<Type> result;
  bool result_stated = false;
  /// Locals below this belong to code that a condition may not change.
  Reg first_own_register = 0;
  /// The call that is the whole of the statement being compiled.
  const Expr* whole_call = nullptr;
  Witnesses* witnesses = nullptr;
  /// In a replay: the code is being compiled for one scene of several.
  bool for_one_scene = false;
  /// The code is compiled to see whether it can be, and its errors are dropped, so they need no fix.
  bool is_trial = false;
  /// Their `begin` and `end` count from the function's start.
  std::vector<UntilSite> until_sites;
  /// The step being compiled, and what a `Stop` in it would say of it.
  const DocNode* step = nullptr;
  std::string path;
  std::uint32_t holding = 0;
  std::optional<std::uint32_t> branch;

 private:
  /// The first free register when each enclosure was opened.
  std::vector<Reg> opened_at_;
  std::vector<Function::Local> ended_locals_;
  std::vector<Unit::Patch> patches_;
  std::vector<Stop> stops_;
};

}  // namespace phame
