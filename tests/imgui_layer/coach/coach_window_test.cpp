// Hints, warnings, reviews and retries, as a person meets them.
#include "app/coach/coach.hpp"
#include "app/study/annotations.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "tests/imgui_layer/support/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shot.hpp"

namespace hopscope::test {
namespace {

// A game that counts toward the level, with a person to move.
void seat_person_at(World& world, const History& game) {
  app::SavedTable table{.game = {.history = game,
                                 .near_side = game.position().side_to_move(),
                                 .players = {app::Player::Person, app::Player::Computer}}};
  app::save_table(world.storage, table);
}

void choose_in_game_menu(Program& program, const char* item) {
  program.window.click("Game");
  program.window.click(item);
}

// The second side walks into the shot, and the first misses it.
ui::Launch two_slips_in_study() {
  return {.position = history(before_the_shot, "21-17 9-13"), .mode = app::ModeId::Study};
}

}  // namespace

TEST_CASE("a hint shows the piece, then the move and why, and the game no longer counts", "[coach]") {
  World world;
  seat_person_at(world, history(before_the_shot, into_the_shot));
  Program program(world);
  REQUIRE(program.app.table().game().counts);

  program.window.click("Hint (H)");
  program.window.advance(0.1);
  CHECK(program.window.shows("Look at the man on 9."));
  CHECK_FALSE(program.window.shows("gives one man"));
  CHECK(marked(program.app.scene(), app::Mark::Kind::Goal) == bit(sq("9")));
  CHECK_FALSE(program.app.table().game().counts);

  program.window.press(ui::Key::H);
  CHECK(program.window.shows("With 9-14, Red gives one man and takes two, with"));
  program.window.click("3. 6x13x22");
  CHECK(program.app.board().cursor().selected().ply == 4);
  CHECK(program.moves() == "21-17");

  program.click_squares({"9", "14"});
  CHECK(program.moves() == "21-17 9-14");
  CHECK_FALSE(program.window.shows("gives one man"));
}

TEST_CASE("a hint goes in the very frame in which a move is played from the list", "[coach]") {
  World world;
  seat_person_at(world, history(before_the_shot, into_the_shot));
  Program program(world);
  program.window.press(ui::Key::H);
  program.window.advance(0.1);
  program.window.press(ui::Key::H);
  REQUIRE(program.window.shows("With 9-14"));
  program.window.hover(program.window.control_in("Legal moves panel", "1-5").value().rect.GetCenter());
  for (const bool down : {true, false})
    program.window.push(ui::ButtonChange{.button = ui::MouseButton::Left, .down = down});
  program.window.wait_until([&] { return program.moves() == "21-17 1-5"; });
  CHECK_FALSE(program.window.shows("With 9-14"));
}

TEST_CASE("a hint that comes after the move has been played is dropped", "[coach]") {
  World world;
  seat_person_at(world, history(before_the_shot, into_the_shot));
  Program program(world);
  world.workers.hold();
  program.window.press(ui::Key::H);
  CHECK(program.window.shows("Thinking"));
  program.click_squares({"9", "13"});
  world.workers.release();
  program.window.advance(0.1);
  CHECK_FALSE(program.window.shows("Look at"));
}

TEST_CASE("there is no warning of a blunder unless it is asked for", "[coach]") {
  World world;
  seat_person_at(world, history(before_the_shot));
  Program program(world);
  program.click_squares({"21", "17"});
  program.window.advance(0.2);
  CHECK_FALSE(program.window.shows("Blunder"));
  CHECK(program.app.table().game().counts);
}

TEST_CASE("a blunder is explained and can be retried, and the game at the table stands", "[coach]") {
  World world;
  seat_person_at(world, history(before_the_shot));
  Program program(world);
  choose_in_game_menu(program, "Warn me after a blunder");
  program.click_squares({"21", "17"});
  program.window.advance(2);
  CHECK(program.window.shows("After 21-17, Red gives one man and takes two, with"));
  CHECK(program.window.shows("Black's score: "));
  CHECK(program.window.control_in("Game panel", "21-17??"));
  CHECK_FALSE(program.app.table().game().counts);
  const History at_table = program.app.table().history();

  program.window.click("Retry");
  program.window.advance(0.1);
  CHECK(program.moves().empty());
  CHECK(program.app.board().mode().hides_answers());
  CHECK(program.window.find("Play").selected);

  program.click_squares({"21", "17"});
  program.window.advance(6);
  CHECK(program.window.shows("Not this one: blunder"));
  CHECK(program.moves() == "21-17 9-14 18x9 6x13x22");
  CHECK(program.app.board().mode().hides_answers());

  program.window.click("Try again");
  program.window.press(ui::Key::H);
  const Move answer = program.app.coach().retry().slip().judgement.best.move();
  CHECK(marked(program.app.scene(), app::Mark::Kind::Goal) == bit(answer.from));
  const Wording words(Game::Checkers);
  program.click_squares({words.square(answer.from), words.square(answer.to)});
  program.window.advance(0.1);
  CHECK(program.window.shows("Good move"));
  CHECK_FALSE(program.app.board().mode().hides_answers());

  CHECK(program.app.table().history() == at_table);
  program.window.click("Back to the game");
  CHECK(program.app.mode() == app::ModeId::Play);
  CHECK(program.moves() == at_table.written());
}

TEST_CASE("a finished game is reviewed in the background, until the next one starts", "[coach]") {
  World world;
  seat_person_at(world, history(before_the_shot, "21-17 9-14 18x9 6x22"));
  Program program(world);
  program.window.press(ui::Key::V);
  CHECK(program.window.shows("once it is over"));
  program.window.press(ui::Key::R);
  program.window.press(ui::Key::R);
  program.window.advance(0.1);
  CHECK_FALSE(program.window.shows("Review panel"));

  world.workers.hold();
  program.window.click("Review");
  program.window.advance(0.1);
  CHECK(program.window.shows("Review progress"));
  world.workers.release();
  program.window.advance(0.1);
  CHECK_FALSE(program.window.shows("Review progress"));
  CHECK(program.window.shows("Black · 1"));

  program.window.click("1... 21-17??");
  CHECK(program.window.shows("After 21-17, Red gives one man and takes two, with"));
  CHECK(program.app.board().cursor().described().plies() == 1);
  const ui::Rect graph = program.window.find("Score graph").rect;
  program.window.hover(ImVec2{graph.Min.x + graph.GetWidth() / 4, graph.GetCenter().y});
  program.window.advance(0.1);
  const auto is_caption = [](const ui::Landmark& each) { return each.name.starts_with("1... 21-17??   "); };
  const auto caption = std::ranges::find_if(ui::landmarks(), is_caption);
  REQUIRE(caption != ui::landmarks().end());
  CHECK_FALSE(caption->rect.Overlaps(graph));
  program.window.click(ImVec2{graph.Max.x - 2, graph.GetCenter().y});
  CHECK(program.app.board().cursor().selected().ply == 4);

  SECTION("a rematch ends the review") {
    program.window.press(ui::Key::N);
    program.window.advance(0.1);
    CHECK_FALSE(program.window.shows("Review panel"));
  }
  SECTION("its notes can be taken to Study") {
    program.window.click("More of the review");
    program.window.click("Open in Study with these notes");
    const Record& record = program.app.study().document().record();
    CHECK(record.annotation(record.main_line().at(0)).mark == "??");
    CHECK(program.app.study().document().is_modified());
  }
}

TEST_CASE("a review keeps the better move back, and its slips are retried in turn", "[coach]") {
  World world;
  Program program(world, two_slips_in_study(), {1024, 640});
  choose_in_game_menu(program, "Review the game");

  program.window.advance(0.1);
  CHECK(program.window.shows("With 9-13, Black misses a chance to win material."));
  CHECK_FALSE(program.window.shows("With 9-14"));
  program.window.click("Better move");
  CHECK(program.window.shows("With 9-14, Black gives one man and takes two, with"));

  program.window.press(ui::Key::J, ui::with_shift);
  program.window.advance(0.1);
  program.window.click("Retry");
  program.window.advance(0.1);
  program.window.click("Next mistake");
  program.window.advance(0.1);
  CHECK(program.window.shows("Find a better move for Black"));
  CHECK_FALSE(program.window.shows("Review panel"));
  program.window.press(ui::Key::H);
  program.window.press(ui::Key::H);
  program.window.advance(6);
  CHECK(program.moves() == "21-17 " + std::string(the_shot));

  program.window.press(ui::Key::Escape);
  program.window.advance(0.1);
  CHECK(program.app.mode() == app::ModeId::Study);
  CHECK(program.window.shows("With 9-13, Black misses"));
  CHECK(program.app.study().document().record().size() == 2);

  program.app.open_in_study(Record(History(Game::Checkers)));
  program.window.frame();
  CHECK_FALSE(program.window.shows("Review panel"));
}

TEST_CASE("a restart during a retry comes back to the mode that it was made from", "[coach]") {
  World world;
  {
    Program program(world, two_slips_in_study());
    program.window.press(ui::Key::V);
    program.window.press(ui::Key::J);
    program.window.advance(0.1);
    program.window.click("Retry");
    REQUIRE(program.app.mode() == app::ModeId::Retry);
  }
  CHECK(Program(world).app.mode() == app::ModeId::Study);
}

TEST_CASE("a review in Study is written into the open game, as one edit", "[coach]") {
  World world;
  Program program(world, two_slips_in_study());
  choose_in_game_menu(program, "Review the game");
  program.window.advance(0.1);
  program.window.click("More of the review");
  program.window.click("Add these notes to the game");
  const app::Document& document = program.app.study().document();
  CHECK(document.record().annotation(document.record().main_line().at(0)).mark == "??");
  program.window.press(ui::Key::Z, ui::with_ctrl);
  CHECK_FALSE(document.is_modified());
}

TEST_CASE("a review of a variation keeps a person's comment, and is not written twice", "[coach]") {
  World world;
  Program program(world, {.position = history(before_the_shot, "30-26"), .mode = app::ModeId::Study});
  app::Study& study = program.app.study();
  study.keep(history(before_the_shot, into_the_shot));
  study.set_comment(&Annotation::after, "Mine.");
  program.window.press(ui::Key::V);
  program.window.advance(0.1);
  choose_in_game_menu(program, "Write the review into the game");
  const std::string joined =
      app::comment_text(Game::Checkers, study.record().annotation(study.document().node()).after);
  CHECK(joined.starts_with("Mine.\nBlunder."));

  study.set_comment(&Annotation::after, joined + " Too hasty.");
  const Record edited = study.record();
  choose_in_game_menu(program, "Write the review into the game");
  CHECK(study.record() == edited);
  CHECK(program.window.shows("nothing to add"));
  study.undo();
  CHECK(study.record() != edited);
}

TEST_CASE("a review shows each slip's scores, and lends its marks to the move list while it is open",
          "[coach]") {
  World world;
  Program program(world, two_slips_in_study());
  const auto lists = [&](const char* move) {
    return program.window.control_in("Moves panel", move).has_value();
  };
  REQUIRE(lists("21-17"));
  program.window.press(ui::Key::V);
  program.window.advance(0.1);
  CHECK(lists("21-17??"));
  CHECK(program.window.shows("Black's score: +"));
  CHECK_FALSE(program.app.study()
                  .document()
                  .record()
                  .annotation(program.app.study().document().node())
                  .mark.starts_with('?'));
  program.window.click("More of the review");
  program.window.click("End the review");
  program.window.advance(0.1);
  CHECK_FALSE(lists("21-17??"));
}

TEST_CASE("a forced win is written in the evaluation bar", "[coach]") {
  World world;
  Program program(world, {.position = history("W:WK11,K12,K19:B4"), .mode = app::ModeId::Study}, {1600, 900});
  program.window.click("Analysis");
  program.window.click("Analyse");
  program.window.advance(0.2);
  CHECK(program.window.shows("White wins in 1"));
}

TEST_CASE("of several blunders, a review opens on the one that threw most away", "[coach]") {
  const History game =
      history(Game::Checkers, "9-13 22-18 5-9 21-17 13x22 26x17 1-5 31-26 9-13 17-14 10x17 18-14 5-9 14x5");
  World world;
  Program program(world, {.position = game, .mode = app::ModeId::Study});
  program.window.press(ui::Key::V);
  program.window.advance(0.1);
  CHECK(program.app.coach().review()->judgements()[3].grade == ai::Grade::Blunder);
  CHECK(program.app.study().history().plies() == 13);
}

TEST_CASE("a finished review goes to the worst slip, which the debugger can be asked about", "[coach]") {
  World world;
  Program program(
      world, {.position = history(before_the_shot, "21-17 9-14 18x9 6x13x22"), .mode = app::ModeId::Study});
  program.window.press(ui::Key::V);
  program.window.advance(0.1);
  CHECK(program.window.shows("After 21-17, Black gives one man and takes two, with"));
  CHECK(program.app.study().history().written() == "21-17");
  program.window.click("Ask the debugger");
  program.window.advance(0.1);
  CHECK(program.window.shows("Why not 21-17"));
}

}  // namespace hopscope::test
