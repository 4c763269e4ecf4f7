// The map of an ending, on a phone.
#include "tests/imgui_layer/touch/handheld.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

std::string mapped_result(const app::Application& app, std::string_view square) {
  for (const app::Mark& mark : app.scene().marks) {
    if (mark.kind == app::Mark::Kind::Result && mark.square == sq(square)) return mark.label;
  }
  return "";
}

}  // namespace

TEST_CASE("a map is made by touch, for either side to move", "[proved]") {
  Handheld handheld({.position = history("W:WK14:BK5"), .mode = app::ModeId::Study});
  handheld.tap({"Map", "square 14"});
  handheld.window.advance(0.1);
  CHECK(handheld.window.shows("White to move. With this king there, White"));
  CHECK(mapped_result(handheld.app, "14") == "=");
  CHECK(mapped_result(handheld.app, "5").empty());

  handheld.tap({"Give the move to the other side"});
  handheld.window.advance(0.1);
  CHECK(handheld.window.shows("Black to move."));
  CHECK(mapped_result(handheld.app, "9") == "L1");

  handheld.tap({"Close the map"});
  CHECK(mapped_result(handheld.app, "14").empty());
}

}  // namespace hopscope::test
