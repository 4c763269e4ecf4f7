#include "app/board/cursor.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {

TEST_CASE("the board shows the most specific part of the cursor, and a later part changes no earlier one",
          "[cursor]") {
  const History root = history(Game::Checkers, "11-15");
  const auto reply = [&](std::string_view text) {
    return app::LineLocation::on_move(root, move(root.position(), text));
  };
  app::Cursor cursor(root);
  cursor.select(reply("22-18"));
  cursor.ask_preview(reply("23-19"));
  cursor.begin_frame();
  CHECK(cursor.shown() == reply("23-19"));
  CHECK(cursor.selection() == reply("22-18"));
  CHECK(cursor.described() == root);

  cursor.begin_frame();
  CHECK(cursor.shown() == reply("22-18"));
  cursor.clear_selection();
  CHECK(cursor.shown() == app::LineLocation::at_end(root));
}

TEST_CASE("panels follow a visit as it steps along its line, and come back to the root", "[cursor]") {
  const History root = history(Game::Checkers, "11-15 22-18 15x22");
  app::Cursor cursor(root);
  cursor.visit({.line = root, .ply = 1, .hop = 1});
  CHECK(cursor.described() == root.first(1));
  cursor.step_to(2, 1);
  CHECK(cursor.described() == root.first(2));
  CHECK(cursor.root() == root);
  cursor.clear_selection();
  CHECK(cursor.described() == root);
}

}  // namespace hopscope::test
