#include "imgui_layer/window/gui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/theme/fonts.hpp"
#include "imgui_layer/theme/style.hpp"
#include "imgui_layer/widgets/landmarks.hpp"

namespace hopscope::ui {
namespace {

// A click opens a popup in one frame, which measures itself in the second and is shown in the third.
constexpr int settling_frames = 3;
constexpr double shortest_frame = 1e-5;
constexpr float smallest_screen_side = 360;

std::optional<double> widgets_delay;

// A projector's picture is as large on the wall whatever its pixels. The steps keep a window that is being
// resized from building its fonts in every frame.
float scale_for_a_room(ImVec2 window) {
  const ImVec2 at_scale_one{1024, 720};
  return std::floor(std::min(window.x / at_scale_one.x, window.y / at_scale_one.y) * 8) / 8;
}

}  // namespace

void want_frame_in(double seconds) { widgets_delay = std::min(seconds, widgets_delay.value_or(seconds)); }

Gui::Gui(Renderer& renderer) : renderer_(renderer), chessmen_(renderer) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset | ImGuiBackendFlags_HasMouseCursors;
  compat::prepare_context();
  set_appearance({});
  unsettle();
}

Gui::~Gui() { ImGui::DestroyContext(); }

// On a touch screen no zoom makes targets smaller than a finger, or leaves less room than a small phone has.
float Gui::zoom(float display_scale, bool touch) const {
  if (!touch) return appearance().zoom;
  const float most = std::min(size_.x, size_.y) / (smallest_screen_side * display_scale);
  return std::max(1.0F, std::min(appearance().zoom, most));
}

void Gui::refresh_theme(float display_scale) {
  const Shade shade = appearance().shade;
  const bool touch = Host::current().is_touch();
  if (appearance().for_a_room) display_scale = std::max(display_scale, scale_for_a_room(size_));
  const float scale = display_scale * zoom(display_scale, touch);
  if (shade == shade_ && scale == scale_ && touch == touch_) return;
  adopt_theme(shade, scale, touch);
  ImGui::GetStyle() = themed_style();
  ImGui::GetIO().MouseDragThreshold = px(touch ? size::finger_drag_threshold : size::drag_threshold);
  ImGui::GetIO().MouseDoubleClickMaxDist = px(touch ? size::row : size::drag_threshold);
  if (scale != scale_) {
    load_fonts();
    renderer_.reload_fonts();
  }
  shade_ = shade;
  scale_ = scale;
  touch_ = touch;
  unsettle();
}

FrameInput Gui::feed_input() {
  // The arrows belong to the board and the panels, except while a menu or a dialog is open.
  ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
  flags &= ~ImGuiConfigFlags_NavEnableKeyboard;
  if (popup_open()) flags |= ImGuiConfigFlags_NavEnableKeyboard;

  FrameInput input = input_.next_frame(now_);
  if (input.pointer && fingers().long_press) unsettle();  // A long press begins with no event.
  if (offer_key(input.key, std::exchange(input.text, {}), input.rewritten)) input.key.reset();
  compat::feed(input);
  return input;
}

void Gui::build_frame(Client& client, ImVec2 size, double now) {
  if (!input_.empty() || size.x != size_.x || size.y != size_.y) unsettle();
  frames_to_settle_ = std::max(0, frames_to_settle_ - 1);
  ImGui::GetIO().DisplaySize = size_ = size;
  ImGui::GetIO().DeltaTime = static_cast<float>(std::max(now - now_, shortest_frame));
  now_ = now;
  widgets_delay.reset();
  forget_landmarks();
  chessmen_.begin_frame();
  const FrameInput input = feed_input();
  const Appearance before = appearance();
  const int popups_before = GImGui->OpenPopupStack.Size;

  ImGui::NewFrame();
  {
    const UseFont body(Font::Body);
    client.draw({.now = now,
                 .size = size,
                 .dropped_files = input.dropped,
                 .opened_link = input.link,
                 .typed_move = input.move});
  }
  ImGui::Render();

  // A shortcut may be about to give a field the keyboard, and the keys that follow it are then the field's.
  const KeyFate fate = key_fate();
  if (fate.switched) input_.pause(settling_frames - 1);
  if (fate.passed_on) input_.put_back(*fate.passed_on);

  if (appearance() != before || GImGui->OpenPopupStack.Size != popups_before) unsettle();
}

void Gui::unsettle() { frames_to_settle_ = settling_frames; }

std::optional<double> Gui::next_frame(const Client& client) const {
  // A held button may be scrolling or repeating, and a dialog's backdrop fades in.
  const bool fading = GImGui->DimBgRatio > 0 && GImGui->DimBgRatio < 1;
  if (settling() || fading || ImGui::IsAnyMouseDown()) return now_;
  std::optional<double> wanted = client.next_frame();
  if (const auto due = input_.next_due()) wanted = std::min(*due, wanted.value_or(*due));
  if (!widgets_delay) return wanted;
  return std::min(now_ + *widgets_delay, wanted.value_or(now_ + *widgets_delay));
}

}  // namespace hopscope::ui
