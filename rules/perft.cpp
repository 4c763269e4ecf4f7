// Counts lines of play with the generators that the search uses.
#include "rules/basics/processor.hpp"
#include "rules/checkers/moves.hpp"
#include "rules/chesskers/moves.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope {
namespace {

// The board is a copy, so that the compiler can keep it in registers.
template <class Board, class Count>
std::uint64_t sum_over_moves(const Board board, Count count_below) {
  std::uint64_t leaves = 0;
  for_each_move(board, [&](const Effect& effect) { leaves += count_below(board.after(effect)); });
  return leaves;
}

// A checkers ply is so little work that a call would double it, so the last two are compiled as one.
[[gnu::noinline]] std::uint64_t count_two_plies(const checkers::Board& board, CodePath path) {
  return on_path(path,
                 [&] { return sum_over_moves(board, [](const auto& next) { return count_moves(next); }); });
}

[[gnu::noinline]] std::uint64_t count_leaves(const checkers::Board& board, int depth, CodePath path) {
  if (depth <= 2) return depth == 1 ? count_moves(board) : count_two_plies(board, path);
  const auto count_below = [&](const checkers::Board& next) {
    return depth == 3 ? count_two_plies(next, path) : count_leaves(next, depth - 1, path);
  };
  return on_path(path, [&] { return sum_over_moves(board, count_below); });
}

[[gnu::noinline]] std::uint64_t count_leaves(const chesskers::Board& board, int depth, CodePath path) {
  if (depth == 1) return on_path(path, [&] { return count_moves(board); });
  return sum_over_moves(board,
                        [&](const chesskers::Board& next) { return count_leaves(next, depth - 1, path); });
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  return position.visit([&](const auto& board) { return count_leaves(board, depth, fastest_path()); });
}

}  // namespace hopscope
