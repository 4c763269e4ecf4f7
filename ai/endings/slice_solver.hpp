// Retrograde analysis of one slice, for either game.
//
// A move that is not quiet *leaves* the slice, for a position that is solved already. So each position is
// first given the value of its best way out, and a count of its quiet moves. Results then spread backwards
// along quiet moves, nearest first: a position is won if a move leads to a loss, and lost once every move
// leads to a win. What they never reach is a draw.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "ai/endings/table.hpp"
#include "ai/search/game.hpp"

namespace hopscope::ai::endings {

// Is told how many more numbers have been dealt with, and answers whether to go on.
using Pulse = std::function<bool(Number)>;

template <SearchableGame G>
class SliceSolver {
 public:
  using Board = typename G::Board;

  // The two tables are the same pieces with either side to move, and are one table if the armies are equal.
  SliceSolver(Table& table, Table& passed, std::span<const std::shared_ptr<const Table>> successors,
              const Pulse& pulse)
      : tables_{&table, &passed},
        successors_(successors),
        pulse_(pulse),
        quiet_limit_(facts(table.material().game).quiet_plies_to_draw) {}

  // Solves the slices that start at these numbers. Returns false if the pulse ended it.
  bool solve(std::array<Number, 2> starts) {
    halves_in_use_ = tables_[0] == tables_[1] && starts[0] == starts[1] ? 1 : 2;
    for (std::size_t half = 0; half < halves_in_use_; ++half) {
      if (!start(half, starts[half])) return false;
    }
    for (Measure* measure : {&to_end_, &to_reset_}) {
      if (!spread(*measure)) return false;
    }
    for (std::size_t half = 0; half < halves_in_use_; ++half) {
      for (Number number = 0; number < tables_[half]->layout().slice_size(); ++number) {
        tables_[half]->set(starts[half] + number,
                           {to_end_.nodes[half][number].result(), to_reset_.nodes[half][number].result()});
      }
    }
    return true;
  }

 private:
  static constexpr Number numbers_to_a_pulse = 1 << 16;

  // What is known of a position. A king and two queens have 62 quiet moves at most.
  struct Node {
    std::uint16_t plies : 9 = never;  // provisional until the spread gets that far
    std::uint16_t unrefuted : 6 =
        0;  // its quiet moves that are not known to lose, and one for a drawn way out
    std::uint16_t has_a_win : 1 = 0;

    [[nodiscard]] int result() const { return has_a_win || unrefuted == 0 ? plies : never; }
  };

  // The work on one of an entry's two distances. A half is the slice with one of the sides to move.
  struct Measure {
    std::array<std::vector<Node>, 2> nodes;
    std::array<std::array<std::vector<Number>, 2>, never> awaited;  // by distance and half
    int farthest = -1;

    void await(std::size_t half, Number number, int plies) {
      nodes[half][number].plies = plies & never;
      awaited.at(plies)[half].push_back(number);
      farthest = std::max(farthest, plies);
    }
  };

  // The score of a way out, with the draw rules set aside and with them.
  struct Outlook {
    int free = -infinite_score;
    int ruled = -infinite_score;

    void take_in(Outlook reply) {
      free = std::max(free, score_a_ply_before(reply.free));
      ruled = std::max(ruled, score_a_ply_before(reply.ruled));
    }
  };

  [[nodiscard]] std::size_t other(std::size_t half) const { return halves_in_use_ - 1 - half; }

  bool start(std::size_t half, Number first) {
    const Layout& layout = tables_[half]->layout();
    const Number size = layout.slice_size();
    for (Measure* measure : {&to_end_, &to_reset_}) measure->nodes[half].assign(size, {});
    advancing_[half] = Board::empty(layout.material().game, Side::First);
    Layout::place(layout.advancing_groups(), first / size, advancing_[half]);

    for (Number number = 0; number < size; ++number) {
      Board board = advancing_[half];
      if (Layout::place(layout.free_groups(), number, board)) start_position(half, number, board);
      if (number % numbers_to_a_pulse == numbers_to_a_pulse - 1 && !pulse_(numbers_to_a_pulse)) return false;
    }
    return pulse_(size % numbers_to_a_pulse);
  }

  void start_position(std::size_t half, Number number, const Board& board) {
    const Bitboard advancing = advancing_[half].occupied();
    const bool has_free_pieces = board.occupied() != advancing;
    int quiet_moves = 0;
    // Listed first, or a copy of the look-up would be compiled into every branch of the generator.
    ways_out_.clear();
    for_each_move(board, [&](const Effect& move) {
      if (move.taken == 0 && !has(advancing, move.from)) {
        ++quiet_moves;
      } else {
        ways_out_.push_back(move);
      }
    });
    Outlook best;
    for (const Effect& move : ways_out_) best.take_in(outlook_of(board.after(move), *tables_[1 - half]));
    const bool has_a_way_out = !ways_out_.empty();
    if (quiet_moves == 0 && !has_a_way_out) best = final_outlook(G::standing(board));

    const auto note = [&](Measure& measure, int score, int plies) {
      Node& node = measure.nodes[half][number];
      node.unrefuted = (quiet_moves + (score == draw_score && quiet_moves > 0 ? 1 : 0)) & 63;
      node.has_a_win = score > 0;
      if (score == draw_score || score == -infinite_score) return;
      node.plies = plies & never;
      if (node.result() != never && has_free_pieces) measure.await(half, number, plies);
    };
    note(to_end_, best.free, plies_to_end(best.free));
    note(to_reset_, best.ruled, has_a_way_out ? 1 : 0);
  }

  static Outlook final_outlook(Standing standing) {
    const int score = standing == Standing::Won    ? win_in(0)
                      : standing == Standing::Lost ? loss_in(0)
                                                   : draw_score;
    return {score, score};
  }

  // For the side to move in a position outside the slice.
  [[nodiscard]] Outlook outlook_of(const Board& board, const Table& likeliest) const {
    const Material material = Material::of(board);
    const Table* table = material == likeliest.material() ? &likeliest : successor_with(material);
    if (table == nullptr) return final_outlook(G::standing(board));
    const Entry entry = table->entry_of(board);
    const Outlook outlook{entry.score(), entry.score_with(quiet_limit_)};
    if constexpr (requires { board.en_passant(); }) {
      if (board.en_passant()) return with_captures(outlook, board, likeliest);
    }
    return outlook;
  }

  // No entry knows of en passant, so the captures are tried here.
  [[nodiscard, gnu::noinline]] Outlook with_captures(Outlook outlook, const Board& board,
                                                     const Table& likeliest) const {
    std::vector<Effect> captures;
    for_each_move(board, [&](const Effect& move) {
      if (move.taken != 0) captures.push_back(move);
    });
    for (const Effect& move : captures) outlook.take_in(outlook_of(board.after(move), likeliest));
    return outlook;
  }

  // Nothing if the game is over.
  [[nodiscard]] const Table* successor_with(const Material& material) const {
    for (const auto& table : successors_) {
      if (table->material() == material) return table.get();
    }
    return nullptr;
  }

  bool spread(Measure& measure) {
    Number visited = 0;
    for (int plies = 0; plies <= measure.farthest; ++plies) {
      for (std::size_t half = 0; half < halves_in_use_; ++half) {
        for (const Number number : measure.awaited[plies][half]) {
          // A quicker win may have been found since.
          if (measure.nodes[half][number].plies == plies) pass_back(measure, half, number);
          if (++visited % numbers_to_a_pulse == 0 && !pulse_(0)) return false;
        }
        measure.awaited[plies][half].clear();
      }
    }
    measure.farthest = -1;
    return true;
  }

  // Tells the positions a quiet move before this one that it is won, or lost.
  void pass_back(Measure& measure, std::size_t half, Number number) {
    const Node settled = measure.nodes[half][number];
    const int plies = settled.plies + 1;
    for_each_predecessor(half, number, [&](Number before) {
      Node& node = measure.nodes[other(half)][before];
      if (node.unrefuted == 0) return;  // a jump is forced there, or it is lost already
      if (!settled.has_a_win) {
        if (!node.has_a_win || node.plies > plies) measure.await(other(half), before, plies);
        node.has_a_win = 1;
      } else if (!node.has_a_win && --node.unrefuted == 0) {
        measure.await(other(half), before, node.plies == never ? plies : std::max<int>(node.plies, plies));
      }
    });
  }

  // A quiet move can be taken back by a quiet move, so these are the steps of the side that has just moved.
  template <class Visit>
  void for_each_predecessor(std::size_t half, Number number, Visit visit) const {
    Board board = advancing_[half].after_pass();
    Layout::place(tables_[half]->layout().free_groups(), number, board);
    const std::span<const Layout::Group> groups = tables_[1 - half]->layout().free_groups();
    std::array<Bitboard, reach_of[Family::Checkers].on_request> squares{};
    std::array<Number, squares.size()> terms{};
    Number unmoved = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      squares[i] = board.pieces(groups[i].side(Side::Second), groups[i].piece.kind);
      terms[i] = groups[i].term(squares[i], Side::Second);
      unmoved += terms[i];
    }
    for_each_step(board, [&](const Effect& step) {
      if (has(advancing_[half].occupied(), step.from)) return;
      std::size_t i = 0;
      while (!has(squares[i], step.from)) ++i;
      visit(unmoved - terms[i] + groups[i].term(squares[i] ^ bit(step.from) ^ bit(step.to), Side::Second));
    });
  }

  std::array<Table*, 2> tables_;
  std::span<const std::shared_ptr<const Table>> successors_;
  const Pulse& pulse_;
  int quiet_limit_;
  std::size_t halves_in_use_ = 2;
  std::array<Board, 2> advancing_;  // of each half: its men or pawns alone
  std::vector<Effect> ways_out_;    // of the position in hand
  Measure to_end_;
  Measure to_reset_;
};

}  // namespace hopscope::ai::endings
