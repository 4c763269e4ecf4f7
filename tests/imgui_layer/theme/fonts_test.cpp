#include "imgui_layer/theme/fonts.hpp"

#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/imgui_layer/support/driver.hpp"
#include "tests/imgui_layer/support/sketch.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::ui {

TEST_CASE("every font draws Latin, Greek and Cyrillic letters, and one box for any other",
          "[theme][pixels]") {
  const test::OpenGlDesktop desktop;
  Driver driver({64, 48}, 1, Graphics::OpenGl);
  std::string_view shown;
  Font font{};
  Sketch sketch([&] { draw_text(ImGui::GetForegroundDrawList(), {8, 8}, shown, IM_COL32_WHITE, font); });
  driver.show(sketch);
  const auto pixels_of = [&](std::string_view character) {
    shown = character;
    driver.frame();
    return driver.picture().rgba;
  };
  for (int index = 0; index <= static_cast<int>(Font::Tiny); ++index) {
    font = static_cast<Font>(index);
    const auto box = pixels_of("□");
    const auto blank = pixels_of(" ");
    const auto question_mark = pixels_of("?");
    CAPTURE(index);
    CHECK((box != blank && box != question_mark));
    for (const char* letter : {"ễ", "Ư", "ł", "ș", "ə", "ḥ", "ǧ", "Ω", "ή", "ῆ", "Ж", "ї", "ґ", "Қ", "ӑ"}) {
      CAPTURE(letter);
      const auto drawn = pixels_of(letter);
      CHECK((drawn != box && drawn != blank && drawn != question_mark));
    }
    for (const char* other : {"王", "ش", "👍", "𠮷", "\uFFFD"}) {
      CAPTURE(other);
      CHECK((pixels_of(other) == box));
    }
  }
}

}  // namespace hopscope::ui
