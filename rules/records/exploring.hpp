// What some files of games say about a position: the games that reached it by any order of moves, what they
// played there, and how they ended. Only main lines count, and a game counts once, at its first visit.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "rules/records/edited_collection.hpp"
#include "rules/records/game_index.hpp"

namespace hopscope {

// A copy is cheap, and safe in a job.
struct IndexedGames {
  Games games;
  std::shared_ptr<const GameIndex> of_read = std::make_shared<const GameIndex>();
  std::shared_ptr<const GameIndex> of_edited = std::make_shared<const GameIndex>();

  // A game with a fault counts as far as its fault. If `earlier` is of the same file, only the edited games
  // are indexed again. Cancelling gives no games.
  static IndexedGames of(Games games, const IndexedGames* earlier = nullptr, const OnProgress& progress = {});
};

struct ResultTally {
  std::size_t games = 0;  // those without a result too
  std::array<std::size_t, 4> by_result{};

  [[nodiscard]] std::size_t with(GameResult result) const {
    return by_result[static_cast<std::size_t>(result)];
  }
  void add(GameResult result) {
    ++games;
    ++by_result[static_cast<std::size_t>(result)];
  }
};

struct ExploredMove {
  Move move;
  ResultTally tally;
};

struct Explored {
  struct File {
    IndexedGames indexed;
    std::vector<GameVisit> visits;
  };

  ResultTally tally;
  std::vector<ExploredMove> moves;  // the commonest first; only for a whole position
  std::vector<File> files;
};

Explored explore(std::span<const IndexedGames> files, const Position& position);
// The games of a rule set in which some position passes any of the tests.
Explored explore(std::span<const IndexedGames> files, Game rules, std::span<const PieceTest> tests);

// The tests for a PieceCounts or a PiecePattern.
template <class Sought>
std::vector<PieceTest> tests_for(const Sought& sought, bool either_side) {
  std::vector<PieceTest> tests{sought.test()};
  if (either_side) tests.push_back(sought.with_sides_swapped().test());
  return tests;
}

}  // namespace hopscope
