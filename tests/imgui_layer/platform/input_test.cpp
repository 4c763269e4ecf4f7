#include <string>
#include <vector>

#include "imgui_layer/desktop/display_scale.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {

TEST_CASE("clicks that all arrive within one frame each land where they were made", "[platform]") {
  std::string pressed;
  Driver driver;
  Sketch sketch([&] {
    for (const char* label : {"a", "b", "c"})
      if (button(label)) pressed += label;
  });
  driver.show(sketch);
  for (const char* label : {"c", "a", "a", "b"}) {
    driver.push(MouseMove{driver.find(label).rect.GetCenter()});
    driver.push(ButtonChange{.down = true});
    driver.push(ButtonChange{.down = false});
  }
  driver.push(MouseMove{nowhere});
  driver.settle();
  CHECK(pressed == "caab");
}

TEST_CASE("a drag quicker than a frame starts and ends at its own points", "[platform]") {
  std::vector<float> seen;
  Driver driver;
  Sketch sketch([&] {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) seen.push_back(ImGui::GetMousePos().x);
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) seen.push_back(ImGui::GetMouseDragDelta().x);
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) seen.push_back(ImGui::GetMousePos().x);
  });
  driver.show(sketch);
  driver.drag({100, 50}, {350, 50});
  CHECK(seen == std::vector<float>{100, 250, 350});
}

TEST_CASE("key taps that all arrive within one frame are each taken once and in order", "[platform]") {
  std::string taken;
  Driver driver;
  Sketch sketch([&] {
    if (take(Key::Enter)) taken += 'E';
    if (take(Key::Left)) taken += 'l';
    if (take(Key::Left)) taken += '!';
    if (take(Key::Left, with_shift)) taken += 'L';
  });
  driver.show(sketch);
  for (const Key key : {Key::Left, Key::Left, Key::Enter}) driver.push(KeyPress{.key = key});
  driver.press(Key::Left, with_shift);
  CHECK(taken == "llEL");
}

TEST_CASE("a held key's repeats neither pile up nor work a switch", "[platform]") {
  int steps = 0;
  int switches = 0;
  Driver driver;
  Sketch sketch([&] {
    if (take(Key::Down)) ++steps;
    if (take_once(Key::M)) ++switches;
  });
  driver.show(sketch);
  for (const Key key : {Key::Down, Key::M})
    for (int i = 0; i < 50; ++i) driver.push(KeyPress{.key = key, .repeat = i > 0});
  driver.settle();
  CHECK(steps == 2);
  CHECK(switches == 1);
}

TEST_CASE("an active text field keeps the keys, and gives them back", "[platform]") {
  std::string content;
  std::string entered;
  int mutes = 0;
  Driver driver;
  Sketch sketch([&] {
    if (take(Key::M)) ++mutes;
    if (text_field("Move", content).entered) entered = content;
  });
  driver.show(sketch);
  driver.click("Move");
  driver.push(KeyPress{.key = Key::M});
  driver.push(TypedText{"mé%s##xy"});
  for (const Key key : {Key::Backspace, Key::Backspace}) driver.push(KeyPress{.key = key});
  driver.settle();
  CHECK(content == "mé%s##");
  driver.press(Key::A, with_ctrl);
  driver.press(Key::C, with_ctrl);
  CHECK(driver.clipboard() == content);
  CHECK(mutes == 0);

  driver.push(KeyPress{.key = Key::Enter});
  driver.press(Key::M);
  CHECK(entered == "mé%s##");
  CHECK(mutes == 1);
}

TEST_CASE("no frame is drawn at rest until something wakes the window", "[platform]") {
  Driver driver;
  Sketch sketch([] { button("Idle"); });
  driver.show(sketch);
  driver.click("Idle");
  const int drawn = driver.frames_drawn();
  driver.advance(60);
  CHECK(driver.frames_drawn() == drawn);
  driver.wake();
  driver.advance(1);
  CHECK(driver.frames_drawn() > drawn);
  CHECK(driver.at_rest());
}

TEST_CASE("a new window fits its monitor, whether that counts in pixels or in larger units", "[platform]") {
  const auto units = [](const Monitor& monitor, std::optional<ImVec2> pixels = {}) {
    const ImVec2 size = window_units(monitor, pixels);
    return std::vector{size.x, size.y};
  };
  const Monitor wayland_4k{.pixels = {3840, 2160}, .scale = 2, .pixels_a_unit = 2};
  CHECK(units({.pixels = {1366, 768}, .work_area = ImVec2{1366, 740}}) == std::vector<float>{1366, 740});
  CHECK(units({.pixels = {3840, 2160}, .scale = 2}) == std::vector<float>{3200, 1800});
  CHECK(units(wayland_4k) == std::vector<float>{1600, 900});
  CHECK(units(wayland_4k, ImVec2{2000, 1200}) == std::vector<float>{1000, 600});
  CHECK(units({.pixels = {2560, 1600}, .scale = 2, .pixels_a_unit = 2}) == std::vector<float>{1264, 720});
}

TEST_CASE("the scale follows the monitor as far as the window has room", "[platform]") {
  CHECK(display_scale(1, {1920, 1080}, {1600, 900}) == 1);
  CHECK(display_scale(1, {2560, 1440}, {2560, 1440}) == 1);
  CHECK(display_scale(1.5F, {2560, 1440}, {2400, 1350}) == 1.5F);
  CHECK(display_scale(1, {3840, 2160}, {3200, 1800}) == 2);
  CHECK(display_scale(2, {3840, 2160}, {1600, 900}) == 1.25F);
  CHECK(display_scale(2, {3840, 2160}, {1600, 2560}) == 2);
}

}  // namespace hopscope::ui
