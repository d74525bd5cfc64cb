#include "debug/overlay.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/host_error.hpp"
#include "runtime/session.hpp"
#include "schema/buttons.hpp"
#include "text/built_in_font.hpp"

namespace phame {
namespace {

/// The panel is laid out for a window this high, and grows by whole halves with a higher one.
constexpr float usual_height = 720;
constexpr float font_pixels = 15;
constexpr float largest_scale = 3;
/// More would stall a frame.
constexpr std::size_t most_children = 1000;
constexpr std::size_t most_hitboxes = 10'000;

void show_text(const std::string& text) { ImGui::TextUnformatted(text.data(), text.data() + text.size()); }

void show_row(std::initializer_list<const std::string*> cells) {
  for (const std::string* cell : cells) {
    ImGui::TableNextColumn();
    show_text(*cell);
  }
}

void show_time(std::uint64_t tick, TimeControls& time) {
  if (ImGui::Button(time.paused ? "Play" : "Pause", {ImGui::GetFontSize() * 4, 0})) time.paused = !time.paused;
  ImGui::SameLine();
  ImGui::BeginDisabled(!time.can_rewind);
  if (ImGui::Button("Back")) time.step_back(tick);
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (ImGui::Button("Step")) time.step(tick);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  int doublings = static_cast<int>(std::log2(time.speed));
  if (ImGui::SliderInt("##speed", &doublings, -4, 3, fmt::format("speed {}×", time.speed).c_str()))
    time.speed = std::exp2(doublings);

  const std::uint64_t first = 0;
  std::uint64_t shown = time.goal.value_or(tick);
  ImGui::SetNextItemWidth(-1);
  ImGui::BeginDisabled(!time.can_rewind);
  const std::string label = fmt::format("tick {} of {}", tick, time.furthest);
  // The label is a format, from which ImGui would otherwise read the value back.
  if (ImGui::SliderScalar("##tick", ImGuiDataType_U64, &shown, &first, &time.furthest, label.c_str(),
                          ImGuiSliderFlags_NoRoundToFormat)) {
    time.go_to(shown);
  }
  ImGui::EndDisabled();
}

void show_waits(const Inspector& inspector) {
  const std::vector<Inspector::Waiter> waiters = inspector.waiters();
  constexpr ImGuiTableFlags flags =
      ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingFixedFit;
  if (!ImGui::BeginTable("waits", 4, flags)) return;
  for (const char* head : {"Owner", "Waits for", "Place", "Step"}) ImGui::TableSetupColumn(head);
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableHeadersRow();
  ImGuiListClipper rows;
  for (rows.Begin(static_cast<int>(waiters.size())); rows.Step();) {
    for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
      const Inspector::Wait wait = inspector.wait_of(waiters[i]);
      show_row({&wait.owner, &wait.waits_for, &wait.place, &wait.line});
    }
  }
  ImGui::EndTable();
}

void show_message(const std::string& message) {
  const ImVec2 room = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, room.y}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({room.x, 0}, {room.x, room.y / 2});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(96, 0, 16, 255));
  ImGui::Begin("message", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PushTextWrapPos(room.x - ImGui::GetFontSize() * 2);
  // The carets under source lines hold only where all letters are as wide.
  for (std::size_t begin = 0, end = 0; begin < message.size(); begin = end + 1) {
    end = std::min(message.find('\n', begin), message.size());
    const std::string line = message.substr(begin, end - begin);
    if (line.find_first_not_of(" \t|^") != std::string::npos) show_text(line);
  }
  ImGui::PopTextWrapPos();
  ImGui::End();
  ImGui::PopStyleColor();
}

/// At the size that it is shown at, which changes only with the window's height.
void fit_font(float scale) {
  ImGuiIO& io = ImGui::GetIO();
  if (!io.Fonts->ConfigData.empty() && io.Fonts->ConfigData[0].SizePixels == font_pixels * scale) return;
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2026, 0};
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  io.Fonts->Clear();
  io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(built_in_font().data()),
                                 static_cast<int>(built_in_font().size()), font_pixels * scale, &config, ranges.data());
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  ImGui::GetStyle() = {};
  ImGui::GetStyle().ScaleAllSizes(scale);
}

}  // namespace

Overlay::Overlay() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  if (!ImGui_ImplOpenGL3_Init("#version 330 core")) throw HostError("cannot draw the debug overlay");
}

Overlay::~Overlay() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Overlay::take_input(PlayerActions& actions, const Viewport& viewport) {
  constexpr InputId mouse_left = *find_button("mouse_left");
  ImGuiIO& io = ImGui::GetIO();
  for (const InputEvent& event : actions.input) {
    if (event.kind == InputEvent::Kind::pointer_move) {
      const glm::vec2 pixels = Vec2(viewport.to_drawable(event.pointer));
      pending_.push_back({pixels, is_down_});
    } else if (event.kind == InputEvent::Kind::wheel) {
      io.MouseWheel -= static_cast<float>(event.pointer.y);
    } else if (event.input == mouse_left) {
      is_down_ = event.kind == InputEvent::Kind::down;
      pending_.push_back({pending_.empty() ? glm::vec2(io.MousePos.x, io.MousePos.y) : pending_.back().at, is_down_});
    }
  }
  const auto is_ours = [](const InputEvent& event) {
    return event.kind == InputEvent::Kind::wheel ||
           (event.kind == InputEvent::Kind::down && button_name(event.input).starts_with("mouse_"));
  };
  if (io.WantCaptureMouse) std::erase_if(actions.input, is_ours);
}

void Overlay::draw(const Game& game, TimeControls& time, const Costs& costs, const std::string& message,
                   Pixels drawable) {
  ImGuiIO& io = ImGui::GetIO();
  // ImGui sees the button once a frame, so a click within one frame is spread over several.
  while (!pending_.empty()) {
    const Mouse next = pending_.front();
    const bool has_moved = next.at != glm::vec2(io.MousePos.x, io.MousePos.y);
    pending_.pop_front();
    io.MousePos = {next.at.x, next.at.y};
    if (std::exchange(io.MouseDown[0], next.down) != next.down) break;
    if (has_moved && !pending_.empty() && pending_.front().down != next.down) break;
  }
  io.DisplaySize = {static_cast<float>(drawable.x), static_cast<float>(drawable.y)};
  fit_font(std::clamp(std::floor(2 * io.DisplaySize.y / usual_height) / 2, 1.F, largest_scale));
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  if (panel_open) {
    show_panel(game, time, costs);
    show_hitboxes(game.session().inspector(), game.viewport(drawable));
  }
  if (!message.empty()) show_message(message);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Overlay::show_panel(const Game& game, TimeControls& time, const Costs& costs) {
  const float em = ImGui::GetFontSize();
  ImGui::SetNextWindowPos({0, 0}, ImGuiCond_Once);
  ImGui::SetNextWindowSize({em * 26, std::min(em * 32, ImGui::GetIO().DisplaySize.y)}, ImGuiCond_Once);
  if (ImGui::Begin("Debug (F12)", &panel_open)) {
    show_time(game.tick(), time);
    frame_ms_[next_frame_] = static_cast<float>(costs.update_ms + costs.render_ms);
    next_frame_ = (next_frame_ + 1) % static_cast<int>(frame_ms_.size());
    const std::string figures = fmt::format("tick {:.2f} ms, drawing {:.2f} ms, {} draw calls", costs.update_ms,
                                            costs.render_ms, costs.draw_calls);
    ImGui::PlotLines("##frames", frame_ms_.data(), static_cast<int>(frame_ms_.size()), next_frame_, figures.c_str(), 0,
                     FLT_MAX, {ImGui::GetContentRegionAvail().x, em * 3});
    ImGui::Checkbox("Hitboxes", &hitboxes_);
    ImGui::BeginTabBar("views");
    if (ImGui::BeginTabItem("Nodes")) {
      show_nodes(game.session().inspector());
      ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("Coroutines")) {
      show_waits(game.session().inspector());
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void Overlay::show_nodes(const Inspector& inspector) {
  ImGui::BeginChild("tree", {ImGui::GetContentRegionAvail().x * 0.45F, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::SetNextItemOpen(true, ImGuiCond_Once);
  show_tree(inspector, inspector.stage());
  ImGui::EndChild();
  ImGui::SameLine();
  const Inspector::Node node = chosen_ ? inspector.with_serial(*chosen_) : inspector.stage();
  if (node == 0) return ImGui::TextDisabled("It is not on the stage.");
  constexpr ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY;
  if (!ImGui::BeginTable("values", 2, flags)) return;
  for (const Inspector::Value& value : inspector.values(node)) show_row({&value.name, &value.text});
  ImGui::EndTable();
}

void Overlay::show_tree(const Inspector& inspector, Inspector::Node node) {
  const std::vector<Inspector::Node> children = inspector.children(node);
  const std::uint64_t serial = inspector.serial(node);
  const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_OpenOnArrow | (children.empty() ? ImGuiTreeNodeFlags_Leaf : 0) |
                                   (chosen_ == serial ? ImGuiTreeNodeFlags_Selected : 0);
  const bool is_open = ImGui::TreeNodeEx(std::to_string(serial).c_str(), flags, "%s", inspector.label(node).c_str());
  if (ImGui::IsItemClicked()) chosen_ = serial;
  if (!is_open) return;
  const std::size_t shown = std::min(children.size(), most_children);
  for (std::size_t i = 0; i < shown; ++i) show_tree(inspector, children[i]);
  if (shown < children.size()) show_text(fmt::format("and {} more", children.size() - shown));
  ImGui::TreePop();
}

void Overlay::show_hitboxes(const Inspector& inspector, const Viewport& viewport) const {
  const auto outline = [&](Inspector::Node node, ImU32 color) {
    std::vector<ImVec2> points;
    for (const Vec2 corner : inspector.hitbox(node)) {
      const glm::vec2 pixel = Vec2(viewport.to_drawable(corner));
      points.emplace_back(pixel.x, pixel.y);
    }
    ImGui::GetBackgroundDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), color,
                                                ImDrawFlags_Closed, 2);
  };
  if (hitboxes_) {
    const std::vector<Inspector::Node> nodes = inspector.overlapping_nodes();
    for (std::size_t i = 0; i < std::min(nodes.size(), most_hitboxes); ++i) outline(nodes[i], IM_COL32(0, 255, 0, 255));
  }
  if (const Inspector::Node node = chosen_ ? inspector.with_serial(*chosen_) : 0)
    outline(node, IM_COL32(255, 255, 0, 255));
}

}  // namespace phame
