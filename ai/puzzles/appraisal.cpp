#include "ai/puzzles/appraisal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/evaluation.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {
namespace {

// What the solver does in a solution.
struct Deeds {
  int longest_chain = 0;
  bool wraps = false;
  bool takes_own_piece = false;
  bool takes_king = false;
  bool takes_after_giving = false;
};

Deeds deeds_in(Position position, std::span<const Move> solution) {
  const Side solver = position.side_to_move();
  Deeds deeds;
  bool has_given = false;
  for (const Move& move : solution) {
    if (position.side_to_move() != solver) {
      has_given = has_given || (position.effect_of(move).taken & position.pieces(solver)) != 0;
    } else if (!move.is_step()) {
      deeds.longest_chain = std::max(deeds.longest_chain, move.length());
      deeds.takes_after_giving = has_given;
      for (const Hop hop : move.hops) {
        const Piece victim = position.at(position.victim_of(hop)).value();
        deeds.wraps = deeds.wraps || hop.wraps();
        deeds.takes_own_piece = deeds.takes_own_piece || victim.side == solver;
        deeds.takes_king = deeds.takes_king || victim.kind == Kind::King || victim.kind == Kind::KingedMan;
      }
    }
    position = position.after(move);
  }
  return deeds;
}

int least_depth_to_solve(const Puzzle& puzzle) {
  const Position& position = puzzle.position;
  const int promised =
      evaluate_terms(position) + material_change(position, puzzle.solution).gain(puzzle.solver()) / 2;
  const SearchSettings short_sighted{
      .nodes = 20'000,
      .depth = static_cast<int>(puzzle.solution.size()),
      .techniques = Techniques::all().with(Technique::Quiescence, false).with(Technique::Extensions, false)};
  int depth = static_cast<int>(puzzle.solution.size());
  std::stop_source solved;
  search(History(position), short_sighted, solved.get_token(), [&](const SearchResult& so_far) {
    const bool sees_why =
        puzzle.goal == PuzzleGoal::WinGame ? is_win(so_far.score) : so_far.score >= promised;
    if (!sees_why || position.effect_of(so_far.pv.front()) != position.effect_of(puzzle.solution.front()))
      return;
    depth = std::min(depth, so_far.depth);
    solved.request_stop();
  });
  return depth;
}

Result<void> check_solution_move(const History& played, const Move& move, const SearchBudget& budget) {
  const Position& position = played.position();
  if (legal_moves(position, 2).size() == 1) return {};
  // The search is the one that mining makes, so that the two agree.
  const Move best =
      search(played, {.nodes = budget.nodes, .lines = played.plies() == 0 ? 2 : 1}, budget.stop).move.value();
  if (position.effect_of(best) == position.effect_of(move)) return {};
  const Judgement judgement = judge_against(played, move, best, budget);
  if (judgement.does_as_well()) return {};
  return fail(fmt::format("ply {}", played.plies() + 1),
              fmt::format("{} ({}) is worse than {} ({})", write_move(position, move),
                          score_text(judgement.played.score), write_move(position, judgement.best.move()),
                          score_text(judgement.best.score)));
}

}  // namespace

std::vector<PuzzleTheme> themes_of(const Position& position, std::span<const Move> solution) {
  const Deeds deeds = deeds_in(position, solution);
  std::vector<PuzzleTheme> themes;
  if (deeds.takes_after_giving) themes.push_back(PuzzleTheme::Shot);
  if (deeds.longest_chain >= 3) themes.push_back(PuzzleTheme::Chain);
  if (deeds.wraps) themes.push_back(PuzzleTheme::Wrap);
  if (deeds.takes_own_piece) themes.push_back(PuzzleTheme::Scaffolding);
  if (deeds.takes_king) themes.push_back(PuzzleTheme::KingHunt);
  if (solution.front().is_step() && !deeds.takes_after_giving) themes.push_back(PuzzleTheme::Trap);
  return themes;
}

int difficulty_of(const Puzzle& puzzle) {
  constexpr std::array<int, hardest_puzzle - easiest_puzzle> most_effort{3, 4, 6, 8};
  const Deeds deeds = deeds_in(puzzle.position, puzzle.solution);
  // Where no jump is forced, each ply after the first leaves far more to consider.
  const int plies_ahead =
      (least_depth_to_solve(puzzle) - 1) * (facts(puzzle.game()).jumps_are_forced ? 1 : 2);
  const int effort = 1 + plies_ahead + (deeds.longest_chain - 1) / 2 + (deeds.wraps ? 1 : 0) +
                     (deeds.takes_own_piece ? 1 : 0);
  return easiest_puzzle +
         static_cast<int>(std::ranges::lower_bound(most_effort, effort) - most_effort.begin());
}

Result<void> verify(const Puzzle& puzzle, const SearchBudget& budget) {
  return check_solution_move(History(puzzle.position), puzzle.solution.front(), budget).and_then([&] {
    return verify_rest(puzzle, budget);
  });
}

Result<void> verify_rest(const Puzzle& puzzle, const SearchBudget& budget) {
  History played = History(puzzle.position).then(puzzle.solution.front());
  for (const Move& move : std::span(puzzle.solution).subspan(1)) {
    if (auto checked = check_solution_move(played, move, {budget.nodes / 4, budget.stop}); !checked)
      return checked;
    played.play(move);
  }
  if (!puzzle.is_solved_by(played)) return fail("", "the solution does not reach the goal");
  if (!played.outcome() && !is_quiet(played)) return fail("", "the solution stops while a capture is due");
  return {};
}

}  // namespace hopscope::ai
