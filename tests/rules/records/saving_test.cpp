// The game tree, and what becomes of it when it is saved and loaded again.
#include "rules/records/tags.hpp"
#include "rules/records/writer.hpp"
#include "tests/rules/records/reading.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

std::string awkward_text(Random& random) {
  static const std::vector<std::string> pieces{"{",
                                               "}",
                                               "\"",
                                               "\\",
                                               "%",
                                               "##",
                                               "&#125;",
                                               "(",
                                               ")",
                                               "]",
                                               "\"]",
                                               "é",
                                               "11-15",
                                               " ",
                                               " \n",
                                               "&#32;",
                                               " and then some words that run past the end of a line ",
                                               "*",
                                               "1-0",
                                               "“",
                                               "”]",
                                               ";",
                                               "$3",
                                               "\n[Event \"x\"]\n"};
  std::string text = "a";
  for (std::size_t i = random.below(8); i > 0; --i) text += random.pick(pieces);
  return text + "z";
}

Record random_record(Game game, Random& random) {
  Record record(Position::start(game));
  std::string name = awkward_text(random);
  std::erase(name, '\n');
  record.set_tag("Annotator", name);
  std::vector<NodeId> nodes{Record::root};
  for (int i = 0; i < 60; ++i) {
    const NodeId from = random.one_in(5) ? random.pick(nodes) : nodes.back();
    if (record.position(from).outcome()) continue;
    nodes.push_back(record.append(from, random_move(record.position(from), random)));
    Annotation& annotation = record.annotation(nodes.back());
    if (random.one_in(4)) annotation.after.push_back({awkward_text(random)});
    if (random.one_in(9)) annotation.after.push_back({name, true});
    if (random.one_in(6)) annotation.mark = "?!";
    if (random.one_in(6)) annotation.glyphs = {14, 200};
    if (record.children(from).size() > 1 && random.one_in(2))
      annotation.before.push_back({awkward_text(random)});
  }
  return record;
}

}  // namespace

TEST_CASE("checkers is written as PDN 3.0", "[records]") {
  const Reading reading = only_game(
      "%note\n[black \"A \\\"B\\\"\"]\n[Mine \"x\"]\n[Setup \"1\"]\n[FEN \"W:B9,5:W14,23,32,31.\"]\n"
      "{Start} 1. 14-10!? (1. 31-26 $2 {no} 9x18x27) 9-14 2-0");
  CHECK(write_game(reading.record) ==
        "%note\n[Black \"A \\\"B\\\"\"]\n[Mine \"x\"]\n[SetUp \"1\"]\n[FEN \"W:W14,23,31,32:B5,9\"]\n[Result "
        "\"1-0\"]\n"
        "[GameType \"21\"]\n\n{Start} 1... 14-10!? (1... 31-26 $2 {no} 2. 9x27) 2. 9-14 *\n");
}

TEST_CASE("chesskers is written as PGN, with the seven tags and casual moves", "[records]") {
  CHECK(write_game(only_game("e2e4 d7d5 e4d5tc6 0-1").record) ==
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n"
        "[Result \"0-1\"]\n[Variant \"Chesskers\"]\n\n1. e4 d5 2. exd5tc6 0-1\n");
}

TEST_CASE("a capture is written in full only where its short form is ambiguous", "[records]") {
  CHECK_THAT(write_game(only_game("[FEN \"B:W6,7,14,15:B2\"] 2x11x18").record), says("1. 2x11x18 *"));
  CHECK_THAT(write_game(only_game("[FEN \"B:W7,15:B2\"] 2x11x18").record), says("1. 2x18 *"));
}

TEST_CASE("any record comes back from its file, whatever its comments and tags hold", "[records]") {
  Random random(6);
  for (int round = 0; round < 90; ++round) {
    Record record = random_record(all_games[round % all_games.size()], random);
    const std::string written = write_game(record);
    CAPTURE(written);
    record.tags = standard_tags(record);
    const Collection collection = collection_of(repeated(written + "\n", 2));
    REQUIRE(collection.size() == 2);
    CHECK(collection.open(1).record == record);
    CHECK(collection.written(0) == written);
  }
}

TEST_CASE("a title that runs over several lines is saved as it is read", "[records]") {
  const Record record = only_game("Games {of\t\n \nold}\n11-15").record;
  CHECK(record.preamble == std::vector<std::string>{"Games {of", "", "old}"});
  CHECK(only_game(write_game(record)).record.preamble == record.preamble);
}

TEST_CASE("braces in a comment are read nested if they balance, and as text if not", "[records]") {
  const auto first_comment = [](const std::string& text) {
    const Record record = only_game(text).record;
    CHECK(record.size() == 2);
    return record.annotation(record.main_line().front()).after.at(0).text;
  };
  CHECK(first_comment("11-15 {a {b} c} 22-18") == "a {b} c");
  CHECK(first_comment("11-15 {a :-{ } 22-18 {d}") == "a :-{");
  CHECK(first_comment("11-15 {sad :-{ } 22-18 {happy :-} }") == "sad :-{");
  CHECK(first_comment("11-15 {a {b} or {c} d} 22-18") == "a {b} or {c} d");
  CHECK(first_comment("11-15 {see\n[Event \"B\"]\n% too} 22-18") == "see\n[Event \"B\"]\n% too");
}

TEST_CASE("a parenthesis that offers no other move is kept as a comment", "[records]") {
  const std::string prose =
      GENERATE(as<std::string>{}, "(1946)", "(see 9-13)", "(9-13 loses to 9-14)", "(24-20 28-24)");
  const Reading reading = only_game("11-15 " + prose + " 22-18");
  CHECK_FALSE(reading.fault);
  CHECK(reading.record.size() == 2);
  CHECK(reading.record.annotation(reading.record.main_line().front()).after == std::vector<Comment>{{prose}});
}

TEST_CASE("a comment stays with its move when a variation opens with a variation of its own", "[records]") {
  const Record read = Collection::read("1. 11-15 (1. 9-14 (1. 9-13) {kept} 22-17) *")->open(0).record;
  Record saved = Collection::read(write_game(read))->open(0).record;
  saved.tags = read.tags;
  CHECK(saved == read);
}

TEST_CASE("variations are followed, promoted and removed", "[records]") {
  Record record(history(Game::Checkers, "11-15 22-18 15x22"));
  const NodeId end = record.follow(Record::root, history(Game::Checkers, "11-15 23-19 8-11").moves());
  CHECK(record.size() == 5);
  CHECK(record.nesting() == 1);
  const NodeId branch = record.variation_start(end).value();
  CHECK(record.ply(branch) == 2);

  record.promote(branch);
  CHECK(main_moves(record) == "11-15 23-19 8-11");
  CHECK_FALSE(record.variation_start(end));

  record.remove(branch);
  CHECK(record == Record(history(Game::Checkers, "11-15 22-18 15x22")));
  CHECK(record.size() == 3);
}

}  // namespace hopscope::test
