// Retrograde analysis of one slice, for either game.
//
// A move that is not quiet *leaves* the slice, for a position that is solved already. So each position is
// first given the value of its best way out, and a count of its quiet moves. Results then spread backwards
// along quiet moves, nearest first: a position is won if a move leads to a loss, and lost once every move
// leads to a win. What they never reach is a draw.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstring>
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
    for (Measure& measure : measures_) measure.awaited.reset();
    has_quiet_moves_ = false;
    for (std::size_t half = 0; half < halves_in_use_; ++half) {
      if (!start(half, starts[half])) return false;
    }
    return !has_quiet_moves_ || (spread(measures_[0]) && spread(measures_[1]));
  }

 private:
  // A position's tally is how many of its moves are not yet known to lose, with this bit set once one wins.
  static constexpr std::uint8_t has_a_win = 0x80;
  static constexpr Number numbers_to_a_pulse = 1 << 16;

  // The work on one of an entry's two distances. A half is the slice with one of the sides to move.
  struct Measure {
    std::array<std::span<Plies>, 2> plies;  // in the tables, and provisional until the spread gets that far
    std::array<std::vector<std::uint8_t>, 2> tallies;
    std::bitset<never> awaited;  // the distances that some position has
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
    measures_[0].plies[half] = tables_[half]->to_end().subspan(first, size);
    measures_[1].plies[half] = tables_[half]->to_reset().subspan(first, size);
    for (Measure& measure : measures_) measure.tallies[half].assign(size, 0);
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
    int quiet_moves = 0;
    Outlook best;
    for_each_move(board, [&](const Effect& move) {
      if (move.taken == 0 && !has(advancing, move.from)) {
        ++quiet_moves;
      } else {
        best.take_in(outlook_of(board.after(move), *tables_[1 - half]));
      }
    });
    const bool has_a_way_out = best.free != -infinite_score;
    if (quiet_moves == 0 && !has_a_way_out) best = final_outlook(G::standing(board));
    has_quiet_moves_ = has_quiet_moves_ || quiet_moves > 0;

    const auto note = [&](Measure& measure, int score, int plies) {
      const int unrefuted = quiet_moves + (score == draw_score && quiet_moves > 0 ? 1 : 0);
      measure.tallies[half][number] = static_cast<std::uint8_t>(unrefuted | (score > 0 ? has_a_win : 0));
      if (score != draw_score && score != -infinite_score) set(measure, measure.plies[half][number], plies);
    };
    note(measures_[0], best.free, plies_to_end(best.free));
    note(measures_[1], best.ruled, has_a_way_out ? 1 : 0);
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
    Outlook outlook{entry.score(), entry.score_with(quiet_limit_)};
    // No entry knows of en passant, so the captures are tried here.
    if constexpr (requires { board.en_passant(); }) {
      if (!board.en_passant()) return outlook;
      for_each_move(board, [&](const Effect& move) {
        if (move.taken != 0) outlook.take_in(outlook_of(board.after(move), likeliest));
      });
    }
    return outlook;
  }

  // Nothing if the game is over.
  [[nodiscard]] const Table* successor_with(const Material& material) const {
    for (const auto& table : successors_) {
      if (table->material() == material) return table.get();
    }
    return nullptr;
  }

  static void set(Measure& measure, Plies& distance, int plies) {
    // Past the longest win that any table has, this throws.
    measure.awaited.set(plies);
    distance = static_cast<Plies>(plies);
  }

  bool spread(Measure& measure) {
    for (int plies = 0; measure.awaited.any(); ++plies) {
      if (!measure.awaited[plies]) continue;
      measure.awaited[plies] = false;
      for (std::size_t half = 0; half < halves_in_use_; ++half) {
        if (!spread_from(measure, half, plies)) return false;
      }
    }
    for (std::size_t half = 0; half < halves_in_use_; ++half) {
      std::ranges::transform(
          measure.plies[half], measure.tallies[half], measure.plies[half].begin(),
          [](Plies plies, std::uint8_t tally) { return is_settled(tally) ? plies : never; });
    }
    return true;
  }

  static bool is_settled(std::uint8_t tally) { return tally == 0 || tally >= has_a_win; }

  bool spread_from(Measure& measure, std::size_t half, int plies) {
    const std::span<const Plies> distances = measure.plies[half];
    Number visited = 0;
    for (std::size_t next = 0; next < distances.size(); ++next) {
      const void* found = std::memchr(&distances[next], plies, distances.size() - next);
      if (found == nullptr) break;
      next = static_cast<const Plies*>(found) - distances.data();
      const std::uint8_t tally = measure.tallies[half][next];
      if (is_settled(tally)) pass_back(measure, half, static_cast<Number>(next), tally == 0, plies + 1);
      if (++visited % numbers_to_a_pulse == 0 && !pulse_(0)) return false;
    }
    return true;
  }

  // Tells the positions a quiet move before this one that it is lost, or won.
  void pass_back(Measure& measure, std::size_t half, Number number, bool is_lost, int plies) {
    const std::span<Plies> distances = measure.plies[other(half)];
    const std::span<std::uint8_t> tallies = measure.tallies[other(half)];
    for_each_predecessor(half, number, [&](Number before) {
      std::uint8_t& tally = tallies[before];
      Plies& distance = distances[before];
      if (tally % has_a_win == 0) return;  // a jump is forced there, or it is lost already
      if (is_lost) {
        if (tally < has_a_win || distance > plies) set(measure, distance, plies);
        tally |= has_a_win;
      } else if (tally < has_a_win && --tally == 0 && (distance == never || distance < plies)) {
        set(measure, distance, plies);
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
  bool has_quiet_moves_ = false;
  std::array<Board, 2> advancing_;   // of each half: its men or pawns alone
  std::array<Measure, 2> measures_;  // to the end, and to the reset
};

}  // namespace hopscope::ai::endings
