#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "document/defused_yaml.hpp"
#include "document/yaml_text.hpp"

namespace phame {

/// The work of `defuse_traps`. It follows just enough of YAML's structure to know where each key and value starts, and
/// there compares what YAML would read with what an author would.
class TrapScanner {
 public:
  TrapScanner(std::string_view text, std::uint32_t file) : text_(text), file_(file), result_{std::string(text)} {}

  DefusedYaml scan(Diagnostics& diagnostics) &&;

 private:
  using StandIn = DefusedYaml::StandIn;

  struct Place {
    /// How many brackets are open.
    std::size_t depth = 0;
    /// No `key:` has come before it on this line or in this entry.
    bool may_be_key = false;

    [[nodiscard]] bool flow() const { return depth > 0; }
  };
  struct Trap {
    ErrorKind kind;
    std::string cause;
    /// Comes before "quote it" in the fix.
    std::string other_fix = {};
  };

  // Block style: block_traps.cpp. These start at `at_` and move it on.
  void scan_line();
  bool check_indentation();
  [[nodiscard]] std::string special_space_at(std::size_t at) const;
  bool check_spaces();
  void scan_line_rest(std::size_t indicator);
  void scan_block_value(std::size_t indicator);
  void finish_block_value(std::size_t start);
  [[nodiscard]] bool at_block_scalar() const;
  [[nodiscard]] std::size_t deeper_lines_end() const;
  void check_deeper_lines(std::size_t start);
  void report_missing_colon(std::size_t start);

  // Inside brackets: flow_traps.cpp. These return false when the brackets are never closed.
  bool scan_collection(std::size_t depth);
  bool scan_entry(Place place, bool mapping, std::size_t& open_text);
  bool skip_flow_space();
  [[nodiscard]] bool at_flow_color() const;
  void defuse_lone_key(std::size_t start, std::size_t end, std::size_t open_text);

  // One key or value: trap_scanner.cpp.
  void skip_anchor();
  bool scan_item(Place place);
  void check_after_closer(std::size_t start, Place place, std::size_t errors_before);
  void scan_plain(Place place);
  [[nodiscard]] std::optional<Trap> trap_at_start(Place place) const;
  [[nodiscard]] Trap trap_at_cut(std::size_t cut, Place place) const;
  [[nodiscard]] std::size_t meant_end(std::size_t from, Place place) const;
  void disguise(std::size_t start, std::size_t end, Place place);

  void report(ErrorKind kind, std::size_t at, std::string message, std::string fix = {});
  void report(const Trap& trap, std::size_t at, std::string_view value);
  void forget_errors_after(std::size_t count);
  void blank(std::size_t start, std::size_t end);
  void overwrite(std::size_t start, std::size_t end, StandIn stand_in = {});

  YamlText text_;
  std::uint32_t file_;
  DefusedYaml result_;
  std::vector<Diagnostic> errors_;
  std::set<std::string_view> anchors_;

  std::size_t at_ = 0;
  /// The column of the key or dash that the present value belongs to.
  int parent_ = -1;
  /// The last line ended with a key or a dash.
  bool value_due_ = true;
  bool given_up_ = false;
};

}  // namespace phame
