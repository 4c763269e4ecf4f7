// The index against the plain way: replaying every game.
#include "rules/records/exploring.hpp"

#include "rules/records/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

using FirstVisits = std::vector<std::pair<std::size_t, int>>;

FirstVisits visits_of(const Explored& explored) {
  FirstVisits visits;
  for (const GameVisit& visit : explored.files.front().visits) visits.emplace_back(visit.game, visit.ply);
  return visits;
}

template <class Fits>
FirstVisits visits_by_replaying(const std::vector<History>& games, const Fits& fits) {
  FirstVisits visits;
  for (std::size_t game = 0; game < games.size(); ++game) {
    int ply = 0;
    while (ply <= games[game].plies() && !fits(games[game].position(ply))) ++ply;
    if (ply <= games[game].plies()) visits.emplace_back(game, ply);
  }
  return visits;
}

bool has_pattern(const Position& position, const PiecePattern& pattern) {
  for (const Square square : squares_of(pattern.squares)) {
    if (position.at(square) != pattern.pieces[square]) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("the index finds what replaying finds, by position, material and pattern", "[exploring]") {
  const Game rules = GENERATE(Game::Checkers, Game::Chesskers);
  Random random(7);
  std::vector<History> games(12, History(rules));
  std::string text;
  for (History& game : games) {
    while (game.plies() < 70 && !game.outcome()) game.play(random_move(game.position(), random, 50));
    text += write_game(Record(game)) + '\n';
  }
  Games file{std::make_shared<const Collection>(Collection::read(text).value())};
  const IndexedGames unedited = IndexedGames::of(file);
  games[3] = games[9];
  file.edited[3] = std::make_shared<const Record>(games[3]);
  const std::array files{IndexedGames::of(file, &unedited)};

  for (const History& game : games) {
    const Position& sought = game.position(static_cast<int>(random.below(game.plies() + 1)));
    CAPTURE(sought.fen());
    CHECK(visits_of(explore(files, sought)) ==
          visits_by_replaying(games, [&](const Position& each) { return each.key() == sought.key(); }));

    const PieceCounts material = PieceCounts::read(rules, PieceCounts::of(sought).written()).value();
    CHECK(visits_of(explore(files, rules, tests_for(material, false))) ==
          visits_by_replaying(games, [&](const Position& each) {
            return PieceCounts::of(each).counts == PieceCounts::of(sought).counts;
          }));

    PiecePattern chosen{rules, 0, sought.placement()};
    while (count(chosen.squares) < 4)
      chosen.squares |= bit(Square(random.below(64))) & facts(rules).playable_squares;
    const PiecePattern pattern = PiecePattern::read(rules, chosen.written()).value();
    CHECK(visits_of(explore(files, rules, tests_for(pattern, true))) ==
          visits_by_replaying(games, [&](const Position& each) {
            return has_pattern(each, chosen) || has_pattern(each, chosen.with_sides_swapped());
          }));
  }
}

TEST_CASE("the other side has a pattern turned round in checkers, and mirrored in chesskers", "[exploring]") {
  CHECK(PiecePattern::read(Game::Checkers, "14 k5 v 18 -23")->with_sides_swapped().written() ==
        "15 v 19 K28 -10");
  CHECK(PiecePattern::read(Game::Chesskers, "Ne3 b4 v Bb7")->with_sides_swapped().written() ==
        "Bb2 v b5 Ne6");
}

}  // namespace hopscope::test
