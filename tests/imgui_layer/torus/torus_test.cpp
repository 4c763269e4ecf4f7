#include "app/stepper/jump_path_settings.hpp"
#include "imgui_layer/torus/sight.hpp"
#include "tests/imgui_layer/stepper/paths.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

ui::Surface folded_board(const ui::Pose& pose) { return {pose, {0, 0, 450, 280}}; }

bool meet_on(const ui::Surface& surface, app::Point a, app::Point b) {
  return ImLengthSqr(surface.spot(a).pixel - surface.spot(b).pixel) < 1;
}

}  // namespace

TEST_CASE("folding joins the ends of the board first, and then its sides", "[torus]") {
  constexpr float edge = 7.999F;
  for (const int fold : {0, 1, 2}) {
    const ui::Surface surface = folded_board({.fold = static_cast<float>(fold)});
    CHECK(meet_on(surface, {3, 0}, {3, edge}) == (fold >= 1));
    CHECK(meet_on(surface, {0, 3}, {edge, 3}) == (fold == 2));
  }
}

TEST_CASE("the square that the torus faces is in view with all its neighbours", "[torus]") {
  for (const Square square : all_squares) {
    const Side near_side = is_dark(square) ? Side::First : Side::Second;
    const ui::Surface surface = folded_board({.focus = app::centre_of(square), .near_side = near_side});
    for (int way = 0; way < direction_count; ++way) {
      const ui::Spot spot = surface.spot(app::centre_of(square, offset_of(static_cast<Direction>(way))));
      CHECK(spot.visible);
      CHECK(surface.rect().Contains(spot.pixel));
    }
    CHECK_FALSE(surface.spot(app::centre_of(square, {0, 4})).visible);
  }
}

TEST_CASE("the near side of the torus hides what faces the eye from behind it", "[torus]") {
  constexpr float edge_on = -0.62F;
  const ui::Spot far_inner_wall = folded_board({.tilt = edge_on}).spot({0, 7.2F});
  CHECK(far_inner_wall.facing > 0.9F);
  CHECK_FALSE(far_inner_wall.visible);
}

TEST_CASE("the torus turns to show the whole of a chain that facing its last hop would hide", "[torus]") {
  const History long_game = history("8/8/8/8/Rp1p1p2/8/8/8 w", "a4b4tc4|c4d4te4|e4f4tg4");
  const ui::Sight sight = ui::sight_of(app::JumpPath::of(app::LineLocation::at_end(long_game)));
  const auto hidden_from = [&](const ui::Pose& pose) {
    const ui::Surface surface = folded_board(pose);
    return std::ranges::count_if(sight.chain, [&](app::Point point) { return !surface.spot(point).visible; });
  };
  CHECK(hidden_from({.focus = sight.focus}) > 0);
  CHECK(hidden_from(ui::pose_showing(sight, Side::First)) == 0);
}

TEST_CASE("a move is made on the unrolled board or the torus in the board's place", "[torus]") {
  World world;
  Program program(world, {.position = history("7k/8/8/8/2P3Rp/8/8/K7 w"), .mode = app::ModeId::Study});
  ui::Driver& window = program.window;
  const auto choose_shape = [&](const char* shape) {
    for (const char* item : {"View", "Shape of the board", shape}) window.click(item);
    window.advance(1);
  };
  SECTION("a square of a copy stands for the square itself") {
    choose_shape("Unrolled board");
    const ui::Rect victim = window.find("square h4").rect;
    program.click_squares({"g4"});
    window.click(victim.GetCenter() + ImVec2{victim.GetWidth(), 0});
  }
  SECTION("the torus turns to the piece in hand") {
    choose_shape("Board as a torus");
    CHECK(window.find("board").rect.Contains(window.find("torus").rect));
    program.app.press(sq("g4"));
    program.app.release(sq("g4"));
    window.settle();
    window.advance(1);
    program.click_squares({"a4"});
  }
  CHECK(program.moves() == "g4h4ta4");
}

TEST_CASE("the torus is rendered again only when it has changed", "[torus]") {
  World world;
  ProgramOnPath program(world, war_path());
  ui::Driver& window = program.window;
  CHECK(window.models_rendered() == 0);
  window.click("Torus");
  window.advance(1);
  const int rendered = window.models_rendered();
  CHECK(rendered > 0);
  window.hover("torus");
  window.hover("square e4");
  CHECK(window.models_rendered() == rendered);
  window.click("Fold the board");
  CHECK(program.app.preferences().get(app::settings::torus_fold) == 1);
  CHECK(window.shows("cylinder"));
  CHECK(window.models_rendered() > rendered);
}

TEST_CASE("a torus that was dragged away turns back to the next hop, and comes to rest", "[torus]") {
  World world;
  ProgramOnPath program(world, war_path());
  ui::Driver& window = program.window;
  window.click("Torus");
  CHECK(window.shows("torus focus"));
  const ui::Rect picture = window.find("torus").rect;
  const ImVec2 reach{std::min(picture.GetWidth(), picture.GetHeight() * 2) * 0.45F, 0};
  window.drag(picture.GetCenter() - reach, picture.GetCenter() + reach);
  window.advance(1);
  CHECK_FALSE(window.shows("torus focus"));
  window.press(ui::Key::Comma);
  window.advance(2);
  CHECK(window.shows("torus focus"));
  CHECK(window.at_rest());
}

}  // namespace hopscope::test
