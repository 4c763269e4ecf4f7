// Files that could be read the wrong way, through check and convert.
#include "rules/basics/text.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace hopscope::test {
namespace {

// A name stands for a file of tests/data/files, and anything with a space in it for a file's text.
Printed run_on_case(const std::string& command, const std::string& file) {
  if (file.find(' ') != std::string::npos) return run_cli({command, "-"}, file);
  return run_cli({command, source_path("tests/data/files/" + file)});
}

std::string plies_of_each_game(const Printed& checked) {
  std::string plies;
  for (const std::string& line : checked.lines())
    plies.append(plies.empty() ? "" : " ").append(text::split(line, '\t')[1]);
  return plies;
}

}  // namespace

TEST_CASE("each game has the moves that its author played, and no others", "[files]") {
  const auto [file, plies] = GENERATE(table<std::string, std::string>({
      {"two-untagged-games.pdn", "4 2"},
      {"1. 11-15 1. 9-13 22-18", "1 2"},
      {"1. 11-15 1. 23-19 2. 8-11", "3"},
      {"11-15 23-19 1. 9-13 22-18", "2 2"},
      {"1) 11-15 23-19 2) 8-11 22-17 1) 9-13 24-20", "4 2"},
      {"1 11-15 23-19 2 8-11 22-17 1 9-13 24-20", "4 2"},
      {"1. e4 e5 1. d4 d5 2. c4", "2 3"},
      {"figurines.pgn", "4"},
      {"moves-in-semicolon-comment.pdn", "4"},
      {"moves-in-closing-remark.pdn", "2"},
      {"1. 11-15 23-19 White resigned because of 8-11 22-17.", "2"},
      {"1. 11-15 23-19\nWhite resigned, though 2. 8-11 22-17 is even.", "2"},
      {"1. 11-15 23-19 not 24-20 here 2. 8-11 best 22-17 3. 9-13", "5"},
      {"1. e4 e5\n\nBlack resigned, though Nf3 Nc6 is even.", "2"},
      {"remark-after-the-result.pdn", "2"},
      {"1. 11-15 23-19 1-0 but 9-13 was better", "2"},
      {"double-forfeit.pgn", "6"},
      {"game-without-moves.pdn", "0 1"},
      {"one-game-a-line.txt", "3 3 2"},
      {"11-15 23-19 8-11 22-17\n9-13 24-20", "4 2"},
      {"11-15 23-19\n9-13 22-18", "4"},
      {"star-between-games.pdn", "2 2"},
      {"[FEN \"W:W32:B1\"] 1. -- 32-28", "1"},
      {"[GameType \"21,B,8,8,N1,0\"] 11-15", "1"},
  }));
  CAPTURE(file);
  const Printed checked = run_on_case("check", file);
  CHECK(checked.status == 0);
  CHECK(plies_of_each_game(checked) == plies);
}

TEST_CASE("a file that cannot be read one way only is a fault that names the cause", "[files]") {
  const auto [file, cause] = GENERATE(table<std::string, std::string>({
      {"missing-pair-of-moves.pdn", "ply 3: Move 2 is missing"},
      {"5. e4 e5", "Moves 1 to 4 are missing"},
      {"unreadable-pair-of-moves.pdn", "ply 3: \"811\" cannot be read"},
      {"[Variant \"Chesskers\"] 1. Sf3 Sc6", "ply 1: \"Sf3\" cannot be read"},
      {"[Variant \"Chesskers\"] 1. e4 Кc6", "ply 2: \"Кc6\" cannot be read"},
      {"null-move-in-main-line.pgn", "ply 2: \"Z0\" is a null move"},
      {"1. 11-15 -- 2. 8-11", "\"--\" is a null move"},
      {"raven-ending.rcf", "Raven"},
      {"ordinary-chess.pgn", "This is ordinary chess"},
      {"[Variant \"From Position\"][FEN \"4k3/8/8/8/8/8/8/4K3 w\"] 1. Kd1", "This is ordinary chess"},
      {"1. f3 e5 2. g4 Qh4# 0-1", "probably ordinary chess"},
      {"1. 11-15 /FEN \"W:W32:B1\"/ 32-28", "set-up command"},
      {"game-type-ten-by-ten.pdn", "10×10"},
      {"[GameType \"21,B,8,8,N0,0\"] 11-15", "numbering \"N0\""},
  }));
  CAPTURE(file);
  const Printed checked = run_on_case("check", file);
  CHECK(checked.status == 1);
  CHECK_THAT(checked.out + checked.err, says(cause));
}

TEST_CASE("what had to be mended or doubted gets a note", "[files]") {
  const auto [file, note] = GENERATE(table<std::string, std::string>({
      {"1. 11-15 23-19 5. 8-11 22-17 3. 9-13", "Move 2 is numbered 5"},
      {"result-against-the-board.pdn", "The board gives 1-0"},
      {"players-as-red-and-black.pdn", "Black is the second player"},
      {"game-type-white-starts.pdn", "White move first"},
      {"null-move-in-variation.pdn", "null move"},
      {"1. 11-15 23-19 2. 8-11 (7. 9-13) *", "numbered 7, but stands at move 2"},
  }));
  CAPTURE(file);
  const Printed checked = run_on_case("check", file);
  CHECK(checked.status == 0);
  CHECK_THAT(checked.err, says(note));
}

TEST_CASE("a converted file says what the original said, and converts to itself", "[files]") {
  const std::string first_is_black = "[Black \"First Player\"]\n[White \"Second Player\"]\n[Result \"1-0\"]";
  const auto [file, part] = GENERATE_REF(table<std::string, std::string>({
      {"set-up-numbered-from-23.pdn", "23. 9-14 22-17 24. 1-5 *"},
      {"[Variant \"Chesskers\"][FEN \"4k3/8/8/8/8/8/8/4K3 b\"] 23... Kd8 24. Kd1", "23... Kd8 24. Kd1"},
      {"variation-of-an-earlier-move.pdn", "1. 11-15 23-19 (1... 22-18) 2. 8-11 22-17 *"},
      {"moves-in-closing-remark.pdn", "23-19 {White resigned, though 8-11 22-17 is even.}"},
      {"remark-after-the-result.pdn", "23-19 {9-13 is the other try here.}"},
      {"result-against-the-board.pdn", "[Result \"0-1\"]"},
      {"players-as-p1-and-p2.pdn", first_is_black},
      {"players-as-red-and-black.pdn", first_is_black},
      {"game-type-white-starts.pdn", first_is_black},
      {"continuation-in-parentheses.pdn", "23-19 (1... 23-19 2. 8-11 22-17) *"},
      {"comments-after-variations.pdn", "(1. 9-13) {That is weak.} (1. 10-14) {That is sound.} 1... 23-19"},
      {"1. 11-15 (1. 9-13) {Weak.} (1. 10-14) {Sound.} *", "(1. 9-13) {Weak.} (1. 10-14) {Sound.} *"},
      {"set-up-command.pdn", "[FEN \"B:W22,30:B1,9\"]"},
      {"tag-over-two-lines.pdn", "[FEN \"B:W22,30:B1,9\"]"},
      {"[Event \"The long\nname\"]\n11-15", "[Event \"The long name\"]"},
      {"fen-with-one-list.pdn", "[FEN \"B:W18,22:B\"]"},
      {"[my-tag \"a\"][2nd \"b\"] 11-15", "[My_tag \"a\"]\n[Tag2nd \"b\"]"},
      {"export-format.pgn", "[Result \"*\"]\n[Annotator \"First Player\"]\n[TimeControl \"300\"]\n[Variant"},
  }));
  CAPTURE(file);
  const Printed converted = run_on_case("convert", file);
  CHECK(converted.status == 0);
  CHECK_THAT(converted.out, says(part));
  CHECK(run_cli({"convert", "-"}, converted.out).out == converted.out);
  for (const std::string& line : converted.lines()) CHECK(line.size() < 80);
}

TEST_CASE("a record that may be of another game is never labelled as ours", "[files]") {
  const std::string russian =
      "[White \"Winner\"]\n[Black \"Loser\"]\n[Result \"1-0\"]\n\n1. c3-d4 f6-e5 2. d4:f6 *\n";
  CHECK(run_cli({"convert", "-"}, russian).out == russian);
  CHECK_THAT(run_cli({"convert", "-"}, "1. e4 e5 *").out, !says("Chesskers"));
  CHECK_THAT(run_cli({"convert", "-", "--game", "chesskers"}, "1. e4 e5 *").out, says("Chesskers"));
  CHECK_THAT(run_on_case("convert", "ordinary-chess.pgn").out, says("[Variant \"Standard\"]"));
}

TEST_CASE("a review calls no side by the other's tag", "[files]") {
  const Printed reviewed = run_on_case("review", "review-names-the-sides.pdn");
  const std::string moves = reviewed.out.substr(reviewed.out.find("\n\n"));
  CHECK_THAT(moves, says("White") && !says("Black"));
}

TEST_CASE("moves on the command line may be written as a file may hold them", "[files]") {
  CHECK_THAT(run_cli({"show", "--fen", "B:W14,15,22,23:BK10", "--moves", "10x10"}).out, says("W:W:BK10"));
  CHECK_THAT(run_cli({"show", "--fen", "B:W14,16,23:B9,12", "--moves", "9x18 18x27"}).out,
             says("W:W16:B12,27"));
}

TEST_CASE("text is UTF-8 unless another encoding is named", "[files]") {
  const std::string polish = "[Event \"A\"]\r\n[Black \"Wa\xb3\xeasa\"]\r\n11-15";
  const Printed refused = run_cli({"convert", "-"}, polish);
  CHECK(refused.status == 1);
  CHECK(refused.out.empty());
  CHECK_THAT(refused.err, says("line 2: byte 0xB3 is not UTF-8") && says("--encoding"));
  CHECK_THAT(run_cli({"convert", "-", "--encoding", "windows-1250"}, polish).out, says("Wałęsa"));
  CHECK_THAT(run_cli({"check", "-", "--encoding", "klingon"}, polish).err, says("not an encoding"));

  const std::string wide("9\0-\0001\0003\0", 8);
  CHECK_THAT(run_cli({"check", "-"}, wide).err, says("zero byte") && says("--encoding"));
  CHECK(run_cli({"check", "-", "--encoding", "UTF-16LE"}, wide).status == 0);
}

TEST_CASE("a file with a zero byte in a comment or a tag opens, with a note", "[files]") {
  using std::string_literals::operator""s;
  const Printed converted = run_cli({"convert", "-"}, "[Event \"A\0\"]\n1. 11-15 {Good \0} *\n"s);
  CHECK(converted.status == 0);
  CHECK_THAT(converted.out, says("[Event \"A\"]") && says("{Good}"));
  CHECK_THAT(converted.err, says("Line 1 has a zero byte"));
}

}  // namespace hopscope::test
