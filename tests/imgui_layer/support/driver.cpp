#include "tests/imgui_layer/support/driver.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include <glad/gl.h>

#include "imgui_layer/platform/compat.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {
namespace {

std::string* driver_clipboard = nullptr;

}  // namespace

Driver::Driver(ImVec2 size, float scale, Graphics graphics)
    : gui_(make_renderer(graphics)), size_(size), scale_(scale) {
  if (has_opengl()) GlRenderer::start();
  record_landmarks(true);
  compat::abort_on_misuse();
  driver_clipboard = &clipboard_;
  compat::set_clipboard([] { return driver_clipboard->c_str(); },
                        [](const char* text) { *driver_clipboard = text; });
}

Driver::~Driver() {
  record_landmarks(false);
  if (has_opengl()) GlRenderer::stop();
}

Renderer& Driver::make_renderer(Graphics graphics) {
  if (graphics == Graphics::OpenGl) return renderer_.emplace<GlRenderer>();
  return renderer_.emplace<CountingRenderer>();
}

void Driver::show(Client& client) {
  client_ = &client;
  gui_.unsettle();
  settle();
}

void Driver::draw_at(double time) {
  if (woken_.exchange(false)) gui_.unsettle();
  now_ = time;
  gui_.refresh_theme(scale_);
  if (has_opengl()) GlRenderer::begin_frame();
  gui_.build_frame(*client_, size_, now_);
  ++frames_drawn_;
}

void Driver::frame(double seconds_on) { draw_at(now_ + seconds_on); }

void Driver::settle() {
  frame();
  while (in_haste_ ? !gui_.input().empty() : gui_.settling()) frame();
}

void Driver::advance(double seconds) {
  const double end = now_ + seconds;
  while (now_ < end) {
    const std::optional<double> due = woken_ ? now_ : gui_.next_frame(*client_);
    if (!due || *due > end) break;
    draw_at(std::max(*due, now_ + frame_time));
  }
  now_ = std::max(now_, end);
}

void Driver::wait_until(const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) FAIL("waited in vain; " << screen_contents());
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    frame();
  }
}

void Driver::hover(const Target& target) {
  push(MouseMove{locate(target)});
  settle();
}

void Driver::push_click(MouseButton button) {
  push(ButtonChange{.button = button, .down = true});
  push(ButtonChange{.button = button, .down = false});
}

void Driver::click(const Target& target, MouseButton button, Mods mods) {
  // Two calls are two clicks, however little time the test lets pass between them.
  ImGui::GetIO().MouseClickedTime[static_cast<int>(button)] = -FLT_MAX;
  push(MouseMove{locate(target)});
  push(ModsChange{mods});
  push_click(button);
  push(ModsChange{});
  settle();
}

void Driver::double_click(const Target& target) {
  push(MouseMove{locate(target)});
  push_click(MouseButton::Left);
  push_click(MouseButton::Left);
  settle();
}

void Driver::drag(const Target& from, const Target& to) {
  push(MouseMove{locate(from)});
  push(ButtonChange{.down = true});
  push(MouseMove{locate(to)});
  push(ButtonChange{.down = false});
  settle();
}

void Driver::wheel(const Target& target, float steps, Mods mods) {
  push(MouseMove{locate(target)});
  push(ModsChange{mods});
  push(WheelTurn{{0, steps}});
  push(ModsChange{});
  settle();
}

void Driver::tap(const Target& target) {
  ImGui::GetIO().MouseClickedTime[ImGuiMouseButton_Left] = -FLT_MAX;
  const ImVec2 at = locate(target);
  push(Touch{.phase = Touch::Phase::Down, .at = at});
  push(Touch{.phase = Touch::Phase::Up, .at = at});
  settle();
}

void Driver::swipe(const Target& from, const Target& to, double seconds, double rest) {
  const ImVec2 start = locate(from);
  const ImVec2 end = locate(to);
  const int steps = std::max(1, static_cast<int>(seconds / frame_time));
  push(Touch{.phase = Touch::Phase::Down, .at = start});
  for (int step = 1; step <= steps; ++step) {
    frame();
    push(Touch{.phase = Touch::Phase::Move,
               .at = ImLerp(start, end, static_cast<float>(step) / static_cast<float>(steps))});
  }
  frame();
  advance(rest);
  push(Touch{.phase = Touch::Phase::Up, .at = end});
  settle();
}

void Driver::hold(const Target& target) {
  held_at_ = locate(target);
  push(Touch{.phase = Touch::Phase::Down, .at = held_at_});
  advance(2 * Gestures::long_press_time);
}

void Driver::lift() {
  push(Touch{.phase = Touch::Phase::Up, .at = held_at_});
  settle();
}

void Driver::pinch(const Target& target, float factor) {
  const ImVec2 centre = locate(target);
  const ImVec2 reach{20 * scale_, 0};
  for (const Touch::Phase phase : {Touch::Phase::Down, Touch::Phase::Move, Touch::Phase::Up}) {
    const ImVec2 offset = reach * (phase == Touch::Phase::Down ? 1 : factor);
    push(Touch{0, phase, centre - offset});
    push(Touch{1, phase, centre + offset});
    settle();
  }
}

void Driver::press(Key key, Mods mods) {
  push(KeyPress{.key = key, .mods = mods});
  settle();
}

void Driver::type(std::string_view text) {
  push(TypedText{std::string(text)});
  settle();
}

void Driver::drop(const std::string& path) {
  push(DroppedFiles{{path}});
  settle();
}

void Driver::resize(ImVec2 size) {
  size_ = size;
  settle();
}

void Driver::request_close() {
  if (client_->may_close()) close();
  gui_.unsettle();
  if (!closed_) settle();
}

Sighting Driver::shows(std::string_view text) const {
  const auto mentions = [text](const Landmark& mark) { return mark.name.find(text) != std::string::npos; };
  return {.seen = std::ranges::any_of(landmarks(), mentions), .account = screen_contents()};
}

Landmark Driver::find(std::string_view name) const {
  if (const Landmark* const found = find_landmark(name)) return *found;
  FAIL("nothing is called \"" << name << "\"; " << screen_contents());
  return {};
}

std::optional<Landmark> Driver::control_in(std::string_view area, std::string_view name) const {
  const Rect bounds = find(area).rect;
  for (const Landmark& mark : landmarks()) {
    if (mark.control && mark.name == name && bounds.Contains(mark.rect.GetCenter())) return mark;
  }
  return std::nullopt;
}

Image Driver::picture() const {
  REQUIRE(has_opengl());
  Result<Image> image = GlRenderer::capture();
  const GLenum error = glGetError();
  REQUIRE(error == GL_NO_ERROR);
  REQUIRE(image);
  return std::move(*image);
}

ImVec2 Driver::locate(const Target& target) const {
  return target.point ? *target.point : find(target.name).rect.GetCenter();
}

std::string Driver::screen_contents() const {
  std::string contents = "frame " + std::to_string(frames_drawn_) + " shows:";
  for (const Landmark& mark : landmarks())
    contents += (mark.control ? " [" + mark.name + "]" : " \"" + mark.name + "\"");
  return contents;
}

}  // namespace hopscope::ui
