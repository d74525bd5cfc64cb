#pragma once

#include <cstdint>
#include <map>
#include <phame/box_list.hpp>
#include <sstream>
#include <string>

/// A renderer that needs no GL: each frame becomes an SVG document.
class SvgRenderer final : public phame::RendererPort {
 public:
  void show(const phame::Frame& frame) override;
  void forget() override { list_.forget(); }

  /// The last frame.
  [[nodiscard]] std::string document() const { return out_.str(); }
  /// For a pass to add elements to.
  [[nodiscard]] std::ostream& out() { return out_; }

 private:
  /// A sheet as it was when it was last encoded.
  struct Encoded {
    std::uint64_t version = 0;
    std::string base64;
  };

  void add_box(const phame::DrawnBox& box);
  void add_shape(const phame::DrawnBox& box);
  void add_picture(const phame::DrawnBox& box);
  /// The `url(…)` of an element, which is written the first time that a frame asks for it.
  std::string define(const std::string& tag, const std::string& attributes, const std::string& content);

  phame::BoxList list_;
  std::ostringstream out_;
  std::map<std::string, std::string> urls_;
  std::map<const phame::Sheet*, Encoded> sheets_;
  std::map<const phame::Sheet*, std::string> patterns_;
};
