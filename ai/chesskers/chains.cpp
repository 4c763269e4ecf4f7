#include "ai/chesskers/chains.hpp"

#include <algorithm>
#include <utility>

#include "ai/chesskers/features.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::ai {
namespace {

using chesskers::Hopper;

constexpr int farthest_king = 6;  // in hops

// The squares from which a knight could hop, in one quadrant, over one of `victims` onto one of `landings`.
template <Direction Sideways, Direction Lengthways, Direction Diagonal>
Bitboard knights_behind(Bitboard victims, Bitboard landings) {
  const Bitboard corner =
      stepped<Diagonal>(victims & (stepped<Sideways>(landings) | stepped<Lengthways>(landings)));
  return stepped<Sideways>(corner) | stepped<Lengthways>(corner);
}

Bitboard knights_landing_on(Bitboard landings, Bitboard victims) {
  using enum Direction;
  return knights_behind<East, North, NorthEast>(victims, landings) |
         knights_behind<West, North, NorthWest>(victims, landings) |
         knights_behind<East, South, SouthEast>(victims, landings) |
         knights_behind<West, South, SouthWest>(victims, landings);
}

// The squares from which a knight of the mover's could take the enemy king.
Bitboard knights_taking_king(const chesskers::Board& board) {
  Bitboard squares = 0;
  for (const Square king : squares_of(board.pieces(opponent(board.side_to_move()), Kind::King))) {
    for (const Square from : squares_of(chesskers::reach(king).knight)) {
      for (const Direction way : chesskers::knight_landing_directions(from, king)) {
        const chesskers::Landing& landing = chesskers::landing_beyond(king, way, board.side_to_move());
        if (!landing.over_own_edge && !has(board.occupied(), landing.square)) squares |= bit(from);
      }
    }
  }
  return squares;
}

}  // namespace

void add_promotions(const Effect& effect, int gain, Candidates& moves) {
  auto add = [&](const Effect& choice) {
    const int promotion =
        ChesskersFeatures::value_of(*choice.promotion) - ChesskersFeatures::value_of(Kind::Pawn);
    add_candidate(moves, choice, gain + promotion);
  };
  chesskers::for_each_choice(effect, true, add);
}

bool ChainGenerator::add_chains(const chesskers::Board& board, CaptureLimits limits, BudgetMeter& budget,
                                Candidates& moves) {
  open_.clear();
  queue_.clear();
  reached_.clear();
  king_within_.clear();
  found_a_win_ = false;

  int hops = 0;
  chesskers::for_each_hopper(board, [&](const Hopper& hopper) { hops += follow(board, {hopper}, moves); });
  for (int unpaid = hops;; hops += unpaid) {
    const bool paid = budget.spend_hops(unpaid);
    if (queue_.empty() || (found_a_win_ && limits.stop_at_a_win)) break;
    if (!paid || hops >= limits.hops) return false;
    std::ranges::pop_heap(queue_);
    const OpenChain chain = open_[~static_cast<std::uint32_t>(queue_.back())];
    queue_.pop_back();
    unpaid = follow(board, chain, moves);
  }
  return true;
}

// Adds the moves that are one hop longer, and returns how many hops that took.
int ChainGenerator::follow(const chesskers::Board& board, const OpenChain& chain, Candidates& moves) {
  int hops = 0;
  chesskers::for_each_hop(board, chain.hopper, [&](const Hopper& next) {
    ++hops;
    const Piece victim = board.piece_on(lowest(next.taken ^ chain.hopper.taken));
    const bool is_own = victim.side == next.piece.side;
    const bool is_king = victim.kind == Kind::King;
    if (is_king && is_own) return;
    found_a_win_ = found_a_win_ || is_king;
    const int gain =
        is_king ? winning_gain : chain.gain + ChesskersFeatures::value_of(victim.kind) * (is_own ? -1 : 1);
    const auto before = chain.hopper.taken == 0 ? Reached::Before::Never : reached_.add(next);
    if (before == Reached::Before::Never) add_with_promotions(next.effect(), gain, next.promotes(), moves);
    if (before != Reached::Before::AndWentOn && chesskers::can_go_on(board, next))
      keep_open(board, {next, gain});
  });
  return hops;
}

// Knights make the long chains, so they are extended last, nearest to the king first.
void ChainGenerator::keep_open(const chesskers::Board& board, const OpenChain& chain) {
  constexpr int cost_of_a_hop = 400;
  constexpr int most_urgent = 1 << 20;
  int urgency = most_urgent;
  if (chain.hopper.piece.kind == Kind::Knight) {
    urgency = most_urgent / 2 + chain.gain - cost_of_a_hop * hops_to_king(board, chain.hopper.at);
  }
  queue_.push_back(static_cast<std::uint64_t>(urgency) << 32U | ~static_cast<std::uint32_t>(open_.size()));
  std::ranges::push_heap(queue_);
  open_.push_back(chain);
}

// An estimate: it forgets that the pieces hopped over leave the board.
int ChainGenerator::hops_to_king(const chesskers::Board& board, Square knight) {
  if (king_within_.empty()) {
    const Bitboard victims = board.occupied() & ~board.pieces(Kind::King);
    for (Bitboard near = knights_taking_king(board); std::ssize(king_within_) < farthest_king;) {
      king_within_.push_back(near);
      near |= knights_landing_on(near & ~board.occupied(), victims);
    }
  }
  return 1 + static_cast<int>(
                 std::ranges::count_if(king_within_, [&](Bitboard near) { return !has(near, knight); }));
}

void ChainGenerator::Reached::clear() {
  used_ = 0;
  if (++round_ != 0) return;
  std::ranges::fill(slots_, Slot{});
  round_ = 1;
}

// Two routes to one position can differ in whether the last hop crossed an edge, which ends the move.
ChainGenerator::Reached::Before ChainGenerator::Reached::add(const Hopper& hopper) {
  if (2 * used_ >= slots_.size()) grow();
  Slot& slot = slot_for(hopper.taken, hopper.from, hopper.at);
  if (slot.round != round_) {
    slot = {hopper.taken, round_, hopper.from, hopper.at, !hopper.ended};
    ++used_;
    return Before::Never;
  }
  if (slot.went_on) return Before::AndWentOn;
  slot.went_on = !hopper.ended;
  return Before::AtAChainsEnd;
}

ChainGenerator::Reached::Slot& ChainGenerator::Reached::slot_for(Bitboard taken, Square from, Square at) {
  for (std::uint64_t place = scrambled(taken + index(at));; ++place) {
    Slot& slot = slots_[place & (slots_.size() - 1)];
    if (slot.round != round_ || (slot.taken == taken && slot.from == from && slot.at == at)) return slot;
  }
}

void ChainGenerator::Reached::grow() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.round == round_) slot_for(slot.taken, slot.from, slot.at) = slot;
  }
}

}  // namespace hopscope::ai
