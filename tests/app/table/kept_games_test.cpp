#include "app/table/kept_games.hpp"

#include <set>

#include "app/table/table.hpp"
#include "tests/app/study/studying.hpp"

namespace hopscope::test {
namespace {

using KeptMoves = std::multiset<std::string>;

KeptMoves kept_moves(World& world) {
  Session later(world);
  KeptMoves all;
  for (const app::KeptEntry& entry : later.app.table().kept_games())
    all.insert(later.app.table().kept_game(entry.id).value().game.history.written());
  CHECK(later.app.notices().all().empty());
  return all;
}

void play_at_table(Session& session, std::string_view move) {
  app::Table& table = session.app.table();
  table.play(read_move(table.history().position(), move).value());
}

}  // namespace

TEST_CASE("every game is kept through any number of launches with moves, and none twice", "[kept]") {
  World world;
  for (const char* moves : {"11-15 23-19", "9-13", "10-14 22-18", "10-14 22-18", ""})
    Session(world).app.table().start_from(history(Game::Checkers, moves));
  Session(world).app.table().start_from(history(Game::Chesskers, "e4 c5"));
  CHECK(kept_moves(world) == KeptMoves{"11-15 23-19", "9-13", "10-14 22-18", "e2e4 c7c5"});
}

TEST_CASE("two windows that go on with one game in different ways keep both", "[kept]") {
  World world;
  Session first(world);
  first.app.table().start_from(history(Game::Checkers, "11-15 23-19"));
  Session second(world);
  play_at_table(first, "8-11");
  play_at_table(second, "9-13");
  play_at_table(first, "22-17");
  play_at_table(second, "22-18");
  CHECK(kept_moves(world) == KeptMoves{"11-15 23-19 8-11 22-17", "11-15 23-19 9-13 22-18"});
  CHECK(Session(world).app.table().history().written() == "11-15 23-19 9-13 22-18");
}

TEST_CASE("a resignation is not undone by another window that plays on", "[kept]") {
  World world;
  Session first(world);
  first.app.table().start_from(history(Game::Checkers, "11-15 23-19"));
  Session second(world);
  for (int click = 0; click < 2; ++click) first.app.table().resign(app::Seat::Near);
  play_at_table(second, "8-11");
  CHECK(kept_moves(world) == KeptMoves{"11-15 23-19", "11-15 23-19 8-11"});
}

TEST_CASE("a kept game is resumed at its own table with its seats, and stays one game", "[kept]") {
  World world;
  Session session(world);
  app::Table& table = session.app.table();
  table.start_from(history(Game::Chesskers, "e4 c5"));
  table.sit(app::Seat::Far);
  const app::KeptId id = app::list_kept_games(world.storage).at(0).id;
  table.new_game();
  table.start_from(history(Game::Checkers, "11-15"));
  table.resume(id);
  CHECK(table.game().people() == 2);
  play_at_table(session, "Nf3");
  CHECK(kept_moves(world) == KeptMoves{"e2e4 c7c5 g1f3", "11-15"});

  table.erase(id);
  CHECK(table.history().plies() == 0);
  CHECK(kept_moves(world) == KeptMoves{"11-15"});
}

TEST_CASE("a game that leaves the table while the disk is full is kept with the next save", "[kept]") {
  World world;
  Session session(world);
  session.app.table().start_from(history(Game::Checkers, "11-15 23-19"));
  world.files.full = true;
  play_at_table(session, "8-11");
  session.app.table().start_from(history(Game::Checkers, "9-13"));
  world.files.full = false;
  play_at_table(session, "22-18");
  CHECK(kept_moves(world) == KeptMoves{"11-15 23-19 8-11", "9-13 22-18"});
}

TEST_CASE("both games in a table's file join the list, once, even after a start that could not write",
          "[kept]") {
  World world;
  const auto stored = [](const std::string& moves) {
    return R"({"fen": "B:W21-32:B1-12", "near_side": "first", "near": "person", "far": "person",
               "counts": false, "moves": ")" +
           moves + "\"}";
  };
  REQUIRE(world.files.make_folder(world.folder.path("data")));
  make_file(world, "data/table-checkers.json",
            R"({"version": 1, "level": 7, "game": )" + stored("11-15") + R"(, "previous": )" +
                stored("9-13") + "}");
  world.files.full = true;
  CHECK(Session(world).app.table().history().written() == "11-15");
  world.files.full = false;
  CHECK(kept_moves(world) == KeptMoves{"11-15", "9-13"});

  Session session(world);
  CHECK(session.app.table().level() == 7);
  session.app.table().resume_previous_game();
  CHECK(session.app.table().history().written() == "9-13");
  CHECK(kept_moves(world) == KeptMoves{"11-15", "9-13"});
}

TEST_CASE("a level of the old ladder becomes the nearest present one, once", "[kept]") {
  World world;
  for (const char* folder : {"data", "config"}) REQUIRE(world.files.make_folder(world.folder.path(folder)));
  make_file(world, "data/table-chesskers.json", R"({"version": 1, "level": 9})");
  make_file(world, "config/settings.json",
            R"({"version": 1, "settings": {"table.pinned_level.chesskers": 10}})");
  for (int start = 0; start < 2; ++start) {
    Session session(world);
    app::Table& table = session.app.table();
    table.start_from(history(Game::Chesskers, "f2f3"));
    CHECK(table.adaptive_level() == 7);
    CHECK(table.pinned_level() == 9);
  }
}

TEST_CASE("a damaged or newer kept game is set aside, and the others open", "[kept]") {
  World world;
  Session session(world);
  session.app.table().start_from(history(Game::Checkers, "11-15 23-19"));
  const std::string bytes = GENERATE("{", R"({"version": 2})");
  const std::string path = make_file(world, "data/games/checkers-5.json", bytes);
  session.app.table().resume({Game::Checkers, 5});
  CHECK_THAT(session.app.notices().all().at(0).text, says("checkers-5.json.kept"));
  CHECK(text_of_file(world, path + ".kept") == bytes);
  CHECK(kept_moves(world) == KeptMoves{"11-15 23-19"});
}

}  // namespace hopscope::test
