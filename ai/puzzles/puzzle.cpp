#include "ai/puzzles/puzzle.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/puzzles/puzzle_file.hpp"
#include "embedded/puzzle_files.hpp"

namespace hopscope::ai {

bool Puzzle::has(PuzzleTheme theme) const { return std::ranges::find(themes, theme) != themes.end(); }

std::string Puzzle::task(const Wording& wording) const {
  return fmt::format("{} to move and win {}.", wording.side(solver()),
                     goal == PuzzleGoal::WinGame ? "the game" : "material");
}

std::optional<Move> Puzzle::next_move(const History& played) const {
  if (played.moves().size() >= solution.size()) return std::nullopt;
  Position expected = position;
  for (int ply = 0; ply < played.plies(); ++ply) expected = expected.after(solution[ply]);
  if (expected.key() != played.position().key()) return std::nullopt;
  return solution[played.moves().size()];
}

bool Puzzle::is_solved_by(const History& played) const {
  if (const auto outcome = played.outcome()) return outcome->winner == solver();
  if (goal == PuzzleGoal::WinGame) return false;
  const int gain = material_change(position, played.moves()).gain(solver());
  const int wanted = material_change(position, solution).gain(solver());
  if (gain < notable_gain || wanted - gain >= notable_gain) return false;
  return std::ranges::equal(played.moves(), solution) || (!next_move(played) && is_quiet(played));
}

Judgement Puzzle::judge_try(const History& played, const Move& move, const SearchBudget& budget) const {
  const std::optional<Move> answer = next_move(played);
  return answer ? judge_against(played, move, *answer, budget) : judge(played, move, budget);
}

std::span<const Puzzle> shipped_puzzles(Game game) {
  static const auto by_game = [] {
    std::array<std::vector<Puzzle>, all_games.size()> lists;
    for (const embedded::File& file : embedded::puzzle_files()) {
      std::vector<Puzzle> puzzles = read_puzzles(file.bytes).value();
      for (Puzzle& puzzle : puzzles) lists[index(puzzle.game())].push_back(std::move(puzzle));
    }
    return lists;
  }();
  return by_game[index(game)];
}

}  // namespace hopscope::ai
