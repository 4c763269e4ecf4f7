#include "imgui_layer/browser/browser_window.hpp"

#include <cmath>
#include <stdexcept>

#include <emscripten/html5_webgl.h>

#include "imgui_layer/platform/compat.hpp"

namespace hopscope::ui {
namespace {

// More than any tap or key needs. What is left over waits for the next frame.
constexpr int most_frames_to_catch_up = 10;

BrowserWindow& browser_window() { return static_cast<BrowserWindow&>(Host::current()); }

// The page has made it already, with the attributes that it wants.
void open_context() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  const auto context = emscripten_webgl_create_context("#window", &attributes);
  if (context == 0) throw std::runtime_error("the browser gave no WebGL 2 context");
  emscripten_webgl_make_context_current(context);
}

std::string css_cursor() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_ResizeAll: return "move";
    case ImGuiMouseCursor_Hand: return "pointer";
    default: return "default";
  }
}

}  // namespace

BrowserWindow::BrowserWindow(Page& page) : page_(page) {
  open_context();
  GlRenderer::start();
  compat::set_clipboard([] { return browser_window().clipboard_.c_str(); },
                        [](const char* text) { browser_window().page_.call("copy", std::string(text)); });
}

void BrowserWindow::paste(std::string text) {
  clipboard_ = std::move(text);
  push(KeyPress{.key = Key::V, .mods = with_ctrl});
}

bool BrowserWindow::ask_to_paste() {
  page_.call("askToPaste");
  return true;
}

void BrowserWindow::upload(const std::vector<std::string>& extensions,
                           const std::function<void(std::string)>& chosen) {
  uploaded_ = chosen;
  page_.call("upload", emscripten::val::array(extensions));
}

void BrowserWindow::finish_upload(std::string path) {
  if (uploaded_) std::exchange(uploaded_, nullptr)(std::move(path));
  wake();
}

void BrowserWindow::build_frame(Client& client, double now) {
  if (woken_.exchange(false)) gui_.unsettle();
  gui_.refresh_theme(screen_.ratio);
  if (has_context_) GlRenderer::begin_frame();
  field_.reset();
  gui_.build_frame(client, {screen_.width, screen_.height}, now);
}

void BrowserWindow::tell_page() const {
  page_.call("setCursor", css_cursor());
  page_.call("setPopupOpen", popup_open());
  page_.call("showKeyboard", field_ && typing() ? emscripten::val(*field_) : emscripten::val::null());
}

double BrowserWindow::draw_frame(Client& client, double now) {
  build_frame(client, now);
  if (has_context_) GlRenderer::draw();
  tell_page();
  return gui_.next_frame(client).value_or(HUGE_VAL);
}

void BrowserWindow::catch_up(Client& client, double now) {
  for (int frames = 0; frames < most_frames_to_catch_up && gui_.settling(); ++frames)
    build_frame(client, now);
  tell_page();
  wake();
}

void BrowserWindow::lose_context() {
  if (std::exchange(has_context_, false)) GlRenderer::stop();
}

void BrowserWindow::restore_context() {
  if (!std::exchange(has_context_, true)) renderer_.restart();
  wake();
}

void BrowserWindow::wake() {
  if (!woken_.exchange(true)) page_.post([this] { page_.call("wake"); });
}

void BrowserWindow::keep_awake(bool on) {
  // A projector must not go dark during a long explanation.
  on = on || wants_full_screen_;
  if (std::exchange(awake_, on) != on) page_.call("keepAwake", on);
}

void BrowserWindow::set_full_screen(bool on) {
  wants_full_screen_ = on;
  page_.call("setFullScreen", on);
}

std::optional<std::string> BrowserWindow::site_address() const {
  return page_.call<std::string>("siteAddress");
}

}  // namespace hopscope::ui
