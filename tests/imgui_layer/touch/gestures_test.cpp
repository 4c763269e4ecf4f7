// What taps, swipes and long presses do to a plain list.
#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {
namespace {

using Phase = Touch::Phase;

struct TouchedList {
  TouchedList() {
    window.device.touch = true;
    window.show(sketch);
  }

  void draw() {
    hovered = -1;
    if (begin_child("list")) {
      scroll = ImGui::GetScrollY();
      slider("Slider", value, 0, 100, full_width);
      for (int row = 0; row < 200; ++row) {
        const Press press = list_row(row, fmt::format("Row {}", row));
        tooltip("About this row");
        if (press.clicked) clicked.push_back(row);
        if (press.hovered) hovered = row;
        if (press.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) right_clicked.push_back(row);
      }
    }
    ImGui::EndChild();
  }

  Driver window{{360, 640}};
  Sketch sketch{[this] { draw(); }};
  std::vector<int> clicked;
  std::vector<int> right_clicked;
  int hovered = -1;
  int value = 0;
  float scroll = 0;
};

}  // namespace

TEST_CASE_METHOD(TouchedList, "a tap presses, though the finger trembles, and leaves no hover", "[touch]") {
  const ImVec2 row = window.find("Row 3").rect.GetCenter();
  window.swipe(row, row + ImVec2{4, 6});
  CHECK(clicked == std::vector{3});
  window.advance(2);
  CHECK(hovered == -1);
  CHECK(scroll == 0);
  CHECK_FALSE(window.shows("About this row"));
  CHECK(window.at_rest());
}

TEST_CASE_METHOD(TouchedList, "a tap is a tap, however slow the frame that it spans", "[touch]") {
  const ImVec2 row = window.find("Row 3").rect.GetCenter();
  window.push(Touch{0, Phase::Down, row});
  window.frame();
  window.push(Touch{0, Phase::Up, row});
  window.frame(2);
  window.settle();
  CHECK(clicked == std::vector{3});
}

TEST_CASE_METHOD(TouchedList, "a list follows the finger, and a swipe presses nothing", "[touch]") {
  window.swipe({100, 500}, {100, 200}, 0.3, 0.2);
  window.advance(2);
  CHECK(scroll == Approx(300).margin(1));
  CHECK(clicked.empty());
  CHECK(right_clicked.empty());
}

TEST_CASE_METHOD(TouchedList, "a list that is flung coasts on, and comes to rest", "[touch]") {
  window.swipe({100, 500}, {100, 300});
  const float at_lift = scroll;
  window.advance(3);
  CHECK(scroll > at_lift + 300);
  CHECK(window.at_rest());
}

TEST_CASE_METHOD(TouchedList, "a tap stops a coasting list, and presses nothing", "[touch]") {
  window.swipe({100, 500}, {100, 300});
  window.tap({100, 300});
  const float caught = scroll;
  window.advance(3);
  CHECK(scroll == caught);
  CHECK(clicked.empty());
}

TEST_CASE_METHOD(TouchedList, "a long press hovers while it lasts, and ends in a right click", "[touch]") {
  window.hold("Row 5");
  CHECK(hovered == 5);
  CHECK(window.find("About this row").rect.Max.y < window.find("Row 5").rect.Min.y);
  window.lift();
  CHECK(right_clicked == std::vector{5});
  CHECK(clicked.empty());
  CHECK(hovered == -1);
  CHECK_FALSE(window.shows("About this row"));
}

TEST_CASE_METHOD(TouchedList, "a slider takes a sideways drag, and lets a swipe pass", "[touch]") {
  const ImVec2 middle = window.find("Slider").rect.GetCenter();
  window.swipe(middle, middle - ImVec2{0, 20}, 0.1, 0.2);
  CHECK(value == 0);
  CHECK(scroll > 0);
  window.swipe("Slider", ImVec2{359, 15});
  CHECK(value == 100);
}

TEST_CASE_METHOD(TouchedList, "a cancelled touch does nothing", "[touch]") {
  window.push(Touch{0, Phase::Down, {100, 300}});
  window.push(Touch{0, Phase::Cancel, {100, 300}});
  window.advance(2);
  CHECK(clicked.empty());
  CHECK(hovered == -1);
}

TEST_CASE_METHOD(TouchedList, "a hand that rests on the screen does not block a tap", "[touch]") {
  window.push(Touch{7, Phase::Down, {300, 600}});
  window.advance(2);
  window.tap("Row 2");
  window.push(Touch{7, Phase::Up, {300, 600}});
  window.settle();
  CHECK(clicked == std::vector{2});
  CHECK(right_clicked.empty());
}

}  // namespace hopscope::ui
