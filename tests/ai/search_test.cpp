#include "ai/search.hpp"

#include <algorithm>

#include "ai/evaluation.hpp"
#include "ai/levels.hpp"
#include "ai/search/transposition_table.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

using ai::Technique;
using ai::Techniques;

// Minimax by the rules alone, sharing nothing with the search but the evaluation.
int minimax(const History& game, int depth, int ply = 0) {
  const Position& here = game.position();
  if (const auto outcome = game.outcome()) {
    if (!outcome->winner) return ai::draw_score;
    return outcome->winner == here.side_to_move() ? ai::win_in(ply) : ai::loss_in(ply);
  }
  if (depth == 0) return ai::evaluate(here);
  int best = -ai::infinite_score;
  for_each_legal_move(here, [&](const Move& next) {
    best = std::max(best, -minimax(game.then(next), depth - 1, ply + 1));
    return true;
  });
  return best;
}

constexpr std::string_view scaffolding = "rnbqk1nr/ppp1pppp/3p4/4P3/3P4/2N2N2/P1P1QPPP/R1B2RK1 w kq";

}  // namespace

TEST_CASE("with pruning off the search scores as plain minimax does", "[search]") {
  const Techniques lossless{Technique::AlphaBeta,     Technique::Table,     Technique::BestFirst,
                            Technique::CapturesFirst, Technique::Killers,   Technique::History,
                            Technique::NullWindow,    Technique::Aspiration};
  for (const Game game : all_games) {
    for (int seed = 1; seed <= 4; ++seed) {
      const History played = random_history(game, seed, game == Game::Checkers ? 12 * seed : seed);
      const History alone(played.position());
      const int depth = game == Game::Checkers ? 4 : 2;
      CAPTURE(alone.position().fen());
      const int expected = minimax(alone, depth);
      for (const Techniques techniques :
           {Techniques::plain_minimax(), Techniques::plain_alpha_beta(), lossless}) {
        CHECK(ai::search(alone, {.depth = depth, .techniques = techniques}).score == expected);
      }
    }
  }
}

TEST_CASE("plain minimax visits every line, once an iteration", "[search]") {
  const ai::SearchResult result =
      ai::search(History(Game::Checkers), {.depth = 3, .techniques = Techniques::plain_minimax()});
  CHECK(result.nodes == (1 + 7) + (1 + 7 + 49) + (1 + 7 + 49 + 302));
}

TEST_CASE("each technique changes the search when it is switched off", "[search]") {
  const auto nodes = [](Techniques techniques) {
    return std::pair(
        ai::search(History(Game::Checkers), {.nodes = 20'000, .depth = 7, .techniques = techniques}).nodes,
        ai::search(History(Game::Chesskers), {.nodes = 20'000, .depth = 4, .techniques = techniques}).nodes);
  };
  const auto with_all = nodes(Techniques::all());
  for (const ai::TechniqueFacts& each : ai::all_techniques) {
    CAPTURE(each.id);
    CHECK(ai::facts(each.technique).id == each.id);
    CHECK(nodes(Techniques::all().without(each.technique)) != with_all);
  }
}

TEST_CASE("the engine plays the Sicilian refutation", "[search]") {
  CHECK(chosen(history(Game::Chesskers, "e4 c5"), {.nodes = 20'000}) == "b1d2td3|d3c5tc6|c6b8tb1");
}

TEST_CASE("the engine wins the queen in the scaffolding position", "[search]") {
  for (const std::uint64_t nodes : {300'000, 700'000})
    CHECK_THAT(chosen(history(scaffolding), {.nodes = nodes}), says("d8td1"));
}

TEST_CASE("the engine finds a two-for-one", "[search]") {
  const History game = history("B:W23,24,29,32:B6,10,15,16");
  const ai::SearchResult result = ai::search(game, {.depth = 4});
  CHECK_THAT(write_line(game.position(), result.pv, Notation::Canonical), says("15-19 24x15 2. 10x19x26"));
  CHECK(result.score > 50);
}

TEST_CASE("the engine never takes its own king while it has another move", "[search]") {
  // Every move loses the king, and the quickest way would be to hop it.
  const History cornered = history("k7/8/8/8/8/2q1q3/3R4/1r1K1r2 w");
  const auto keeps_its_king = [](const History& game, const ai::SearchSettings& settings) {
    const auto outcome = game.outcome_after(ai::search(game, settings).move.value());
    return !outcome || outcome->ending != Ending::OwnKingTaken;
  };
  for (const History& game :
       {cornered, History(Game::Chesskers), history(Game::ChesskersClub, "e4 e5 f4 f5")}) {
    for (const std::uint64_t nodes : {1, 2, 3, 10, 100}) {
      CHECK(keeps_its_king(game, {.nodes = nodes}));
      CHECK(keeps_its_king(game, {.nodes = nodes, .techniques = Techniques::plain_minimax()}));
    }
    for (int level = ai::lowest_level; level <= 5; ++level)
      CHECK(keeps_its_king(game, ai::level_settings(game.game(), level)));
  }
}

TEST_CASE("a side whose only move takes its own king makes it", "[search]") {
  CHECK(chosen(history("Krr5/pP6/p1p5/8/8/8/8/3k4 w"), {.nodes = 1}) == "b7a8th1");
}

TEST_CASE("a chesskers side with no move has drawn", "[search][draws]") {
  const History game = history("Krr5/pP6/p1p5/8/8/8/7r/3k4 b");
  CHECK(ai::search(game, {.depth = 2, .only_moves = {move(game.position(), "Rh1")}}).score == ai::draw_score);
}

TEST_CASE("any budget gives a legal line, and is never exceeded", "[search]") {
  for (const Game game : all_games) {
    for (int seed = 1; seed <= 12; ++seed) {
      const History played = random_history(game, seed, 5 * seed);
      for (const std::uint64_t nodes : {1, 17, 1500}) {
        CAPTURE(played.written(), nodes);
        const ai::SearchResult result = ai::search(played, {.nodes = nodes});
        REQUIRE(result.move);
        CHECK(result.pv.front() == *result.move);
        CHECK(is_legal_line(played.position(), result.pv));
        CHECK(result.nodes <= nodes);
      }
    }
  }
}

TEST_CASE("a finished game has a score and no move", "[search]") {
  const ai::SearchResult result = ai::search(history("B:W18:B"), {.depth = 3});
  CHECK_FALSE(result.move);
  CHECK(ai::score_text(result.score) == "lost");
}

TEST_CASE("a losing side takes a third repetition, and only the history shows it", "[search][draws]") {
  const History game =
      history("B:WK29,K30,K31:BK1", "1-5 29-25 5-1 25-29 1-5 29-25 5-1 25-29 1-5 29-25 5-1 25-29");
  const History nearly = game.first(8);
  CHECK(ai::search(nearly.first(7), {.depth = 4}).pv.front() != nearly.move(7));
  const ai::SearchResult drawn = ai::search(nearly, {.depth = 4});
  CHECK(drawn.score == ai::draw_score);
  CHECK(drawn.move == game.move(8));
  CHECK(ai::search(History(nearly.position()), {.depth = 4}).score < -100);
  CHECK(ai::search(game, {.depth = 4}).move.has_value());
}

TEST_CASE("the quiet-ply rule draws a won game, but not a practice diagram", "[search][draws]") {
  CHECK(ai::search(history("k7/8/8/8/8/8/8/1Q2K3 w - - 99 80"), {.depth = 3}).score == ai::draw_score);
  CHECK(ai::search(history("k7/8/8/8/8/8/8/1Q2K3 w - - 0 80"), {.depth = 3}).score > 400);
  const int diagram = ai::search(history("8/8/8/3p4/8/4N3/8/8 w - - 99 80"), {.depth = 4}).score;
  CHECK((diagram > 100 && !ai::is_decisive(diagram)));
}

TEST_CASE("a search that a clock or a stop ended is repeated from its node count", "[search]") {
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    const History played = random_history(game, 3, 6);
    std::stop_source stop;
    const auto stop_at_depth_four = [&](const ai::SearchResult& so_far) {
      if (so_far.depth == 4) stop.request_stop();
    };
    const ai::SearchSettings timed{.time = std::chrono::milliseconds(5)};
    for (const ai::SearchResult& result :
         {ai::search(played, timed), ai::search(played, {}, stop.get_token(), stop_at_depth_four)}) {
      CHECK(ai::search(played, ai::repeating(timed, result)) == result);
    }
  }
}

TEST_CASE("each of several lines has the score that a search of its move alone gives", "[search]") {
  const History game = history(Game::Checkers, "11-15 23-19");
  const Techniques exact =
      Techniques::plain_alpha_beta().with(Technique::NullWindow).with(Technique::BestFirst);
  const ai::SearchResult all = ai::search(game, {.depth = 5, .techniques = exact, .lines = 100});
  CHECK(all.lines.size() == legal_moves(game.position(), 100).size());
  CHECK(std::ranges::is_sorted(all.lines, std::greater{}, &ai::ScoredLine::score));
  for (const ai::ScoredLine& line : all.lines) {
    CHECK(ai::search(game, {.depth = 5, .techniques = exact, .only_moves = {line.moves.front()}}).score ==
          line.score);
  }
  const ai::SearchResult three = ai::search(game, {.depth = 5, .techniques = exact, .lines = 3});
  REQUIRE(three.lines.size() == 3);
  CHECK(three.lines.back().score == all.lines[2].score);
}

TEST_CASE("the table keeps its entries as it grows", "[search]") {
  constexpr int entries = 5000;
  ai::TranspositionTable<ai::TraceNodeId> table(entries);
  for (int i = 0; i < entries; ++i)
    table.store(ai::TableEntry<ai::TraceNodeId>{.key = scrambled(i + 1), .depth = 1});
  int found = 0;
  for (int i = 0; i < entries; ++i) found += table.find(scrambled(i + 1)) != nullptr ? 1 : 0;
  CHECK(found > entries * 8 / 10);
  CHECK(table.find(scrambled(entries + 1)) == nullptr);
}

TEST_CASE("scores are written in men or pawns, or in moves to the end", "[score]") {
  CHECK(ai::score_text(35) == "+0.35");
  CHECK(ai::score_text(-705) == "-7.05");
  CHECK(ai::score_text(ai::win_in(5)) == "wins in 3");
  CHECK(ai::score_text(ai::loss_in(4)) == "loses in 2");
  CHECK(ai::score_text(0, ai::Bound::AtMost) == "≤ 0.00");
  CHECK(ai::score_text(ai::loss_in(6), ai::Bound::AtMost) == "at best loses in 3");
  CHECK(ai::score_text(ai::loss_in(2), ai::Bound::AtMost) == "loses in 1");
}

}  // namespace hopscope::test
