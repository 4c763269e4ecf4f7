#include "imgui_layer/theme/theme.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_layer/theme/chessman_textures.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {
namespace {

// As the Web Content Accessibility Guidelines define it.
float contrast_ratio(Colour one, Colour other) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](float c) {
      return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
    };
    const ImVec4 c = ImGui::ColorConvertU32ToFloat4(colour);
    return 0.2126F * linear(c.x) + 0.7152F * linear(c.y) + 0.0722F * linear(c.z) + 0.05F;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

}  // namespace

TEST_CASE("every text colour is readable on every surface in both shades", "[theme]") {
  const Palette& with = palette(GENERATE(Shade::Dark, Shade::Light));
  for (const Colour ink : {with.text, with.muted, with.accent, with.good, with.warning, with.danger})
    for (const Colour surface : {with.backdrop, with.panel, with.popup})
      CHECK(contrast_ratio(ink, surface) >= 4.5F);
  for (const Colour fill : {with.accent, with.danger}) CHECK(contrast_ratio(with.on_accent, fill) >= 4.5F);
}

TEST_CASE("zooming rebuilds the fonts and the widgets at the new size", "[theme]") {
  Driver driver;
  Sketch sketch([] { button("New game"); });
  driver.show(sketch);
  const ImVec2 before = driver.find("New game").rect.GetSize();
  set_appearance({.zoom = 2});
  driver.settle();
  CHECK(driver.find("New game").rect.GetHeight() == 2 * before.y);
  CHECK(driver.find("New game").rect.GetWidth() > 1.8F * before.x);
}

TEST_CASE("a chessman is centred on its square and solid in the middle", "[theme]") {
  constexpr int side = 100;
  const Chessman man{.figure = static_cast<Figure>(GENERATE(range(0, 6))), .white = GENERATE(true, false)};
  const Image image = rasterise_chessman(man, side);
  const auto alpha = [&](int x, int y) { return image.rgba[(y * side + x) * Image::channels + 3]; };
  Rect bounds{side, side, 0, 0};
  for (int y = 0; y < side; ++y)
    for (int x = 0; x < side; ++x)
      if (alpha(x, y) > 0) bounds.Add(ImVec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
  CHECK(std::abs(bounds.GetCenter().x - side / 2.0F) <= 1);
  CHECK(std::abs(bounds.GetCenter().y - side / 2.0F) <= 1);
  for (int y = side * 3 / 5; y < side * 3 / 4; ++y) CHECK(alpha(side * 14 / 25, y) == 255);
}

TEST_CASE("resizing the board does not hoard chessman textures", "[theme]") {
  float side = 14;
  Driver driver;
  Sketch sketch([&] { draw_chessman(ImGui::GetWindowDrawList(), {}, {200, 200}, side); });
  driver.show(sketch);
  CHECK(driver.textures_held() == 1);
  for (int step = 0; step < 150; ++step) {
    side += 1;
    driver.frame();
  }
  CHECK(driver.textures_held() < 100);
}

}  // namespace hopscope::ui
