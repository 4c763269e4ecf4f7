#include "ai/puzzles/slips.hpp"

#include <algorithm>

#include "ai/puzzles/appraisal.hpp"
#include "ai/scales.hpp"

namespace hopscope::ai {
namespace {

constexpr std::size_t most_slips_of_a_game = 2;
// A search this many times smaller picks the moves that are worth a full one.
constexpr std::uint64_t slip_filter_ratio = 40;

bool is_instructive(const Judgement& judgement) {
  return judgement.grade >= Grade::Mistake &&
         judgement.best.score > -scales[judgement.position.game()].winning_lead;
}

int prospects_lost(const Judgement& judgement) {
  const Game game = judgement.position.game();
  return prospects(game, judgement.best.score) - prospects(game, judgement.played.score);
}

}  // namespace

SlipPuzzle slip_puzzle(const Position& position, Move played, Move better) {
  return {{.id = "slip-" + puzzle_id(position),
           .position = position,
           .solution = {std::move(better)},
           .goal = PuzzleGoal::Improve},
          std::move(played)};
}

// Each position is judged with no history, as the solver will meet it.
std::vector<SlipPuzzle> slips_in(const History& game, Side side, int first_ply, const SearchBudget& budget) {
  std::vector<Judgement> suspects;
  for (int ply = first_ply; ply < game.plies() && !budget.stop.stop_requested(); ++ply) {
    const Position& position = game.position(ply);
    if (position.side_to_move() != side || !has_a_choice(position)) continue;
    Judgement glance =
        judge(History(position), game.move(ply), {budget.nodes / slip_filter_ratio, budget.stop});
    if (is_instructive(glance)) suspects.push_back(std::move(glance));
  }
  std::ranges::stable_sort(suspects, std::greater(), prospects_lost);

  std::vector<SlipPuzzle> slips;
  for (const Judgement& suspect : suspects) {
    if (slips.size() == most_slips_of_a_game || budget.stop.stop_requested()) break;
    const Judgement judgement = judge(History(suspect.position), suspect.played.move(), budget);
    if (is_instructive(judgement))
      slips.push_back(slip_puzzle(suspect.position, suspect.played.move(), judgement.best.move()));
  }
  return slips;
}

}  // namespace hopscope::ai
