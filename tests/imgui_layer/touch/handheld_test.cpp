// Playing and studying by finger, on a phone and on a tablet.
#include "tests/imgui_layer/touch/handheld.hpp"

#include "imgui_layer/theme/theme.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

ui::Launch playing(Game game, const char* moves) { return {.position = history(game, moves)}; }

ui::Launch studying(Game game, const char* moves) {
  return {.position = history(game, moves), .mode = app::ModeId::Study};
}

}  // namespace

TEST_CASE("on a phone the board is as wide as the screen, with the seats and the guidance against it",
          "[touch]") {
  const ImVec2 size = GENERATE(small_phone, phone);
  const Handheld device(playing(Game::Checkers, "11-15 23-19"), size);
  const ui::Rect board = device.window.find("board").rect;
  CHECK(board.GetWidth() > size.x - board_size);
  CHECK(board.Min.y - device.window.find("far seat").rect.Max.y < ui::size::tight_gap);
  CHECK(device.window.find("near seat").rect.Min.y - board.Max.y < ui::size::tight_gap);
  CHECK(device.window.find("Tap or drag a piece.").rect.Max.y < board.Max.y + 120);
  CHECK(device.window.find("Legal moves tab").rect.Max.y == size.y);
}

TEST_CASE("a piece is moved by two taps, or by a drag", "[touch]") {
  Handheld device(studying(Game::Checkers, "11-15"));
  device.tap({"square 23", "square 18"});
  device.window.swipe("square 9", "square 14");
  device.window.advance(1);
  CHECK(device.program.moves() == "11-15 23-18 9-14");
}

TEST_CASE("a tab raises its panel clear of the board, and Board puts it away", "[touch]") {
  Handheld device(playing(Game::Checkers, "11-15 23-19"), GENERATE(small_phone, phone_on_its_side));
  CHECK_FALSE(device.window.shows("Legal moves panel"));
  device.tap({"Legal moves tab"});
  CHECK_FALSE(device.window.find("Legal moves panel").rect.Overlaps(device.window.find("board").rect));
  SECTION("by its tab") { device.tap({"Board"}); }
  SECTION("as another mode does") { device.tap({"Learn", "Play"}); }
  CHECK_FALSE(device.window.shows("Legal moves panel"));
  CHECK(device.window.shows("far seat"));
}

TEST_CASE("a lesson that is chosen on a phone comes to the front", "[touch]") {
  Handheld device({.mode = app::ModeId::Learn}, small_phone);
  device.tap({"Contents tab"});
  CHECK_FALSE(device.window.shows("Skip"));
  device.window.tap(device.window.find("Contents panel").rect.GetBL() + ImVec2{150, -20});
  CHECK(device.window.shows("Skip"));
}

TEST_CASE("our own lessons speak of taps, and a club's lesson keeps its words", "[touch]") {
  Handheld device({.mode = app::ModeId::Learn});
  CHECK(device.window.shows("Tap it, then tap where it should go."));
  const std::string path = device.world.folder.path("club.lessons");
  REQUIRE(device.world.files.write(path,
                                   "hopscope lessons 1\nlesson: Ours\ntask: Press on until it "
                                   "clicks.\nposition: B:W14:B9\ngoal: take 14\nsolution: 9x18\n"));
  device.window.drop(path);
  CHECK(device.window.shows("Press on until it clicks."));
}

TEST_CASE("holding a legal move shows it on the board, and lifting opens its menu", "[touch]") {
  Handheld device(playing(Game::Checkers, "11-15 22-18"));
  device.tap({"Legal moves tab"});
  device.window.hold("15x22");
  CHECK(device.app.board().cursor().preview());
  device.window.lift();
  CHECK_FALSE(device.app.board().cursor().preview());
  CHECK(device.program.moves() == "11-15 22-18");
  device.tap({"Step through"});
  CHECK(device.app.board().cursor().selection());
}

TEST_CASE("the drawer holds the menus, and closes on a choice", "[touch]") {
  Handheld device(playing(Game::Checkers, "11-15"));
  device.tap({"Menu", "View", "Theme", "Light"});
  CHECK(ui::current_shade() == ui::Shade::Light);
  CHECK_FALSE(ui::popup_open());
  device.tap({"Choose the game", "Chesskers"});
  CHECK(device.app.board().game() == Game::Chesskers);
}

TEST_CASE("a comment keeps the keyboard when that takes half of the screen", "[touch]") {
  Handheld device(studying(Game::Checkers, "11-15"));
  device.tap({"Moves tab", "Comment on this move"});
  device.window.resize({phone.x, 380});
  CHECK(ui::typing());
  CHECK(device.window.find("Comment on this move").rect.GetHeight() >= ui::size::finger);
}

TEST_CASE("the torus turns by drag, zooms by pinch, and comes back on a double tap", "[touch]") {
  Handheld device(studying(Game::Chesskers, "e4 c5"));
  ui::Driver& window = device.window;
  device.tap({"Jump path tab", "Torus"});
  window.advance(2);
  const ImVec2 centre = window.find("torus").rect.GetCenter();
  const auto focus = [&] { return window.find("torus focus").rect.GetCenter() - centre; };
  const ImVec2 facing = focus();
  window.swipe(centre, centre + ImVec2{25, 0});
  const ImVec2 turned = focus();
  CHECK(turned.x > facing.x + 5);
  window.advance(1);
  window.pinch("torus", 1.5F);
  CHECK(focus().x == Approx(1.5F * turned.x).margin(1));
  window.tap(centre);
  window.swipe(centre, centre, 0);
  window.advance(2);
  CHECK(ImLengthSqr(focus() - facing) < 1);
}

TEST_CASE("across a tablet, the far player's seat, guidance and questions face them", "[touch]") {
  Handheld device({.position = History(position(Game::Chesskers, "4k3/8/8/8/8/8/p7/4K3 w"))}, tablet);
  ui::Driver& window = device.window;
  const auto is_left_of = [&](const char* one, const char* other) {
    return window.find(one).rect.Min.x < window.find(other).rect.Min.x;
  };
  device.tap({"Second player"});
  CHECK(window.control_in("far seat", "Resign")->rect.Min.x < window.find("Black · Far player").rect.Min.x);
  CHECK(window.find("board").rect.GetWidth() > tablet.x - board_size);
  CHECK(is_left_of("Tap or drag a piece.", "square d1"));
  device.tap({"square e1", "square e2"});
  CHECK(is_left_of("square e1", "Tap or drag a piece."));
  device.tap({"square a2", "square a1"});
  CHECK(window.find("Queen").rect.Min.y < window.find("Promote to").rect.Min.y);
  CHECK(window.find("Queen").rect.Min.y == window.find("Knight").rect.Min.y);
  device.tap({"Queen"});
  CHECK(device.app.board().cursor().root().plies() == 2);
}

}  // namespace hopscope::test
