#include "ai/puzzles/appraisal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {
namespace {

// Level 10 solves nearly every puzzle, so the slow levels above it would add nothing.
constexpr int strongest_solver = 10;
constexpr int tries_of_a_level = 5;
constexpr int rating_of_a_further_hop = 80;

// Whether a player finds each of the solver's moves, or one that ends the game or gains as much at the end.
bool solves(const SearchSettings& player, const Puzzle& puzzle) {
  History played(puzzle.position);
  for (const Move& move : puzzle.solution) {
    const Position& position = played.position();
    if (position.side_to_move() == puzzle.solver() && has_a_choice(position)) {
      const Move choice = search(played, player).move.value();
      if (position.effect_of(choice) != position.effect_of(move))
        return puzzle.is_solved_by(played.then(choice));
    }
    played.play(move);
  }
  return true;
}

Result<void> check_solution_move(const History& played, const Move& move, const SearchBudget& budget) {
  const Position& position = played.position();
  if (!has_a_choice(position)) return {};
  // The search is the one that mining makes, so that the two agree.
  const SearchResult found =
      search(played, {.nodes = budget.nodes, .lines = played.plies() == 0 ? 2 : 1}, budget.stop);
  const Move& best = found.move.value();
  if (position.effect_of(best) == position.effect_of(move)) {
    if (stands_alone(position.game(), found)) return {};
    return fail("ply 1",
                fmt::format("{} does as well as {}", write_move(position, found.lines[1].moves.front()),
                            write_move(position, move)));
  }
  const Judgement judgement = judge_against(played, move, best, budget);
  if (judgement.does_as_well() && played.plies() > 0) return {};
  if (judgement.does_as_well())
    return fail("ply 1",
                fmt::format("{} does as well as {}", write_move(position, best), write_move(position, move)));
  return fail(fmt::format("ply {}", played.plies() + 1),
              fmt::format("{} ({}) is worse than {} ({})", write_move(position, move),
                          score_text(judgement.played.score), write_move(position, judgement.best.move()),
                          score_text(judgement.best.score)));
}

}  // namespace

bool has_a_choice(const Position& position) { return legal_moves(position, 2).size() > 1; }

bool stands_alone(Game game, const SearchResult& found) {
  return found.lines.size() < 2 || grade_of(game, found.score, found.lines[1].score) != Grade::Good;
}

// The sum of the shares that fail is the Spearman-Kärber estimate of the level that succeeds half of the
// time.
int rating_of(const Puzzle& puzzle) {
  int rating = lowest_puzzle_rating;
  for (int level = lowest_level; level <= strongest_solver; ++level) {
    SearchSettings player = level_settings(puzzle.game(), level);
    const int tries = player.noise > 0 ? tries_of_a_level : 1;
    for (int attempt = 0; attempt < tries; ++attempt) {
      player.seed = static_cast<std::uint64_t>(level) * tries_of_a_level + attempt;
      if (!solves(player, puzzle)) rating += rating_of_a_level / tries;
    }
  }
  // Even level 1 sees every chain. A person has to find it, unless the rules force each hop.
  if (!facts(puzzle.game()).jumps_are_forced)
    rating += rating_of_a_further_hop * std::max(longest_chain(puzzle.solution) - 1, 0);
  return std::min(rating, highest_puzzle_rating);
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
