#include "ai/endings/solver.hpp"

#include <atomic>
#include <map>
#include <thread>

#include "ai/endings/slice_solver.hpp"
#include "ai/games/dispatch.hpp"
#include "rules/basics/processor.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::ai::endings {
namespace {

using SlicePairs = std::vector<std::array<Number, 2>>;

// Men and pawns only advance, so a slice leads only to ones that are further on, which come first here.
// Slices that are equally far on do not depend on one another.
template <class Board>
std::map<int, SlicePairs, std::greater<>> slices_by_advance(const Layout& layout, const Layout& passed) {
  std::map<int, SlicePairs, std::greater<>> slices;
  for (Number slice = 0; slice < layout.size() / layout.slice_size(); ++slice) {
    Board board = Board::empty(layout.material().game, Side::Second);
    if (!Layout::place(layout.advancing_groups(), slice, board)) continue;
    const std::array starts{slice * layout.slice_size(), passed.slice_of(board)};
    if (&layout == &passed && starts[0] > starts[1]) continue;
    int advance = 0;
    for (const Side side : both_sides) {
      for (const Square square : squares_of(board.pieces(side)))
        advance += relative_rank(side, rank_of(square));
    }
    slices[advance].push_back(starts);
  }
  return slices;
}

template <SearchableGame G>
bool solve_slices(Table& table, Table& passed, std::span<const std::shared_ptr<const Table>> successors,
                  int threads, const Pulse& pulse) {
  std::atomic<bool> going = true;
  for (const auto& equally_far : slices_by_advance<typename G::Board>(table.layout(), passed.layout())) {
    const SlicePairs& slices = equally_far.second;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      SliceSolver<G> solver(table, passed, successors, pulse);
      for (std::size_t i = next++; going && i < slices.size(); i = next++) {
        if (!on_path(fastest_path(), [&] { return solver.solve(slices[i]); })) going = false;
      }
    };
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads; ++thread) others.emplace_back(work);
    work();
  }
  return going;
}

}  // namespace

std::vector<std::shared_ptr<const Table>> solve(const Material& material,
                                                std::span<const std::shared_ptr<const Table>> successors,
                                                int threads, const std::function<bool(Number)>& pulse) {
  const auto table = std::make_shared<Table>(material);
  const auto passed =
      material.mover == material.waiter ? table : std::make_shared<Table>(material.after_pass());
  const bool finished = with_game(material.game, [&]<class G>(std::type_identity<G>) {
    return solve_slices<G>(*table, *passed, successors, threads, pulse);
  });
  if (!finished) return {};
  if (table == passed) return {table};
  return {table, passed};
}

}  // namespace hopscope::ai::endings
