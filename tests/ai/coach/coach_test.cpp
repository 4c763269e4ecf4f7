// Judging moves, and explaining them from lines that bear the words out.
#include "ai/coach/comparison.hpp"
#include "ai/coach/review.hpp"
#include "rules/legal_moves.hpp"
#include "rules/records/reader.hpp"
#include "rules/records/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/shot.hpp"

namespace hopscope::test {
namespace {

const ai::SearchBudget brief_budget{10'000};

ai::Judgement judgement_of(const History& game, std::string_view text) {
  return ai::judge(game, move(game.position(), text), brief_budget);
}

ai::Explainer explainer_of(const History& game) { return ai::Explainer(Wording(game.game())); }

History played_on(History game, std::span<const Move> line) {
  for (const Move& next : line) {
    REQUIRE_FALSE(check_move(game.position(), next));
    game.play(next);
  }
  return game;
}

Record reviewed(Record record) {
  const History game = record.history(record.end_of_line());
  std::vector<ai::Judgement> judgements;
  judgements.reserve(game.moves().size());
  for (int ply = 0; ply < game.plies(); ++ply) judgements.push_back(ai::judge_ply(game, ply, brief_budget));
  ai::annotate(record, judgements, explainer_of(game));
  return record;
}

}  // namespace

TEST_CASE("a loss is graded by what it does to the prospects of winning", "[coach]") {
  CHECK(ai::grade_of(Game::Checkers, 5, -5) == ai::Grade::Good);
  CHECK(ai::grade_of(Game::Checkers, 0, -25) == ai::Grade::Inaccuracy);
  CHECK(ai::grade_of(Game::Checkers, 0, -50) == ai::Grade::Mistake);
  CHECK(ai::grade_of(Game::Checkers, 0, -100) == ai::Grade::Blunder);
  CHECK(ai::grade_of(Game::Checkers, -40, -120) == ai::Grade::Blunder);
  CHECK(ai::grade_of(Game::Checkers, -90, -110) == ai::Grade::Good);
  CHECK(ai::grade_of(Game::Chesskers, 0, -100) == ai::Grade::Inaccuracy);
  CHECK(ai::grade_of(Game::Checkers, 600, 500) == ai::Grade::Good);
  CHECK(ai::grade_of(Game::Checkers, ai::win_in(3), ai::win_in(9)) == ai::Grade::Good);
  CHECK(ai::grade_of(Game::Chesskers, ai::win_in(1), 3000) == ai::Grade::Mistake);
  CHECK(ai::grade_of(Game::Chesskers, -3000, ai::loss_in(2)) == ai::Grade::Blunder);
}

TEST_CASE("walking into a shot is a blunder, explained by the exchange and its line", "[coach]") {
  const History game = history(before_the_shot);
  const ai::Judgement judgement = judgement_of(game, into_the_shot);
  CHECK(judgement.grade == ai::Grade::Blunder);
  const ai::Explanation said = explainer_of(game).played(judgement);
  CHECK(said.text == "After 21-17, Red gives one man and takes two, with 6x22 two moves later.");
  CHECK(played_on(game, said.line).written() == "21-17 9-14 18x9 6x13x22");

  const ai::Explainer in_white(Wording(Game::Checkers, DiscColours::RedAndWhite));
  CHECK(in_white.better(judgement).text.ends_with("White loses no material."));
}

TEST_CASE("a missed shot is named without giving it away", "[coach]") {
  const History game = history(before_the_shot, into_the_shot);
  const ai::Judgement judgement = judgement_of(game, "9-13");
  const ai::Explanation said = explainer_of(game).played(judgement);
  CHECK(said.text.starts_with("With 9-13, Red misses a chance to win material. Black answers "));
  CHECK(said.line.size() > 1);
  CHECK(std::ranges::count(said.line, judgement.best.move()) == 0);
  CHECK(explainer_of(game).better(judgement).text ==
        "With 9-14, Red gives one man and takes two, with 6x22 one move later.");
}

TEST_CASE("the Sicilian blunder loses a knight, and a king left in reach is taken", "[coach]") {
  const History opening = history(Game::Chesskers, "e4");
  CHECK(explainer_of(opening)
            .played(judgement_of(opening, "c5"))
            .text.starts_with("After c5, White gives one pawn and takes one knight and one pawn, with "));
  const History later = history(Game::Chesskers, "e4 c5 d4 e5 Nf3 Nc6");
  CHECK(explainer_of(later).played(judgement_of(later, "Bc4")).text == "After Bc4, Black takes the king.");
}

TEST_CASE("any move that does as well is accepted", "[coach]") {
  const History game = history("B:W14:B9,17");
  const History either = history("B:WK14:B9,K17");
  CHECK(judgement_of(either, "9x18").does_as_well());
  CHECK(judgement_of(either, "17x10").does_as_well());
  CHECK(explainer_of(game)
            .advice(ai::advise(game, brief_budget).value())
            .text.starts_with("With 9x18, Red takes the last piece."));
}

TEST_CASE("where no line shows a reason, the coach says so", "[coach]") {
  const History game(Game::Checkers);
  ai::Judgement judgement = judgement_of(game, "9-13");
  judgement.grade = ai::Grade::Inaccuracy;
  judgement.for_played = judgement.for_best = {};
  const ai::Explanation said = explainer_of(game).played(judgement);
  CHECK_FALSE(said.is_concrete);
  CHECK(said.text.ends_with("has no concrete reason to show."));
}

TEST_CASE("the first hint of a game has a reason", "[coach]") {
  const History game(GENERATE(Game::Checkers, Game::Chesskers));
  CHECK(explainer_of(game).advice(ai::advise(game, {50'000}).value()).is_concrete);
}

TEST_CASE("a piece that its own side hops is not said to be taken, and an attack on the king is named",
          "[coach]") {
  const History game =
      history(Game::Chesskers,
              "e4 d6 Nf3 b6 Nc3 Nxe7td7|Nxb6tb5|Nxc3td3|Nxb2tb1 d4 c5 Qxd4td5|Qxd6td7|Qxd8td1 Bd7 "
              "Bd3 Nxd7td6|Nxe4tf4|Nxg2tg1|Nxf3te3|Nxc2tb2|Nxd1td8 a4 g5 h3 f5");
  const ai::ScoredLine best = ai::search(game, {.nodes = 20'000}).lines.front();
  const History line = History::read(game.position(), "Ke2 Nc3 Kxf2tg2 Nxa4th4").value();
  const ai::ScoredLine slip{{line.moves().begin(), line.moves().end()}, best.score - 300};
  ai::Judgement judgement{.position = game.position(),
                          .grade = ai::Grade::Mistake,
                          .played = forecast_of(game, slip),
                          .best = forecast_of(game, best)};
  judgement.for_played = ai::Comparison(game, {best, judgement.best}, {slip, judgement.played}, {}).fault();
  const ai::Explanation said = explainer_of(game).played(judgement);
  CHECK(write_line(game.position(), said.line, Notation::Casual) == "9. Ke2 Nc3 10. Kxf2tg2 Nxa4th4");
  CHECK(said.text ==
        "After Ke2, Black takes one pawn for nothing, with Nxa4th4 two moves later. On the way, White hops "
        "over one "
        "pawn of its own. The point is the attack on the king: 9... Nc3 threatens to take it.");
}

TEST_CASE("a slip's score is given before and after it, for the side that slips", "[coach]") {
  const History game = history(before_the_shot);
  ai::Judgement judgement = judgement_of(game, into_the_shot);
  judgement.best.score = 12;
  judgement.played.score = -105;
  CHECK(explainer_of(game).scores(judgement) == "Black's score: +0.12 before, -1.05 after.");
  judgement.played.score = ai::loss_in(6);
  CHECK(explainer_of(game).scores(judgement) == "Black's score: +0.12 before, a loss in 3 after.");
}

TEST_CASE("material that the score does not bear out is not claimed", "[coach]") {
  const History game = history(before_the_shot);
  const History whole = history(before_the_shot, "21-17 9-14 18x9 6x13x22");
  const std::vector<Move> line(whole.moves().begin(), whole.moves().end());
  CHECK(ai::forecast_of(game, {line, -110}).material.gain(Side::First) == 100);
  CHECK(ai::forecast_of(game, {line, 50}).material.gain(Side::First) == 0);
  // A line that stops in the middle of the exchange is played out.
  CHECK(ai::forecast_of(game, {{line[0], line[1]}, -110}).line == line);
}

TEST_CASE("every forecast is a legal line that ends as it says", "[coach]") {
  const Game rules = GENERATE(Game::Checkers, Game::Chesskers, Game::ChesskersClub);
  Random random(7);
  History game(rules);
  while (game.plies() < 30 && !game.outcome()) {
    const Move next = random_move(game.position(), random);
    const ai::Judgement judgement = ai::judge(game, next, {2'000});
    CHECK(judgement.played.move() == next);
    for (const ai::Forecast& forecast : {judgement.played, judgement.best}) {
      const History end = played_on(game, forecast.line);
      if (forecast.end == ai::Forecast::End::Quiet) CHECK(ai::is_quiet(end));
      if (forecast.end == ai::Forecast::End::GameOver) CHECK(end.outcome() == forecast.outcome);
    }
    CHECK(explainer_of(game).played(judgement).text.ends_with('.'));
    game.play(next);
  }
}

TEST_CASE("a move is judged by a search of just the budget", "[coach]") {
  const History game(Game::Checkers);
  std::vector<int> scores;
  for (const std::uint64_t nodes : {10, 3'000}) {
    const ai::SearchResult searched = ai::search(game, {.nodes = nodes});
    CHECK(ai::judge(game, searched.move.value(), {nodes}).played.score == searched.score);
    scores.push_back(searched.score);
  }
  CHECK(scores.front() != scores.back());
}

TEST_CASE("among millions of moves, a judgement says that its budget left chains untried", "[coach]") {
  const History game = history(huge_positions.back());
  const Move first = legal_moves(game.position(), 1).front();
  const ai::Judgement judgement = ai::judge(game, first, {1'000});
  CHECK(judgement.played.move() == first);
  CHECK((judgement.played.incomplete || judgement.best.incomplete));
}

TEST_CASE("a review keeps what a game had, and adds nothing twice", "[coach]") {
  const Record before =
      read_game(std::string("[FEN \"") + std::string(before_the_shot) + "\"]\n21-17! {mine} (30-26) 9-13 *")
          .value()
          .record;
  const Record once = reviewed(before);
  CHECK(once.history(once.end_of_line()) == before.history(before.end_of_line()));
  const ai::Judgement judgement = judgement_of(history(before_the_shot), into_the_shot);
  CHECK(once.child_with(Record::root, judgement.best.move()));
  CHECK(once.child_with(Record::root, move(once.start(), "30-26")));

  const Annotation& first = once.annotation(once.main_line().front());
  CHECK(first.mark == "!");
  REQUIRE(first.after.size() == 2);
  CHECK(first.after[0].text == "mine");
  CHECK(first.after[1].text.starts_with(
      "Blunder. After 21-17, Red gives one man and takes two, with 6x22 two moves later."));
  CHECK(once.annotation(once.main_line().back()).mark.starts_with('?'));

  const std::string written = write_game(once);
  CHECK(write_game(reviewed(read_game(written).value().record)) == written);
}

TEST_CASE("the refutation of a game's last move does not become part of the game", "[coach]") {
  const Record record = reviewed(Record(history(before_the_shot, into_the_shot)));
  CHECK(record.main_line().size() == 1);
  CHECK_THAT(record.annotation(record.end_of_line()).after.at(0).text, says("9-14"));
}

}  // namespace hopscope::test
