// What real OpenGL draws after an action.
#include "tests/imgui_layer/support/pixels.hpp"

#include <numeric>

#include "tests/imgui_layer/stepper/paths.hpp"
#include "tests/imgui_layer/support/desktop.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

struct DrawnProgram {
  explicit DrawnProgram(const History& game, ImVec2 size = {1024, 640})
      : program(world, {.position = game}, size, ui::Graphics::OpenGl) {
    program.app.table().hold_computer(true);
    window.advance(3);
  }

  // Checks that the board has its colours where its squares are, and the top bar its lettering.
  ui::Image checked_picture() {
    window.advance(1);
    ui::Image picture = window.picture();
    const ui::Rect board = window.find("board").rect;
    const ImVec2 square = board.GetSize() / board_size;
    const std::set<ui::Colour> across =
        colours_in(picture, {board.Min + square * ImVec2{0, 3.5F}, board.Min + square * ImVec2{8, 3.6F}});
    CHECK(across.contains(ui::colours().light_square));
    CHECK(across.contains(ui::colours().dark_square));
    CHECK(colour_at(picture, {1, 1}) == ui::colours().backdrop);
    CHECK(colours_in(picture, window.find("File").rect).size() > 10);
    return picture;
  }

  OpenGlDesktop desktop;
  World world;
  Program program;
  ui::Driver& window = program.window;
};

// A letter at another place in the font atlas is sampled a shade differently, and a pixel of its edge may
// differ.
bool look_alike(const ui::Image& one, const ui::Image& other) {
  constexpr int rounding = 2;
  constexpr int most_differences = 60;
  const auto differs = [](int a, int b) { return std::abs(a - b) > rounding ? 1 : 0; };
  return one.rgba.size() == other.rgba.size() &&
         std::transform_reduce(one.rgba.begin(), one.rgba.end(), other.rgba.begin(), 0, std::plus(),
                               differs) <= most_differences;
}

}  // namespace

TEST_CASE("the window is drawn at each scale, and as before once the scale is reset", "[pixels]") {
  DrawnProgram drawn(History(Game::Checkers), GENERATE(ImVec2{1024, 640}, ImVec2{1600, 900}));
  const ui::Image before = drawn.checked_picture();
  for (const ui::Key key : {ui::Key::Equals, ui::Key::Equals, ui::Key::Equals, ui::Key::Minus}) {
    drawn.window.press(key, ui::with_ctrl);
    CHECK_FALSE(look_alike(drawn.checked_picture(), before));
  }
  drawn.window.press(ui::Key::Digit0, ui::with_ctrl);
  CHECK(look_alike(drawn.checked_picture(), before));
}

TEST_CASE("the window is drawn in the theme that is chosen", "[pixels]") {
  DrawnProgram drawn(History{Game::Chesskers});
  for (const auto& [name, shade] : {std::pair{"Light", ui::Shade::Light}, {"Dark", ui::Shade::Dark}}) {
    for (const char* label : {"View", "Theme", name}) drawn.window.click(label);
    CHECK(colour_at(drawn.checked_picture(), {1, 1}) == ui::palette(shade).backdrop);
  }
}

TEST_CASE("the window is drawn at each size, and as before at the first", "[pixels]") {
  DrawnProgram drawn(History{Game::Chesskers});
  const ui::Image before = drawn.checked_picture();
  for (const ImVec2 size : {ImVec2{1600, 900}, {800, 1280}, {480, 400}}) {
    drawn.window.resize(size);
    CHECK(drawn.checked_picture().width == static_cast<int>(size.x));
  }
  drawn.window.resize({1024, 640});
  CHECK(look_alike(drawn.checked_picture(), before));
}

TEST_CASE("each mode is drawn in each game, and no two look alike", "[pixels]") {
  DrawnProgram drawn(History{Game::Checkers});
  std::vector<ui::Image> seen;
  using enum ui::Key;
  for (const ui::Key key : {Digit1, Digit2, Digit3, G, Digit2, Digit1}) {
    drawn.window.press(key, ui::with_ctrl);
    ui::Image picture = drawn.checked_picture();
    for (const ui::Image& earlier : seen) CHECK_FALSE(look_alike(picture, earlier));
    seen.push_back(std::move(picture));
  }
}

TEST_CASE("the torus is drawn shaded, turns with a drag, and outlasts a change of scale", "[pixels]") {
  DrawnProgram drawn(war_path(), {1600, 900});
  ui::Driver& window = drawn.window;
  const auto shades = [&] { return colours_in(drawn.checked_picture(), window.find("torus").rect); };
  drawn.program.shell.reveal("jump_path");
  window.settle();
  window.click("Torus");
  const std::set<ui::Colour> at_first = shades();
  CHECK(at_first.size() > 2000);
  const ImVec2 middle = window.find("torus").rect.GetCenter();
  window.drag(middle, middle + ImVec2{40, 20});
  CHECK((shades() != at_first));
  window.press(ui::Key::Equals, ui::with_ctrl);
  CHECK(shades().size() > 2000);
}

}  // namespace hopscope::test
