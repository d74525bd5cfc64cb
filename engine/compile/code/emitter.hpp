#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/sources.hpp"
#include "compile/declare/checking_cost.hpp"
#include "compile/program/bytecode.hpp"

namespace phame {

struct Label {
  std::uint32_t id;
};

/// Collects one function's instructions, and hands out its registers as a stack.
class CodeEmitter {
 public:
  explicit CodeEmitter(CheckingCost& cost) : cost_(&cost) {}

  /// Where the next instructions come from.
  SourceLocation here;
  /// While set, `release` does nothing, so that every operand stays readable.
  bool keeps_temporaries = false;

  std::uint32_t emit(Instruction instruction);
  /// Emits an instruction whose `y` is the distance to the label.
  void emit(Instruction instruction, Label target);
  Label label();
  void bind(Label label);
  /// A label that only later code jumps back to.
  Label mark_here();
  /// Says that the next instruction is not reached from the last.
  void end_flow() { reachable_ = false; }
  [[nodiscard]] bool reachable() const { return reachable_; }
  /// Makes the last instruction write to `to` instead of `from`, if that is all it does.
  bool redirect(Reg from, Reg to);

  Reg allocate(std::uint32_t width);
  [[nodiscard]] Reg top() const { return top_; }
  void release(Reg mark);
  /// Runs `compile`, and keeps every register that it used: its code runs while other code is under way.
  template <typename Compile>
  void apart(Compile compile) {
    const Reg outer = peak_;
    peak_ = top_;
    compile();
    top_ = peak_;
    peak_ = outer > peak_ ? outer : peak_;
  }
  [[nodiscard]] Reg frame_size() const { return peak_; }
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(code_.size()); }
  /// The instructions with their jumps filled in.
  const std::vector<Instruction>& finish();
  [[nodiscard]] const std::vector<SourceLocation>& locations() const { return locations_; }

 private:
  struct Target {
    std::uint32_t position = 0;
    bool reached = false;
  };
  struct Jump {
    std::uint32_t position;
    Label target;
  };

  CheckingCost* cost_;
  std::vector<Instruction> code_;
  std::vector<SourceLocation> locations_;
  std::vector<Target> targets_;
  std::vector<Jump> jumps_;
  std::optional<std::uint32_t> last_label_;
  bool reachable_ = true;
  Reg top_ = 1;
  Reg peak_ = 1;
  bool overflowed_ = false;
};

}  // namespace phame
