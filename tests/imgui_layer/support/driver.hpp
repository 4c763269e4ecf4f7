// Runs a Client with no window: real fonts, theme and input queue, a clock that the test moves, and no
// OpenGL unless the test asks for it.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/window/gl_renderer.hpp"
#include "imgui_layer/window/gui.hpp"

namespace hopscope::ui {

// A point, or the middle of the landmark with that name.
struct Target {
  Target(ImVec2 where) : point(where) {}
  Target(float x, float y) : point(ImVec2{x, y}) {}
  Target(const char* landmark) : name(landmark) {}
  Target(std::string_view landmark) : name(landmark) {}
  Target(std::string landmark) : name(std::move(landmark)) {}

  std::optional<ImVec2> point;
  std::string name;
};

// True or false in a CHECK, which on failure prints everything that is on the screen.
struct Sighting {
  explicit operator bool() const { return seen; }
  friend std::ostream& operator<<(std::ostream& out, const Sighting& sighting) {
    return out << sighting.account;
  }

  bool seen = false;
  std::string account;
};

// Draws nothing, and counts what it is asked for.
struct CountingRenderer final : Renderer {
  Texture upload(const Image& /*image*/) override {
    ++textures_held;
    return Texture{++textures_made};
  }
  void release(Texture /*texture*/) override { --textures_held; }
  void reload_fonts() override {}
  std::optional<Texture> render(const Model& /*model*/, int /*width*/, int /*height*/) override {
    ++models_rendered;
    return Texture{};
  }

  int textures_held = 0;
  int models_rendered = 0;
  std::uint32_t textures_made = 0;
};

// `OpenGl` needs an `OpenGlDesktop` that outlives the driver.
enum class Graphics : std::uint8_t { None, OpenGl };

// Make the driver, then the client (which may keep the driver as its Host), then call `show`. Every action
// queues all its events at once, as the quickest hand would, and then draws until they have taken effect.
class Driver final : public Host {
 public:
  static constexpr double frame_time = 1.0 / 60;

  explicit Driver(ImVec2 size = {1600, 900}, float scale = 1, Graphics graphics = Graphics::None);
  ~Driver() override;

  void show(Client& client);

  void frame(double seconds_on = frame_time);
  // Draws until the queued input has taken effect.
  void settle();
  // In haste, an action ends as soon as its events are used up, with popups and layouts still unsettled.
  void set_haste(bool in_haste) { in_haste_ = in_haste; }
  // Moves the clock on, drawing just the frames that a real window would.
  void advance(double seconds);
  // Draws until `done`, letting other threads run. The test fails if that takes a minute of real time.
  void wait_until(const std::function<bool()>& done);

  void hover(const Target& target);
  void click(const Target& target, MouseButton button = MouseButton::Left, Mods mods = {});
  void double_click(const Target& target);
  void drag(const Target& from, const Target& to);
  void wheel(const Target& target, float steps, Mods mods = {});
  void tap(const Target& target);
  // A finger that moves at an even speed, and lifts while it moves unless it rests first.
  void swipe(const Target& from, const Target& to, double seconds = 0.1, double rest = 0);
  // A long press, which lasts until `lift`.
  void hold(const Target& target);
  void lift();
  // Two fingers on either side of the target, which end `factor` times as far apart.
  void pinch(const Target& target, float factor);
  void press(Key key, Mods mods = {});
  void type(std::string_view text);
  void drop(const std::string& path);
  void resize(ImVec2 size);
  // Takes effect from the next frame.
  void set_scale(float scale) { scale_ = scale; }
  // As the window's close button does.
  void request_close();
  // For events that the actions above do not cover. Nothing is drawn until `frame` or `settle`.
  void push(InputEvent event) { gui_.input().push(std::move(event)); }

  // Whether some landmark's name contains `text`.
  [[nodiscard]] Sighting shows(std::string_view text) const;
  // The landmark with exactly that name. The test fails if there is none.
  [[nodiscard]] Landmark find(std::string_view name) const;
  // A control within an area, such as a panel or a seat, where others may have one of the same name.
  [[nodiscard]] std::optional<Landmark> control_in(std::string_view area, std::string_view name) const;

  // The last frame's pixels, with `Graphics::OpenGl`. The test fails if OpenGL has refused any call.
  [[nodiscard]] Image picture() const;

  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] int frames_drawn() const { return frames_drawn_; }
  [[nodiscard]] bool at_rest() const { return !woken_ && !gui_.next_frame(*client_); }
  [[nodiscard]] int textures_held() const { return std::get<CountingRenderer>(renderer_).textures_held; }
  [[nodiscard]] int models_rendered() const { return std::get<CountingRenderer>(renderer_).models_rendered; }
  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] bool closed() const { return closed_; }
  [[nodiscard]] const std::string& clipboard() const { return clipboard_; }

  void wake() override { woken_ = true; }
  void set_title(const std::string& title) override { title_ = title; }
  void close() override { closed_ = true; }
  void announce(const std::string& text) override { device.announced.push_back(text); }
  void keep_awake(bool on) override { device.awake = on; }
  void set_full_screen(bool on) override { device.full_screen = on; }
  [[nodiscard]] bool is_full_screen() const override { return device.full_screen; }
  [[nodiscard]] bool is_touch() const override { return device.touch; }
  [[nodiscard]] Insets safe_area_insets() const override { return device.insets; }
  [[nodiscard]] std::optional<std::string> site_address() const override { return device.site_address; }

  // What a phone or a browser adds to a window, for a test to set and to read.
  struct Device {
    bool touch = false;
    Insets insets;
    std::optional<std::string> site_address;
    std::vector<std::string> announced;
    bool awake = false;
    bool full_screen = false;
  };
  Device device;

 private:
  Renderer& make_renderer(Graphics graphics);
  [[nodiscard]] bool has_opengl() const { return std::holds_alternative<GlRenderer>(renderer_); }
  [[nodiscard]] ImVec2 locate(const Target& target) const;
  [[nodiscard]] std::string screen_contents() const;
  void push_click(MouseButton button);
  void draw_at(double time);

  std::variant<std::monostate, CountingRenderer, GlRenderer> renderer_;
  Gui gui_;
  Client* client_ = nullptr;
  ImVec2 size_;
  float scale_;
  ImVec2 held_at_;
  double now_ = 0;
  int frames_drawn_ = 0;
  std::string title_;
  std::string clipboard_;
  std::atomic<bool> woken_ = false;
  bool closed_ = false;
  bool in_haste_ = false;
};

}  // namespace hopscope::ui
