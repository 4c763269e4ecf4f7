#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"

namespace hopscope::test {
namespace {

const std::string two_for_one = R"([Event "Shots #1"] [Result "0-1"] [FEN "W:W32,27,24,22:B20,15,10,7"]
{[%cal G2723] Begin with 27-23.} 1... 27-23 2. 20x27 23-18 0-1

)";

const std::string marked_game = R"([Black "<b>A & B</b>"] [White "C"]
1. 11-15 22-18! {<script> [%clk 0:01:00]} 2. 15x22 25x18 3. 8-11? (3. 12-16 {safer} 29-25 (3... 18-14)) 29-25 *

)";

Printed handout_of(const std::string& file, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"handout", "-", "--nodes", "0"});
  return run_cli(flags, file);
}

int times_in(std::string_view page, std::string_view part) {
  int times = 0;
  for (auto at = page.find(part); at != std::string_view::npos; at = page.find(part, at + 1)) ++times;
  return times;
}

std::pair<std::string, std::string> sheets_and_solutions(const std::string& page) {
  const std::size_t first = page.find("<section");
  const std::size_t solutions = page.find("<section class=\"solutions\"");
  return {page.substr(first, solutions - first), page.substr(solutions)};
}

// The picture within a diagram's picture.
constexpr std::string_view drawn_on = "<svg width=\"3200\"";

}  // namespace

TEST_CASE("nothing on a problem's sheet or in its link gives its answer away", "[handout]") {
  const Printed printed = handout_of(two_for_one, {"--site", "https://club.example/"});
  REQUIRE(printed.status == 0);
  const auto [sheets, solutions] = sheets_and_solutions(printed.out);
  CHECK(times_in(sheets, "White to move and win") == 1);
  CHECK(times_in(sheets, "href=\"https://club.example/#v=1&amp;solve=second&amp;fen=W:") == 1);
  CHECK(times_in(sheets, "27-23") == 0);
  CHECK(times_in(sheets, drawn_on) == 0);
  CHECK(times_in(solutions, "Begin with 27-23.") == 1);
  CHECK(times_in(solutions, "<b>1... 27-23</b> <b>2. 20x27</b> <b>23-18</b>") == 1);
  CHECK(times_in(solutions, drawn_on) == 1);

  CHECK(times_in(sheets_and_solutions(handout_of(two_for_one, {"--hints"}).out).first, drawn_on) == 1);
}

TEST_CASE("problems fill sheets of 4, 6 or 12, and each piece is written once", "[handout]") {
  std::string file;
  for (int i = 0; i < 13; ++i) file += two_for_one;
  const auto [per_page, sheets] = GENERATE(std::pair("4", 4), std::pair("6", 3), std::pair("12", 2));
  const std::string page = handout_of(file, {"--per-page", per_page}).out;
  CHECK(times_in(page, "<section class=\"sheet\"") == sheets);
  CHECK(times_in(page, "<symbol") == 4);  // the board, its numbers and two men
  CHECK(times_in(page, "class=\"code\"") == 0);
}

TEST_CASE("a game prints with its notes as text, and diagrams where it is marked", "[handout]") {
  const std::string page = handout_of(marked_game, {"--title", "</title>"}).out;
  CHECK(times_in(page, "&lt;b&gt;A &amp; B&lt;/b&gt; – C") == 1);
  CHECK(times_in(page, "<bdi>&lt;script&gt;</bdi>") == 1);
  CHECK(times_in(page, "</title>") == 1);
  CHECK(times_in(page, "<b>3. 12-16</b> <bdi>safer</bdi> <b>3... 29-25</b> (<b>3... 18-14</b>)") == 1);
  CHECK(times_in(page, "<figure>") == 2);
  CHECK(times_in(page, "After 3. 8-11?") == 1);

  const std::string mark = GENERATE("$201 ", "{[#]} ");
  const std::string marked = handout_of(std::string(marked_game).insert(marked_game.find("25x18"), mark)).out;
  CHECK(times_in(marked, "<figure>") == 1);
  CHECK(times_in(marked, "After 2. 15x22<") == 1);
  CHECK(times_in(marked, "[#]") == 0);
}

TEST_CASE("as problems, a good move is to be found and a bad one to be answered", "[handout]") {
  const auto [sheets, solutions] = sheets_and_solutions(handout_of(marked_game, {"--as", "problems"}).out);
  CHECK(times_in(sheets, "After 1. 11-15: find the best move.") == 1);
  CHECK(times_in(sheets, "After 3. 8-11?: what comes next?") == 1);
  CHECK(times_in(sheets, "22-18") == 0);
  CHECK(times_in(solutions, "<b>1... 22-18!</b>") == 1);
}

TEST_CASE("a problem without moves gets the engine's line only if that bears out its task", "[handout]") {
  const auto solved = [](const std::string& result) {
    return run_cli({"handout", "-", "--nodes", "5000"},
                   "[Result \"" + result + R"("] [FEN "W:W32,28,23,19:B20,11,9,5"] *)")
        .out;
  };
  CHECK(times_in(solved("0-1"), "<b>1... 28-24</b>") == 1);
  CHECK(times_in(solved("1-0"), "a short search does not find them") == 1);
}

TEST_CASE("built-in puzzles print by theme, with links that name them alone", "[handout]") {
  const Printed printed = run_cli({"handout", "--puzzles", "3", "--game", "chesskers", "--theme", "wrap",
                                   "--site", "https://club.example/"});
  const auto [sheets, solutions] = sheets_and_solutions(printed.out);
  CHECK(times_in(sheets, "#v=1&amp;puzzle=") == 3);
  CHECK(times_in(solutions, "Rated") == 3);
  CHECK(run_cli({"handout", "--puzzles", "3", "--theme", "wrap"}).status == 1);
}

TEST_CASE("a handout says what it has left out, and refuses what it cannot follow", "[handout]") {
  const Printed faulty = handout_of(two_for_one + "[Event \"E\"] 1. 11-15 22-18 2. 9-13 *");
  CHECK(faulty.status == 1);
  CHECK(times_in(faulty.err, "game 2 is left out: line 4") == 1);
  CHECK(times_in(faulty.out, "White to move and win") == 2);
  CHECK(times_in(handout_of(two_for_one, {"--games", "1-2"}).err, "--games: there is no game 2") == 1);
  CHECK(times_in(handout_of(two_for_one, {"--site", "https://" + std::string(300, 'a')}).err, "too long") ==
        1);
  CHECK(handout_of(two_for_one, {"--site", "javascript:x"}).status == 2);
  CHECK(handout_of(two_for_one, {"--per-page", "5"}).status == 2);
  CHECK(run_cli({"handout"}).status == 2);
}

}  // namespace hopscope::test
