// Files as they are really written and typed.
#include "rules/records/limits.hpp"
#include "rules/records/writer.hpp"
#include "tests/rules/records/reading.hpp"

namespace hopscope::test {

TEST_CASE("a list of moves reads the same however it is typed", "[records]") {
  const std::string text =
      GENERATE(as<std::string>{}, "1. 11-15 22-18 2. 15x22 25x18 *", "11-15 22-18 15x22 25x18",
               "1.11-15 22-18 2.15x22 25x18 1-0", "1. 11x15 22x18 2. 15-22 25-18 ½–½",
               "11-15, 22-18; 15X22, 25:18.", "1 11 - 15  22 - 18\n2 15 x 22  25 x 18",
               "01. 11–15\u00a022‑18 02. 15×22 25×18 0 – 1", "1. 11-15 1… 22-18 2. 15x22 2. ... 25x18",
               "1) 11-15 22-18 2) 15x22 25x18", "1. 11-\n15 22-18 2. 15x22 25x18",
               "Club games 1-20\n=====\n\n[event \"A\"]\n\n11-15\n\n22-18 15x22 25x18\n\nThe end.",
               "1. 11-15best 22-18 (the Single Corner, not 9-14) 2. 15x22forced,25x18 Drawn",
               "11-15(A) 22-18 A1 15x22* 25x18*",
               "[ Event  Unquoted ]\n[Site 'x']\n[Black “R”\n[Date \"3rd May\"] [Date \"?\"]\n11-15 22-18 "
               "15x22 25x18 1-0 *");
  CAPTURE(text);
  CHECK(moves_in(text) == "11-15 22-18 15x22 25x18");
}

TEST_CASE("chesskers moves are read in either notation, with or without a Variant tag", "[records]") {
  const std::string expected = "e2e4 c7c5 b1d2td3|d3c5tc6|c6b8tb1";
  CHECK(moves_in("[Variant \"chesskers\"]\n1. e4 c5 ; 2. Nf3 was safe\n2. Nxd2td3|Nxc5tc6|Nxb8tb1+ 1-0") ==
        expected);
  CHECK(moves_in("e2e4 c7–c5 b1d2td3 | Nxc5tc6 |\nNxb8tb1") == expected);
  CHECK(moves_in("[Variant \"Chesskers\"][FEN \"4k3/1P6/8/8/8/8/8/4K2R w K\"] 1. 0-0 Kd7 2. b8=Q# 1-0") ==
        "e1g1 e8d7 b7b8q");
}

TEST_CASE("moves that only the club rules allow name their own rule set", "[records]") {
  const std::string game = R"([Event "A"][FEN "8/8/4p3/3p4/8/8/8/3R4 w"] 1. Rxd5td6|Rxe6tf6)";
  CHECK(only_game(game).record.game() == Game::ChesskersClub);
  CHECK_THAT(notes_of(only_game(game)), says("no Variant tag"));
  CHECK_THAT(fault_of(only_game("[Variant \"Chesskers\"]" + game)), says("ply 1"));
}

TEST_CASE("algebraic squares put Red on the first three ranks, and raise a doubt", "[records]") {
  CHECK(moves_in("1. c3-d4 f6e5 2. d4:f6") == "11-15 22-18 15x22");
  CHECK_THAT(notes_of(only_game("1. c3-d4")), says("Russian"));
  CHECK(only_game("[GameType \"21\"] 1. c3-d4").notes.empty());
}

TEST_CASE("each hop of a jump may be written as a move of its own", "[records]") {
  CHECK(moves_in("[FEN \"B:W14,23,32:B9\"] 1. 9x18 {on} 2. 18-27 32x23") == "9x18x27 32x23");
  CHECK_THAT(fault_of(only_game("[FEN \"B:W14,23,32:B9\"] 1. 9x18 32-28")),
             says("ply 1: \"9x18\" is illegal"));
}

TEST_CASE("a short capture that two routes fit is settled by the moves that follow, or names both",
          "[records]") {
  const std::string set_up = "[FEN \"B:W6,7,14,15,32:B2,12\"] 1. 2x18 ";
  CHECK(moves_in(set_up + "32-28 2. 12-16 (2. 18-22) 14-10") == "2x11x18 32-28 12-16 14-10");
  CHECK(moves_in(set_up + "15-10") == "2x9x18 15-10");
  CHECK_THAT(notes_of(only_game(set_up + "15-10")), says("read as 2x9x18"));
  CHECK_THAT(fault_of(only_game(set_up + "32-28")), says("2x9x18") && says("2x11x18"));

  const Reading ring = only_game("[FEN \"B:W14,15,22,23,32:BK10\"] 1. 10x10 32-27");
  CHECK_FALSE(ring.fault);
  CHECK_THAT(notes_of(ring), says("10x17x26x19x10") && says("10x19x26x17x10"));
}

TEST_CASE("a set-up may have the second player move first, no moves, or a man on its far row", "[records]") {
  CHECK(moves_in("[Setup \"1\"][FEN \"W:W32:B1.\"] 1. 32-28 1-5 2. 28-24") == "32-28 1-5 28-24");
  CHECK(moves_in("[FEN \"?:W32:B1\"] 1. 32-28") == "32-28");
  CHECK(moves_in("W:W32:B1\n32-28") == "32-28");
  const Reading problem = only_game("[fen “B:W3:B9–10”]");
  CHECK(problem.record.start().fen() == "B:WK3:B9,10");
  CHECK_THAT(notes_of(problem), says("read as a king"));
}

TEST_CASE("a game that plays on past a draw loads whole, with the spot marked", "[records]") {
  const Reading reading = only_game("[FEN \"B:WK32:BK1\"]" + repeated("1-5 32-28 5-1 28-32 ", 3));
  CHECK(reading.record.size() == 12);
  CHECK(reading.record.ply(passed_draw(reading.record).value().node) == 8);
  CHECK_THAT(notes_of(reading), says("past a draw at ply 8"));
  CHECK(only_game("[FEN \"B:WK32:BK1\"]" + repeated("1-5 32-28 5-1 28-32 ", 2)).notes.empty());
}

TEST_CASE("games are told apart without terminators, tags or moves", "[records]") {
  const auto games_in = [](const std::string& text) {
    const Collection collection = collection_of(text);
    CHECK(collection.faulty_games() == 0);
    return collection.size();
  };
  CHECK(games_in("[Event \"A\"] 11-15 [Event \"B\"] 9-13") == 2);
  CHECK(games_in("11-15 1-0 9-13 * 10-14") == 3);
  CHECK(games_in("1. 11-15 22-18 2. 15x22\n1. 9-13") == 2);
  CHECK(games_in("[Event \"A\"]\n[FEN \"B:W32:B1\"]\n[Event \"B\"]\n[FEN \"B:W32:B2\"]") == 2);
  CHECK(games_in("[Event \"A\"]\n[Black \"A\"]\n[Black \"B\"]\n[Event \"B\"]\n\n11-15") == 1);
  CHECK(games_in("[FEN \"B:W32:B1\"]\n\n[Event \"B\"]\n[FEN \"B:W32:B2\"]") == 2);
  CHECK(games_in("B:W32:B1\nB:W32:B2\nB:W32:B3") == 3);
  CHECK(games_in("[Event \"A\"]\n[Date \"1\"]\n[Event \"A2\"]\n\n[Result \"*\"]\n11-15") == 1);
}

TEST_CASE("the result comes from its tag, or else from the terminator", "[records]") {
  CHECK(only_game("11-15 0-1").record.tag("Result") == "0-1");
  CHECK(only_game("[Result \"1–1\"] 11-15").record.tag("Result") == "1/2-1/2");
  const Reading contradicted = only_game("[Result \"1-0\"] 11-15 0-1");
  CHECK(contradicted.record.tag("Result") == "1-0");
  CHECK_THAT(notes_of(contradicted), says("end with 0-1"));
}

TEST_CASE("a file with no game says why", "[records]") {
  CHECK_THAT(Collection::read(" \n").error().cause, says("empty"));
  CHECK_THAT(Collection::read("Dear members,\nsee you on 3-4 May.").error().cause, says("no game"));
}

TEST_CASE("another game is named, and never read as ours", "[records]") {
  const auto [text, name] = GENERATE(table<std::string, std::string>(
      {{"[GameType \"20,W,10,10,N2,0\"] 1. 11-15", "This is international draughts (10×10)"},
       {"[GameType \"25\"] 1. c3-d4", "This is Russian draughts"},
       {"1. 32-28 19-23", "probably international"},
       {"[FEN \"W:W31-50:B1-20\"]", "probably international"},
       {"1. 21-17 12-15", "probably Italian"},
       {"[Bianco \"A\"][FEN \"W:W32:B1\"]", "probably Italian"},
       {"1. c3-d4 d6-c5 2. b2-c3 f6-g5 3. d4-e5 c5-d4 4. e5xc3", "probably Russian"},
       {"[Variant \"Atomic\"] 1. e4", "the variant \"Atomic\""},
       {"1. e4 d5 2. exd5", "probably ordinary chess"}}));
  CHECK_THAT(fault_of(only_game(text)), says(name));
}

TEST_CASE("one square past 32 is a slip of the pen, not a larger board", "[records]") {
  CHECK_THAT(fault_of(only_game("[FEN \"B:W33:B1\"]")), says("line 1, the FEN tag"));
}

TEST_CASE("a game that keeps our rules by chance is suspected among others of another game", "[records]") {
  const Collection collection =
      collection_of("1. 32-28 * 1. 33-29 * 1. 34-30 * [FEN \"W:W32:B1\"] * 1. 11-15 *");
  CHECK_THAT(collection.fault(3), says("most of the games"));
  CHECK(collection.open(3).fault);
  CHECK(collection.fault(4).empty());
  CHECK(collection.faulty_games() == 4);
}

TEST_CASE("a bad game is shown up to its fault, and the others load", "[records]") {
  const auto [bad, fault, plies] = GENERATE(table<std::string, std::string, int>(
      {{"1. 11-15 22-18\n2. 9-13 18x11 *", "line 5, ply 3: \"9-13\" is illegal", 2},
       {"1. 11-15 22-", "line 4, ply 2: \"22-\" cannot be read", 1},
       {"1. 11-15 22-48", "no square 48", 1},
       {"1. 11-15 {so\nit 22-18 *", "line 4, ply 2: This comment is never closed", 1},
       {"1. 11-15 (1. 9-13 22-18 *", "parenthesis is never closed", 1},
       {"1. 11-15 (1. 9-13 9-14) 22-18 *", "line 4, ply 2 of a variation", 2},
       {"[FEN \"B:W5,5:B1\"] *", "line 4, the FEN tag, the W list", 0}}));
  const Collection collection =
      collection_of("9-14 *\n\n[Event \"Bad\"]\n" + bad + "\n\n[Event \"C\"]\n10-14 {fine} *");
  REQUIRE(collection.size() == 3);
  CHECK(collection.faulty_games() == 1);
  CHECK_THAT(collection.fault(1), says(fault));
  CHECK(collection.summary(1).plies == plies);
  CHECK(collection.written(1) == "[Event \"Bad\"]\n" + bad + "\n");
  CHECK(main_moves(collection.open(2).record) == "10-14");
}

TEST_CASE("the text after a fault stays in the record", "[records]") {
  CHECK_THAT(write_game(only_game("11-15 22-18 9-13 {why} 18x11").record),
             says("{Not read: 9-13 {why&#125; 18x11}"));
}

TEST_CASE("a game at a limit loads, and one past it is reported by that limit", "[records]") {
  const std::string longest = "[FEN \"B:WK32:BK1\"]" + repeated("1-5 32-28 5-1 28-32 ", limits::plies / 4);
  const Collection lengths = collection_of(longest + "*" + longest + "1-5 * 11-15");
  CHECK(lengths.fault(0).empty());
  CHECK_THAT(lengths.fault(1), says("limit of 20,000 plies"));
  CHECK(lengths.summary(2).plies == 1);

  const auto nested = [](int depth) {
    return "11-15 " + repeated("(9-13 ", depth) + repeated(")", depth) + " * ";
  };
  const Collection depths =
      collection_of(nested(limits::nesting) + nested(limits::nesting + 1) + nested(100'000) + "9-14");
  CHECK(depths.fault(0).empty());
  CHECK_THAT(depths.fault(1), says("limit of 100 deep"));
  CHECK(depths.faulty_games() == 2);
  CHECK(depths.size() == 4);

  CHECK(limits::check_file_size(limits::file_bytes));
  CHECK_THAT(limits::check_file_size(limits::file_bytes + 1).error().cause, says("256 MiB"));
}

TEST_CASE("reading reports its progress and can be cancelled", "[records]") {
  std::vector<double> reports;
  const auto cancelled = Collection::read(repeated("11-15 *\n", 1024), Game::Checkers, [&](double done) {
    reports.push_back(done);
    return done < 0.5;
  });
  CHECK_FALSE(cancelled);
  CHECK(reports == std::vector{0.25, 0.5});
}

}  // namespace hopscope::test
