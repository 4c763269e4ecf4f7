// The training examples in a game: its quiet positions, each with the share of the points that the mover
// could expect.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ai/evaluation/weights.hpp"
#include "ai/training/self_play.hpp"

namespace hopscope::ai {

// A target for each move that was a searched or proved step. It blends the scores of the searches from there
// on, the nearest counting most, with the result: temporal-difference learning, TD(λ).
std::vector<std::optional<float>> targets_of(const PlayedGame& game);

// Calls `visit(board, target)` for each example.
template <class Board, class Visit>
void for_each_example(const PlayedGame& game, Visit visit) {
  Board board = game.start.as<Board>();
  for (std::size_t ply = 0; const std::optional<float>& target : targets_of(game)) {
    if (target) visit(board, *target);
    board = board.after(game.moves[ply++].effect);
  }
}

// The root mean square of what the evaluation misses the examples by, as a share of a game's points.
double error_on(std::span<const PlayedGame> games, const Weights& weights, Game game);

}  // namespace hopscope::ai
