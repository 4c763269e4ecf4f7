#include "ai/puzzles/puzzle.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "ai/puzzles/puzzle_file.hpp"
#include "embedded/puzzle_files.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::ai {

std::string puzzle_id(const Position& position) {
  return fmt::format("{:08x}", scrambled(position.key()) >> 32U);
}

bool Puzzle::has(PuzzleTheme theme) const { return std::ranges::find(themes, theme) != themes.end(); }

std::string Puzzle::task(const Wording& wording) const {
  if (goal == PuzzleGoal::Improve) return fmt::format("Find a better move for {}.", wording.side(solver()));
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
  if (goal == PuzzleGoal::Improve) return played.plies() > 0;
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
  static std::array<std::vector<Puzzle>, all_games.size()> by_game;
  static std::array<std::once_flag, all_games.size()> is_read;
  std::call_once(is_read[index(game)], [&] {
    for (const embedded::File& file : embedded::puzzle_files()) {
      if (file.name == fmt::format("{}.tsv", facts(game).id))
        by_game[index(game)] = read_puzzles(file.bytes).value();
    }
  });
  return by_game[index(game)];
}

}  // namespace hopscope::ai
