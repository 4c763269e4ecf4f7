#include "imgui_layer/export/diagram.hpp"

#include "app/board/move_scene.hpp"
#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/export/book_style.hpp"
#include "imgui_layer/graphics/raster_canvas.hpp"
#include "tests/imgui_layer/stepper/paths.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

ui::Colour colour_in(const ui::Image& image, ImVec2 at) {
  const auto* pixel =
      &image.rgba[(static_cast<std::size_t>(at.y) * image.width + static_cast<std::size_t>(at.x)) * 4];
  return IM_COL32(pixel[0], pixel[1], pixel[2], pixel[3]);
}

void export_diagram(Program& program, const std::string& format, const std::string& path) {
  program.window.click("File");
  program.window.click("Export diagram as " + format + "…");
  program.window.click("File name");
  program.window.press(ui::Key::A, ui::with_ctrl);
  program.window.type(path);
  program.window.press(ui::Key::Enter);
}

}  // namespace

TEST_CASE("the raster canvas smooths edges, keeps to its clip and paints a line's joints once", "[export]") {
  ui::RasterCanvas canvas(20, 20, IM_COL32_BLACK);
  canvas.push_clip({0, 0, 10, 20});
  canvas.box({2.5F, 0, 30, 4}, IM_COL32_WHITE, 0);
  canvas.pop_clip();
  CHECK(colour_in(canvas.image(), {2, 1}) == IM_COL32(128, 128, 128, 255));
  CHECK(colour_in(canvas.image(), {9, 1}) == IM_COL32_WHITE);
  CHECK(colour_in(canvas.image(), {10, 1}) == IM_COL32_BLACK);

  canvas.line(std::array{ImVec2{2, 10}, ImVec2{10, 10}, ImVec2{10, 30}}, IM_COL32(255, 0, 0, 100), 4, false);
  CHECK(colour_in(canvas.image(), {10, 10}) == IM_COL32(100, 0, 0, 255));
  CHECK(colour_in(canvas.image(), {1, 10}) == IM_COL32_BLACK);
}

TEST_CASE("a diagram shows the path where it leaves the board and where it comes back", "[export]") {
  ui::Diagram diagram{.scene = {.game = Game::Chesskers}};
  app::add_location(diagram.scene, app::LineLocation::at_end(war_path()));
  const ui::Image image = ui::diagram_image(diagram);
  REQUIRE(image.width == 1200);
  const ui::BoardFrame frame{.rect = {40, 40, 1160, 1160}};
  CHECK(colour_in(image, frame.at(app::Point{0.2F, 7.8F})) == ui::colours().hop_path);
  CHECK(colour_in(image, frame.at(app::Point{7.9F, 0.1F})) == ui::colours().hop_path);
  CHECK(colour_in(image, frame.at(sq("c3"))) == ui::colours().dark_square);
}

TEST_CASE("a king wears a crown on every colour of disc, and a forced jump's ring shows all round it",
          "[export]") {
  const DiscColours discs = GENERATE(DiscColours::RedAndBlack, DiscColours::BlackAndWhite);
  const Side side = GENERATE(Side::First, Side::Second);
  const ui::BoardFrame frame{.rect = {0, 0, 368, 368}};  // a phone's
  app::Scene scene{.colours = discs, .pieces = {{{side, Kind::KingedMan}, app::centre_of(sq("d4"))}}};
  scene.mark(app::Mark::Kind::Forced, bit(sq("d4")));
  ui::RasterCanvas canvas(368, 368, IM_COL32_WHITE);
  ui::paint_scene(canvas, scene, frame);
  const auto green_at = [&](float x, float y) {
    const ImVec2 point = frame.at(sq("d4")) + ImVec2{x, y} * frame.square_size();
    return static_cast<int>(colour_in(canvas.image(), point) >> IM_COL32_G_SHIFT & 0xFFU);
  };
  CHECK(std::abs(green_at(0, -0.07F) - green_at(0, 0.17F)) > 120);
  const auto ring = static_cast<int>(ui::colours().forced_ring >> IM_COL32_G_SHIFT & 0xFFU);
  for (const ImVec2 way : {ImVec2{1, 0}, ImVec2{-1, 0}, ImVec2{0, 1}, ImVec2{0, -1}})
    CHECK(std::abs(green_at(way.x * 0.465F, way.y * 0.465F) - ring) < 20);
}

TEST_CASE("the book style tells sides and kings apart in black and white alone", "[export]") {
  app::Scene scene;
  app::add_location(scene, app::LineLocation::at_end(history("B:W21,K22:B1,K2")));
  app::add_drawings(scene,
                    std::array{Drawing{Ink::Green, sq("9"), sq("18")}, Drawing{Ink::Red, sq("1"), sq("1")}});
  const ui::BoardFrame frame{.rect = {0, 0, 400, 400}};
  ui::RasterCanvas canvas(400, 400, IM_COL32_WHITE);
  ui::paint_book_scene(canvas, scene, frame.rect);
  const ui::Image& image = canvas.image();
  const auto middle_and_face = [&](std::string_view square) {
    return std::pair(colour_in(image, frame.at(sq(square))),
                     colour_in(image, frame.at(sq(square)) + ImVec2{0, 13}));
  };
  CHECK(middle_and_face("1") == std::pair(IM_COL32_BLACK, IM_COL32_BLACK));
  CHECK(middle_and_face("2") == std::pair(IM_COL32_WHITE, IM_COL32_BLACK));
  CHECK(middle_and_face("21") == std::pair(IM_COL32_WHITE, IM_COL32_WHITE));
  CHECK(middle_and_face("22") == std::pair(IM_COL32_BLACK, IM_COL32_WHITE));
  CHECK(colour_in(image, frame.at(sq("14"))) == IM_COL32_BLACK);
}

TEST_CASE("a diagram in the book style calls the solid side Black", "[export]") {
  World world;
  ProgramOnPath program(world, history("B:W21:B1"));
  for (const char* item : {"File", "Diagram style", "Black and white, for print"}) program.window.click(item);
  export_diagram(program, "SVG", world.folder.path("print"));
  CHECK(world.files.read(world.folder.path("print.svg"), 1 << 20).value().find("Black to move</title>") !=
        std::string::npos);
}

TEST_CASE("text in an SVG diagram stays text", "[export]") {
  const std::string svg = ui::diagram_svg({.caption = "<b>\"R&D\"\x01"});
  CHECK(svg.find("&lt;b&gt;&quot;R&amp;D&quot; </text>") != std::string::npos);
  CHECK(svg.find("<b>") == std::string::npos);
}

TEST_CASE("the File menu exports the board with its path in either format", "[export]") {
  World world;
  ProgramOnPath program(world, war_path());
  program.window.press(ui::Key::Comma);
  export_diagram(program, "SVG", world.folder.path("handout"));
  const std::string svg = world.files.read(world.folder.path("handout.svg"), 1 << 20).value();
  CHECK(svg.find("1. hxg2tf3|fxe4td5|dxc6tb7|bxa8th1, after hop 3</title>") != std::string::npos);
  CHECK(svg.find("<path d=\"M") != std::string::npos);
  export_diagram(program, "PNG", world.folder.path("handout"));
  CHECK(world.files.read(world.folder.path("handout.png"), 1 << 20).value().starts_with("\x89PNG"));
}

TEST_CASE("a diagram that cannot be written says why", "[export]") {
  World world;
  ProgramOnPath program(world, war_path());
  world.files.full = true;
  export_diagram(program, "SVG", world.folder.path("handout"));
  CHECK(program.window.shows("handout.svg: No space left on device"));
}

}  // namespace hopscope::test
