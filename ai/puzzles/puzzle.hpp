// A position with something to find in it, and the puzzles that come with the program.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/judgement.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {

enum class PuzzleGoal : std::uint8_t { WinMaterial, WinGame };
enum class PuzzleTheme : std::uint8_t { Shot, Chain, Wrap, Scaffolding, KingHunt, Trap };

struct PuzzleThemeFacts {
  PuzzleTheme theme;
  std::string_view id;  // in stored files
  std::string_view name;
  std::string_view explanation;
};

inline constexpr auto puzzle_themes = std::to_array<PuzzleThemeFacts>({
    {PuzzleTheme::Shot, "shot", "Shot", "Give something up, to take more."},
    {PuzzleTheme::Chain, "chain", "Chain", "Make three hops or more in one move."},
    {PuzzleTheme::Wrap, "wrap", "Wrap", "Land across an edge of the board."},
    {PuzzleTheme::Scaffolding, "scaffolding", "Scaffolding", "Hop over your own piece to reach a target."},
    {PuzzleTheme::KingHunt, "king-hunt", "King hunt", "Catch a king."},
    {PuzzleTheme::Trap, "trap", "Trap", "Make a quiet move that leaves no way out."},
});

constexpr const PuzzleThemeFacts& facts(PuzzleTheme theme) {
  return puzzle_themes[static_cast<std::size_t>(theme)];
}

inline constexpr int easiest_puzzle = 1;
inline constexpr int hardest_puzzle = 5;

struct Puzzle {
  std::string id;     // made from the position, so it outlasts a new mining
  Position position;  // the solver is to move
  // The solver's moves and the best replies by turns, up to the end of the game or a quiet position. The last
  // may be a reply.
  std::vector<Move> solution;
  PuzzleGoal goal = PuzzleGoal::WinMaterial;
  int difficulty = easiest_puzzle;
  std::vector<PuzzleTheme> themes;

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

// Easiest first. There are none for the club rule set.
std::span<const Puzzle> shipped_puzzles(Game game);

}  // namespace hopscope::ai
