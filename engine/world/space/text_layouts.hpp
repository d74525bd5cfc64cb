#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "text/text_layout.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

/// The last layout of each text node. It compares what it is asked for with what it holds, so nobody need tell it of
/// changes.
class TextLayouts {
 public:
  const TextLayout& of(NodeId node, std::string_view text, const TextStyle& style) {
    Cached& cached = cached_[node];
    if (cached.style != style || cached.text != text) {
      shaper_.lay_out(text, style, cached.layout);
      cached.text = text;
      cached.style = style;
    }
    return cached.layout;
  }

  void forget(NodeId node) { cached_.erase(node); }

 private:
  struct Cached {
    std::string text;
    std::optional<TextStyle> style;
    TextLayout layout;
  };

  TextShaper shaper_;
  /// Only looked up, never walked, so its order cannot reach the game.
  std::unordered_map<NodeId, Cached> cached_;
};

}  // namespace phame
