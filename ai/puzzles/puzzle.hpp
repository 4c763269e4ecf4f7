// A position with something to find in it, and the puzzles that come with the program.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ai/coach/judgement.hpp"
#include "ai/puzzles/themes.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {

enum class PuzzleGoal : std::uint8_t {
  WinMaterial,
  WinGame,
  Improve,  // on a slip in one's own game: one good move is enough
};

// Made from the position, so it outlasts a new mining.
std::string puzzle_id(const Position& position);

struct Puzzle {
  std::string id;
  Position position;  // the solver is to move
  // The solver's moves and the best replies by turns, up to the end of the game or a quiet position. The last
  // may be a reply.
  std::vector<Move> solution;
  PuzzleGoal goal = PuzzleGoal::WinMaterial;
  int rating = 0;                   // of a solver who would find it half of the time
  std::vector<PuzzleTheme> themes;  // the first names its idea

  [[nodiscard]] Game game() const { return position.game(); }
  [[nodiscard]] Side solver() const { return position.side_to_move(); }
  [[nodiscard]] bool has(PuzzleTheme theme) const;
  // "Red to move and win material."
  [[nodiscard]] std::string task(const Wording& wording) const;

  // The functions below take the moves played so far, from `position`.

  // The solution's next move, as long as play has kept to it.
  [[nodiscard]] std::optional<Move> next_move(const History& played) const;
  // Whether the game is won, or for the lesser goal, whether it is quiet with as much won as the solution
  // wins.
  [[nodiscard]] bool is_solved_by(const History& played) const;
  // Weighs a try against the solution, or against the engine's choice once play has left it.
  [[nodiscard]] Judgement judge_try(const History& played, const Move& move,
                                    const SearchBudget& budget = {}) const;
};

// A game's file is read when it is first asked for. There are none for the club rule set.
std::span<const Puzzle> shipped_puzzles(Game game);

}  // namespace hopscope::ai
