// Real key events under Xvfb, as a real window hands them to its client.
#include <map>

#include "imgui_layer/desktop/desktop_window.hpp"
#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {
namespace {

// Lists the shortcuts that it is offered, until F12 or a minute has passed.
class ShortcutListener final : public Client {
 public:
  explicit ShortcutListener(Host& host) : host_(host) {}

  void draw(const Frame& frame) override {
    const std::map<std::string, KeyPress> shortcuts{
        {",", {Key::Comma}},
        {".", {Key::Period}},
        {"first", {Key::Comma, with_shift}},
        {"last", {Key::Period, with_shift}},
        {"/", {Key::Slash}},
        {"?", {Key::Slash, with_shift}},
        {"larger", {Key::Equals, with_ctrl}},
        {"larger+", {Key::Equals, with_ctrl_shift}},
        {"smaller", {Key::Minus, with_ctrl}},
        {"reset", {Key::Digit0, with_ctrl}},
        {"play", {Key::Digit1, with_ctrl}},
        {"sit", {Key::Digit1}},
        {"mute", {Key::M}},
        {"undo", {Key::Z, with_ctrl}},
    };
    for (const auto& [name, press] : shortcuts)
      if (take(press.key, press.mods)) heard += name + " ";
    if (take(Key::F12) || frame.now >= patience) host_.close();
  }
  [[nodiscard]] std::optional<double> next_frame() const override { return patience; }

  std::string heard;

 private:
  static constexpr double patience = 60;

  Host& host_;
};

// The keys go by xdotool's names, for which it finds the key and the Shift that the layout needs, or by X11's
// numbers for their places.
std::string shortcuts_heard(const std::string& layout, std::vector<std::string> keys) {
  const test::Desktop desktop;
  desktop.xdotool(
      {"mousemove", "100", "100", "key", "F11"});  // The first key brings a keyboard with its own layout.
  desktop.set_keyboard_layout(layout);
  desktop.enter();
  const auto window = DesktopWindow::open({.size = ImVec2{480, 400}});
  REQUIRE(window);
  keys.insert(keys.begin(), "key");
  keys.emplace_back("F12");
  desktop.xdotool(keys);
  ShortcutListener listener(**window);
  (*window)->run(listener);
  return listener.heard;
}

}  // namespace

TEST_CASE("a shortcut follows the character typed, in each keyboard layout", "[platform][real]") {
  const std::string layout = GENERATE("us", "fr", "de");
  CAPTURE(layout);
  CHECK(shortcuts_heard(layout, {"comma", "period", "slash", "question", "ctrl+equal", "ctrl+plus",
                                 "ctrl+minus", "ctrl+0", "ctrl+1", "m", "ctrl+z"}) ==
        ", . / ? larger larger+ smaller reset play mute undo ");
}

TEST_CASE("keys that type other characters keep the shortcuts of their labels or places",
          "[platform][real]") {
  CHECK(shortcuts_heard("de", {"shift+59", "shift+60", "94", "shift+94"}) == "first last first last ");
  CHECK(shortcuts_heard("fr", {"10", "ctrl+10", "ctrl+19", "59", "shift+59"}) == "sit play reset . ");
  CHECK(shortcuts_heard("cz", {"ctrl+10", "ctrl+shift+10"}) == "larger+ play ");
  CHECK(shortcuts_heard("ru", {"58", "59", "60", "ctrl+52"}) == "mute , . undo ");
}

}  // namespace hopscope::ui
