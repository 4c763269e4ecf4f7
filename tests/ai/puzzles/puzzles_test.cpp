// The shipped puzzles, their file, and the mining that makes them.
#include <algorithm>
#include <set>

#include "ai/puzzles/mining.hpp"
#include "ai/puzzles/puzzle_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

const std::string puzzle_heading = "hopscope-puzzles 1\nid\tgame\tfen\tsolution\tgoal\tdifficulty\tthemes\n";
const std::string shot_puzzle_fen = "B:W17,18,19,24,27,28,30,32:B1,2,3,4,6,9,11,12";

ai::Puzzle puzzle_with(const std::string& solution) {
  return ai::read_puzzles(puzzle_heading + "a\tcheckers\t" + shot_puzzle_fen + "\t" + solution +
                          "\tmaterial\t1\tshot")
      .value()
      .front();
}

std::string fault_in_puzzles(const std::string& text) {
  const auto puzzles = ai::read_puzzles(text);
  return puzzles ? "none" : puzzles.error().message();
}

}  // namespace

TEST_CASE("every shipped solution is legal, reaches its goal and has its themes", "[puzzles]") {
  const Game game = GENERATE(Game::Checkers, Game::Chesskers);
  const std::span<const ai::Puzzle> puzzles = ai::shipped_puzzles(game);
  CHECK(puzzles.size() >= 1000);
  for (const ai::Puzzle& puzzle : puzzles) {
    CAPTURE(puzzle.id);
    History played(puzzle.position);
    CHECK_FALSE(puzzle.is_solved_by(played));
    for (const Move& next : puzzle.solution) {
      CHECK(puzzle.next_move(played) == next);
      played.play(next);
    }
    CHECK(puzzle.is_solved_by(played));
    CHECK(played.position().forced_pieces() == 0);
    CHECK_FALSE(puzzle.themes.empty());
    CHECK(puzzle.themes == ai::themes_of(puzzle.position, puzzle.solution));
  }
}

TEST_CASE("the shipped puzzles suit a beginner and a club player, and have every theme of their game",
          "[puzzles]") {
  using enum ai::PuzzleTheme;
  const Game game = GENERATE(Game::Checkers, Game::Chesskers);
  const std::set<ai::PuzzleTheme> lacking =
      game == Game::Checkers ? std::set{Wrap, Scaffolding}
                             : std::set{InAndOut, Breeches, TwoForOne, ThreeForOne, ThreeForTwo};
  const std::span<const ai::Puzzle> puzzles = ai::shipped_puzzles(game);
  for (int band = 1; band <= 4; ++band)
    CHECK(std::ranges::count(puzzles, band, [](const ai::Puzzle& puzzle) { return puzzle.rating / 400; }) >=
          100);
  for (const ai::PuzzleThemeFacts& theme : ai::puzzle_themes) {
    CAPTURE(theme.id);
    CHECK(std::ranges::none_of(puzzles, [&](const ai::Puzzle& puzzle) { return puzzle.has(theme.theme); }) ==
          lacking.contains(theme.theme));
  }
}

TEST_CASE("a puzzle is rated by the levels that fail it", "[puzzles]") {
  const auto rating = [](std::string_view fen, std::string_view moves) {
    const History line = history(fen, moves);
    return ai::rating_of({.position = line.start(), .solution = {line.moves().begin(), line.moves().end()}});
  };
  CHECK(rating("7k/8/8/8/8/8/8/K6R w - - 0 1", "h1h8th1") == ai::lowest_puzzle_rating);
  const int shot = rating(shot_puzzle_fen, "9-14 18x9 6x13x22");
  CHECK(shot > ai::lowest_puzzle_rating);
  CHECK(rating("W:W16,20,22,26,27,29,32:B1,3,5,6,7,15,21", "29-25 21x30 16-12 30x23 27x18x11x2") > shot);
}

TEST_CASE("a puzzle file reads back as it was written", "[puzzles]") {
  const std::string written = ai::write_puzzles(ai::shipped_puzzles(Game::Chesskers).last(100));
  CHECK(ai::write_puzzles(ai::read_puzzles(written).value()) == written);
}

TEST_CASE("a bad puzzle file is refused, with the line and the column", "[puzzles]") {
  const std::string start = puzzle_heading + "a\tcheckers\t" + shot_puzzle_fen + "\t";
  CHECK(fault_in_puzzles("").starts_with("line 1: "));
  CHECK_THAT(fault_in_puzzles("hopscope-puzzles 3\n"), says("version 2"));
  CHECK(fault_in_puzzles("hopscope-puzzles 1").starts_with("line 2: "));
  CHECK(fault_in_puzzles(start + "9-14") == "line 3: it needs 7 columns, and has 4");
  CHECK(fault_in_puzzles(start + "9-18\tmaterial\t1\tshot").starts_with("line 3, solution"));
  CHECK(fault_in_puzzles(start + "9-14\tfame\t1\tshot").starts_with("line 3, goal"));
  CHECK(fault_in_puzzles(start + "9-14\twin\t6\tshot").starts_with("line 3, difficulty"));
  CHECK(fault_in_puzzles(start + "9-14\twin\t1\tpin").starts_with("line 3, themes"));
  const std::string line = "a\tcheckers\t" + shot_puzzle_fen + "\t9-14\twin\t1\tshot\r\n";
  CHECK(fault_in_puzzles(puzzle_heading + line) == "none");
  CHECK(fault_in_puzzles(puzzle_heading + line + line).starts_with("line 4, id"));

  const std::string second = ai::write_puzzles({});
  const auto rated = [&](const std::string& rating) {
    return "checkers\t" + shot_puzzle_fen + "\t9-14\twin\t" + rating + "\tshot\n";
  };
  CHECK(fault_in_puzzles(second + rated("900")) == "none");
  CHECK(fault_in_puzzles(second + rated("3")).starts_with("line 3, rating"));
  CHECK(fault_in_puzzles(second + rated("900") + rated("800")).starts_with("line 4, fen"));
}

TEST_CASE("verifying tells a sound solution from a wrong or unfinished one", "[puzzles]") {
  const ai::SearchBudget budget{10'000};
  CHECK(ai::verify(puzzle_with("9-14 18x9 6x13x22"), budget));
  CHECK(ai::verify(puzzle_with("9-13"), budget).error().place == "ply 1");
  CHECK_FALSE(ai::verify(puzzle_with("9-14 18x9"), budget));
}

TEST_CASE("a try is weighed against the solution", "[puzzles]") {
  const ai::Puzzle puzzle = puzzle_with("9-14 18x9 6x13x22");
  const History start(puzzle.position);
  CHECK(puzzle.judge_try(start, puzzle.solution.front(), {10'000}).does_as_well());
  CHECK_FALSE(puzzle.judge_try(start, move(puzzle.position, "9-13"), {10'000}).does_as_well());
  CHECK(puzzle.task(Wording(Game::Checkers)) == "Red to move and win material.");
}

TEST_CASE("mining is repeatable, and what it finds passes the check", "[puzzles]") {
  const ai::MiningPlan plan{.count = 1, .seed = 3, .most_games = 20, .check_nodes = 20'000};
  const std::vector<ai::Puzzle> puzzles = ai::mine_puzzles(plan);
  REQUIRE(puzzles.size() == 1);
  CHECK(ai::verify(puzzles.front(), {plan.check_nodes}));
  CHECK(ai::write_puzzles(ai::mine_puzzles(plan)) == ai::write_puzzles(puzzles));
}

}  // namespace hopscope::test
