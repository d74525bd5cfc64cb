#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "text/text_layout.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

/// The last layout of each text node. It compares what it is asked for with what it holds, so nobody need tell it of
/// changes.
class TextLayouts {
 public:
  const TextLayout& of(NodeId node, std::string_view text, const TextStyle& style, const Effort& effort) {
    Cached& cached = cached_[node];
    effort.add(text.size() / Effort::bytes_compared_in_step);
    if (cached.style != style || cached.text != text) {
      effort.add(text.size() * Effort::letter);
      make_room(cached, text.size());
      shaper_.lay_out(text, style, cached.layout);
      cached.text = text;
      cached.style = style;
    }
    return cached.layout;
  }

  void forget(NodeId node) {
    if (const auto removed = cached_.extract(node)) room_ -= removed.mapped().room;
  }

 private:
  struct Cached {
    std::string text;
    std::optional<TextStyle> style;
    TextLayout layout;
    /// The most bytes that it has held, for which it still has the memory.
    std::size_t room = 0;
  };

  void make_room(Cached& cached, std::size_t bytes) {
    constexpr std::size_t always_kept = 256;
    if (cached.room > always_kept + 2 * bytes) room_ -= std::exchange(cached, {}).room;
    if (bytes <= cached.room) return;
    check_limit(room_ + bytes - cached.room, limits::laid_out_bytes);
    room_ += bytes - std::exchange(cached.room, bytes);
  }

  TextShaper shaper_;
  /// Only looked up, never walked, so its order cannot reach the game.
  std::unordered_map<NodeId, Cached> cached_;
  std::size_t room_ = 0;
};

}  // namespace phame
