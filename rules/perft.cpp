// Counts lines of play with the generators that the search uses.
#include "rules/basics/processor.hpp"
#include "rules/checkers/counting.hpp"
#include "rules/chesskers/counting.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope {
namespace {

// A checkers ply is so little work that a call for each board would double it, so boards go down in batches.
template <Side Us>
[[gnu::noinline]] std::uint64_t count_leaves(const checkers::Batch<Us>& boards, int depth, CodePath path) {
  if (depth == 1) return on_path(path, [&] { return count_moves(boards); });
  return on_path(path, [&] {
    std::uint64_t leaves = 0;
    checkers::Batch<opponent(Us)> below;
    for (std::size_t i = 0; i < boards.size; ++i) {
      const checkers::Board board = boards[i];
      for_each_move(board, [&](const Effect& effect) {
        if (below.size == below.room) [[unlikely]] {
          leaves += count_leaves(below, depth - 1, path);
          below.size = 0;
        }
        below.add(board.after(effect));
      });
    }
    return below.size == 0 ? 0 : leaves + count_leaves(below, depth - 1, path);
  });
}

std::uint64_t count_leaves(const checkers::Board& board, int depth, CodePath path) {
  const auto count_in = [&]<Side Us>(checkers::Batch<Us> batch) {
    batch.add(board);
    return count_leaves(batch, depth, path);
  };
  return board.side_to_move() == Side::First ? count_in(checkers::Batch<Side::First>())
                                             : count_in(checkers::Batch<Side::Second>());
}

[[gnu::noinline]] std::uint64_t count_leaves(const chesskers::Board& board, int depth, CodePath path) {
  if (depth == 1) return on_path(path, [&] { return count_moves(board); });
  std::uint64_t leaves = 0;
  for_each_move(board,
                [&](const Effect& effect) { leaves += count_leaves(board.after(effect), depth - 1, path); });
  return leaves;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  return position.visit([&](const auto& board) { return count_leaves(board, depth, fastest_path()); });
}

}  // namespace hopscope
