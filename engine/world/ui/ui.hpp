#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compile/program/bytecode.hpp"
#include "phame/input.hpp"
#include "text/line_editor.hpp"
#include "world/nodes/node_store.hpp"
#include "world/ui/hover_finder.hpp"

namespace phame {

class Archive;
class Hasher;
struct World;

/// Keeps rows and columns laid out, and knows which widget has the focus and the pointer. It works only in a tick in
/// which something that it relies on has changed.
class Ui {
 public:
  /// What the player is in the middle of.
  struct Gesture {
    /// The widget or scroll panel on which the pointer's button went down.
    NodeId grabbed = 0;
    /// How far below the top of a scroll bar's thumb that was.
    double grip = 0;
    /// The taken key that went down last and is still down, the widget that it pushes, and when it repeats.
    std::optional<InputId> key;
    NodeId pushed = 0;
    double repeats_at = 0;
    /// Clicks in quick succession on a text field, and when the last was.
    std::uint32_t clicks = 0;
    double clicked_at = 0;
  };
  /// Of the text field that has the focus.
  struct Editing {
    Selection selection;
    /// How far the text has moved left to keep the caret in sight.
    double shift = 0;
    /// The caret blinks from then on.
    double since = 0;
  };

  explicit Ui(World& world) : world_(world) {}

  /// For each row, column and widget that comes onto the stage.
  void add(NodeId node);
  [[nodiscard]] bool is_used() const { return !all_.empty(); }
  /// Whether a widget or scroll panel could be seen after the last tick.
  [[nodiscard]] bool is_shown() const { return is_shown_; }

  void unsettle() { is_unsettled_ = is_used(); }
  /// For a node that has got a child or a tween, or has left.
  void note_change(const NodeStore& nodes, NodeId node) {
    if (is_used() && (nodes.watched(node) & watch::layout) != 0) is_unsettled_ = true;
  }
  /// For a property that has got another value.
  void note_store(NodeId node, Bank bank, std::uint32_t offset, Slot before);
  [[nodiscard]] bool needs_settling(bool paused) const { return is_unsettled_ || (is_used() && paused != was_paused_); }
  /// Phase 6. It drops the nodes that have left the stage, so it must run before their ids are freed.
  void settle();
  /// Before the binds, so that they read the sizes that will be drawn.
  void stretch() {
    if (is_unsettled_) lay_out(false);
  }
  /// After the cameras have moved.
  void settle_hover();

  /// It and all above it are visible and enabled, and its clock runs.
  [[nodiscard]] bool works(NodeId node) const { return world_allows(node) && obstacle_of(node) == 0; }
  /// It and all above it are `enabled`.
  [[nodiscard]] bool is_enabled(NodeId node) const;
  /// The widget that keys go to, or 0.
  [[nodiscard]] NodeId focus() const { return focus_; }
  /// Moves it to one that works, or with 0 takes it away.
  void set_focus(NodeId node);
  /// Gives a text field the focus. If the keys were the game's, they are only lent to it.
  void click_into(NodeId field);
  [[nodiscard]] bool focus_is_lent() const { return focus_is_lent_; }
  /// To the menu that it came from, else to the game.
  void give_focus_back();
  /// The oldest button that is `capturing` and works, or 0.
  [[nodiscard]] NodeId capturer() const;
  /// Scrolls the panels around a node until it is seen.
  void reveal(NodeId node);

  /// The widget or scroll bar that the pointer is on, given the topmost node there; else 0.
  [[nodiscard]] NodeId control_at(NodeId under) const;
  void hover(NodeId control) { hovered_ = control; }
  [[nodiscard]] bool is_hovered(NodeId node) const {
    return node == hovered_ && (gesture_.grabbed == 0 || gesture_.grabbed == node) && works(node);
  }
  [[nodiscard]] bool is_pressed(NodeId node) const;
  /// The pointer, from a node's top left.
  [[nodiscard]] Vec2 pointer_in(NodeId node) const;

  [[nodiscard]] Gesture& gesture() { return gesture_; }
  [[nodiscard]] const Editing& editing() const { return editing_; }
  /// Of the text field that has the focus. It moves the text from `shift` as little as shows the caret.
  void select(Selection selection, double shift);
  [[nodiscard]] std::string selected(NodeId field) const;
  [[nodiscard]] bool shows_caret() const;
  /// In seconds, on the real clock.
  [[nodiscard]] double now() const;

  /// Whether the game should get, and so record, what a host feeds it. The clipboard is none of its business unless a
  /// text field has the focus, and then only as one line.
  [[nodiscard]] bool admit(InputEvent& event) const;

  void hash(Hasher& hasher) const;
  void describe(Archive& archive);

 private:
  [[nodiscard]] bool world_allows(NodeId node) const;
  /// The nearest of it and those above it that is hidden or disabled, or 0.
  [[nodiscard]] NodeId obstacle_of(NodeId node) const;
  [[nodiscard]] bool wants_focus(NodeId node) const;
  void note_focused(NodeId node);
  void move_focus(NodeId node);
  void settle_focus();
  /// Who stands in for a widget that is `focused` but does not work, in a menu that does and has not had the focus.
  [[nodiscard]] NodeId stand_in_for(NodeId node) const;
  /// Keeps a slider's within its range, and a text field's to one line.
  void settle_value(NodeId node);
  /// Watches all that is shown, and stretches it. Returns whether any of it changes with no store to say so.
  bool lay_out(bool moves);
  bool lay_out_within(NodeId node, bool moves);

  World& world_;
  /// Oldest first.
  std::vector<NodeId> all_;
  std::vector<NodeId> watched_;
  bool is_unsettled_ = false;
  bool was_paused_ = false;
  bool is_shown_ = false;
  NodeId focus_ = 0;
  /// Where the focus was before it went to another menu, and goes back to when that is closed.
  NodeId displaced_ = 0;
  /// The focus has moved in this tick, perhaps out of sight.
  bool focus_is_new_ = false;
  bool focus_is_lent_ = false;
  NodeId hovered_ = 0;
  HoverFinder hover_finder_;
  Gesture gesture_;
  Editing editing_;
};

}  // namespace phame
