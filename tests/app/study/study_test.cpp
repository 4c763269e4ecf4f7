// The tree, its edits, pasting, the list of games and the position editor.
#include "app/explorer/move_explorer.hpp"
#include "rules/records/limits.hpp"
#include "tests/app/study/studying.hpp"

namespace hopscope::test {

TEST_CASE("another move branches, and a known one is followed without an edit", "[study]") {
  World world;
  Studying user(world);
  user.play("11-15 22-18 15x22");
  user.study.go_to(Record::root);
  user.play("11-15 23-19 8-11");
  CHECK(tree_of(user.study) == "1. 11-15 22-18 (1... 23-19 2. 8-11) 2. 15x22 *");
  CHECK(user.app.board().cursor().root().written() == "11-15 23-19 8-11");

  user.study.go_back();
  user.study.go_sideways(-1);
  user.study.go_forward();
  CHECK(user.study.moves_text() == "1. 11-15 22-18 2. 15x22");

  user.study.undo();
  user.study.undo();
  CHECK(tree_of(user.study) == "1. 11-15 22-18 2. 15x22 *");
  CHECK(user.study.history().written() == "11-15");
}

TEST_CASE("every edit can be undone and redone, in order", "[study]") {
  World world;
  Studying user(world);
  app::Study& study = user.study;
  user.open(make_file(world, "a.pdn",
                      "[Event \"A\"] 1. 11-15 22-18 (1... 23-19 2. 8-11 (2. 9-14 $2) (2. 9-13)) *"));
  study.go_to(study.document().record().end_of_line());
  study.go_sideways(1);
  study.go_forward();
  study.go_sideways(1);
  const std::vector<std::function<void()>> edits{[&] { study.toggle_mark("!?"); },
                                                 [&] {
                                                   for (const char* typed : {"a", "a ", "a }"})
                                                     study.set_comment(&Annotation::after, typed);
                                                 },
                                                 [&] { study.set_tag("Event", "B"); },
                                                 [&] { study.promote_variation(); },
                                                 [&] { study.make_main_line(); },
                                                 [&] {
                                                   study.go_sideways(2);
                                                   study.delete_variation();
                                                 },
                                                 [&] { study.delete_move(); }};
  std::vector<std::string> stages{write_game(study.document().record())};
  for (const auto& edit : edits) {
    edit();
    stages.push_back(write_game(study.document().record()));
  }
  CHECK_THAT(stages[5], says("1. 11-15 23-19 (1... 22-18) 2. 9-14!? {a &#125;} (2. 8-11) (2. 9-13) *"));
  CHECK(tree_of(study) == "1. 11-15 22-18 *");

  for (std::size_t i = edits.size(); i-- > 0;) {
    study.undo();
    CHECK(write_game(study.document().record()) == stages[i]);
  }
  CHECK_FALSE(study.can_undo());
  CHECK_FALSE(study.document().is_modified());
  for (std::size_t i = 1; i <= edits.size(); ++i) {
    study.redo();
    CHECK(write_game(study.document().record()) == stages[i]);
  }
}

TEST_CASE("an edit that a file could not hold is refused", "[study]") {
  World world;
  Studying user(world);
  std::string longest = "[FEN \"B:WK32:BK1\"]";
  for (int i = 0; i < limits::plies / 4; ++i) longest += "1-5 32-28 5-1 28-32 ";
  user.study.paste(longest);
  user.play("1-6");
  CHECK(user.study.document().record().size() == limits::plies);
  CHECK_THAT(user.notices(), says("at most 20,000 plies"));
}

TEST_CASE("pasting works out what it is given, and which game", "[study]") {
  World world;
  Studying user(world);
  const auto [text, game, plies] = GENERATE(Catch::Generators::table<std::string, Game, int>(
      {{" W:W18,K30:B9.\n", Game::Checkers, 0},
       {"8/8/8/3p4/8/4N3/8/8 w", Game::Chesskers, 0},
       {"1. 11–15 22–18", Game::Checkers, 2},
       {"e4 d5 exd5tc6", Game::Chesskers, 3},
       {"[Variant \"Chesskers Club\"]\r\n1. e4 *", Game::ChesskersClub, 1}}));
  user.study.paste(text);
  CHECK(user.study.history().game() == game);
  CHECK(user.study.history().plies() == plies);
  CHECK(user.study.history() != History(game));
}

TEST_CASE("pasted moves that fit go on from the position shown, and rubbish changes nothing", "[study]") {
  World world;
  Studying user(world);
  user.play("11-15");
  user.study.paste("1... 22-18 2. 15x22");
  for (const char* rubbish : {"", "shopping list", "B:W5,5:B1", "1. 32-28 19-23"}) user.study.paste(rubbish);
  CHECK(tree_of(user.study) == "1. 11-15 22-18 2. 15x22 *");
  CHECK(user.filing.question() == app::Filing::Question::None);
  CHECK_THAT(user.notices(), says("no game") && says("given twice") && says("international"));
}

TEST_CASE("the list of games is searched in any case and sorted naturally", "[study]") {
  World world;
  Studying user(world);
  user.open(make_file(
      world, "club.pdn",
      "[Event \"Round 10\"][Black \"Иванов\"] 11-15 22-18 *\n[Event \"Round 9\"][Black \"Émile\"] 9-13 *\n"
      "[Event \"Final\"][White \"émile\"] 9-18 *"));
  const auto rows_for = [&](app::GameQuery query) {
    user.study.list().query = std::move(query);
    user.frame();
    return user.study.list().rows();
  };
  using Rows = std::vector<std::size_t>;
  CHECK(rows_for({}) == Rows{0, 1, 2});
  CHECK(rows_for({.words = "иванов"}) == Rows{0});
  CHECK(rows_for({.words = "ÉMILE round"}) == Rows{1});
  CHECK(rows_for({.faults_only = true}) == Rows{2});
  CHECK(rows_for({.order = app::GameQuery::Order::Length, .descending = true}) == Rows{0, 1, 2});
  CHECK(rows_for({.order = app::GameQuery::Order::Event}) == Rows{2, 1, 0});
  CHECK(user.study.list().neighbour(1, 1) == 0);
  CHECK_FALSE(user.study.list().neighbour(0, 1));

  user.study.open(History(Game::Checkers));
  user.frame();
  CHECK_FALSE(user.study.list().neighbour(0, -1));
}

TEST_CASE("the editor says what is impossible, and only a possible position can be studied", "[study]") {
  World world;
  Studying user(world);
  user.study.set_up_position(Position::start(Game::Chesskers));
  app::PositionEditor& editor = *user.study.editor();
  editor.tool = {app::PositionEditor::Tool::Kind::Place, {Side::First, Kind::King}};
  user.click("h1");
  CHECK_THAT(editor.fault().value().message(), says("2 kings"));
  user.study.finish_setting_up();
  REQUIRE(user.study.editor() != nullptr);

  user.click("h1");
  editor.set_side_to_move(Side::Second);
  user.study.undo();
  user.study.finish_setting_up();
  CHECK(user.study.history().position().fen() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1");
  CHECK(user.study.document().is_modified());
}

TEST_CASE("a position that is set up joins the open games only when that is asked for", "[study]") {
  World world;
  Studying user(world);
  user.open(make_file(world, "club.pdn", "1. 11-15 {Mine} 23-19 *"));
  user.study.set_up_position(Position::start(Game::Chesskers));
  CHECK_FALSE(user.study.can_add_set_up());
  user.study.set_up_position(position("B:W14,23:B1"));
  const bool asked = GENERATE(false, true);
  asked ? user.study.add_set_up() : user.study.finish_setting_up();
  CHECK(user.study.history().position().fen() == "B:W14,23:B1");
  CHECK(user.study.document().games().size() == (asked ? 2 : 1));
  CHECK(user.study.document().name() == (asked ? "club.pdn" : "Untitled"));
}

TEST_CASE("a pasted game is unsaved work, and a pasted FEN is not", "[study]") {
  World world;
  const std::string text = GENERATE("1. 11-15 {Mine} 23-19 *", "e4 {Mine} *\n\nd4 *", "11-15 {Mine} 9-13 *");
  {
    Studying user(world);
    user.study.paste("W:W18,K30:B9\n");
    CHECK(user.filing.is_safe());
    user.study.paste(text);
    user.frame();
    user.study.open(History(Game::Checkers));
    CHECK(user.filing.question() == app::Filing::Question::Unsaved);
  }
  CHECK_THAT(tree_of(Studying(world).study), says("{Mine}"));
}

TEST_CASE("a NUL is never stored in a comment or a tag", "[study]") {
  World world;
  Studying user(world);
  const std::string text("a\0b", 3);
  user.study.set_comment(&Annotation::after, text);
  user.study.set_tag("Event", text);
  CHECK_THAT(user.study.document().games().written(0), says("{ab}") && says("[Event \"ab\"]"));
}

TEST_CASE("a chain in hand is not played into a position that has changed under it", "[study]") {
  World world;
  Studying user(world);
  user.study.open(history(Game::Chesskers, "e4 c5"));
  user.frame();
  user.click("b1");
  user.click("d3");
  REQUIRE(user.app.entry().hand().may_stop());
  user.study.go_back();
  user.app.entry().stop_chain();
  user.frame();
  CHECK(user.study.history().written() == "e2e4");
  CHECK_FALSE(user.study.document().is_modified());
}

TEST_CASE("chains and the other panels follow a piece while it is dragged in the editor", "[study]") {
  World world;
  Studying user(world);
  user.study.set_up_position(position("B:W14,23:B1"));
  user.app.press(sq("1"));
  user.app.drag(app::centre_of(sq("14")));
  user.app.drag(app::centre_of(sq("9")));
  user.frame();
  CHECK(user.app.board().cursor().root().position().fen() == "B:W14,23:B9");
  CHECK(marked(user.app.scene(), app::Mark::Kind::Victim) == (bit(sq("14")) | bit(sq("23"))));

  user.app.release(std::nullopt);
  CHECK(user.study.editor()->fen() == "B:W14,23:B");
  user.study.undo();
  user.click("1");
  user.click("5");
  CHECK(user.study.editor()->fen() == "B:W14,23:B5");
}

TEST_CASE("with the moves filtered to knights, moving a pawn shows which of their hops are gone", "[study]") {
  World world;
  Studying user(world);
  user.study.set_up_position(History::read(Position::start(Game::Chesskers), "e4 c5")->position());
  user.frame();
  user.app.explorer().set_filter({.kind = Kind::Knight});
  const auto victims = [&](app::Arc::Kind kind) {
    Bitboard squares = 0;
    for (const Square square : all_squares) {
      for (const app::Arc& arc : user.app.scene().arcs)
        squares |= arc.kind == kind && arc.over == app::centre_of(square) ? bit(square) : 0;
    }
    return squares;
  };
  CHECK(has(victims(app::Arc::Kind::Branch), sq("b8")));
  user.click("c5");
  user.click("c7");
  CHECK(victims(app::Arc::Kind::Blocked) == (bit(sq("c5")) | bit(sq("b8"))));
  CHECK(has(victims(app::Arc::Kind::Branch), sq("d2")));
}

}  // namespace hopscope::test
