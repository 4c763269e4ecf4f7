#include "imgui_layer/platform/turned.hpp"

#include <array>

#include "imgui_layer/widgets/kit.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {

TEST_CASE("a turned button works where it is seen, and not where it was laid out", "[platform]") {
  int turned_clicks = 0;
  int upright_clicks = 0;
  Driver driver;
  Sketch sketch([&] {
    {
      const Turned turned({100, 100, 500, 200});
      move_cursor({110, 110});
      if (button("Resign", {.width = 80})) ++turned_clicks;
    }
    move_cursor({110, 300});
    if (button("Upright")) ++upright_clicks;
  });
  driver.show(sketch);
  CHECK(driver.find("Resign").rect.Max.x == 490);
  CHECK(driver.find("Resign").rect.Max.y == 190);
  driver.click({120, 120});
  CHECK(turned_clicks == 0);
  driver.click({480, 180});
  driver.click("Upright");
  CHECK(turned_clicks == 1);
  CHECK(upright_clicks == 1);
}

TEST_CASE("a turn mirrors vertices and clip rectangles about the middle of its region", "[platform]") {
  const ImDrawList* drawn = nullptr;
  Driver driver;
  Sketch sketch([&] {
    const Turned turned({100, 100, 500, 200});
    ImDrawList* const list = ImGui::GetWindowDrawList();
    list->PushClipRect({100, 100}, {150, 130});
    list->AddRectFilled({110, 110}, {160, 120}, colours().accent);
    list->PopClipRect();
    drawn = list;
  });
  driver.show(sketch);
  const ImVec2 first_corner = drawn->VtxBuffer[drawn->VtxBuffer.Size - 4].pos;
  CHECK(first_corner.x == 490);
  CHECK(first_corner.y == 190);
  const ImVec4 clip = drawn->CmdBuffer.back().ClipRect;
  CHECK(std::array{clip.x, clip.y, clip.z, clip.w} == std::array<float, 4>{450, 170, 500, 200});
}

}  // namespace hopscope::ui
