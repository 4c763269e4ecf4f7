#include "rules/legal_moves.hpp"

#include <tuple>
#include <unordered_set>

#include "rules/basics/random.hpp"
#include "rules/chesskers/geometry.hpp"
#include "rules/play/chain.hpp"

namespace hopscope {
namespace {

// Looks for hops that take exactly the pieces of an effect. Many routes meet on the way, so it remembers dead
// ends.
class RouteFinder {
 public:
  RouteFinder(Chain chain, const Effect& effect) : chain_(std::move(chain)), effect_(effect) {
    if (!is_knight_) return;
    last_victims_ = 0;
    for (const Direction way : chesskers::directions_of(chesskers::any_direction))
      last_victims_ |= bit(wrapped(effect.to, offset_of(way)));
  }

  std::optional<Move> find(Bitboard left) {
    if (left == 0) {
      auto move = chain_.finish(effect_.promotion);
      return move && move->to == effect_.to ? std::optional(std::move(*move)) : std::nullopt;
    }
    if ((left & last_victims_) == 0) return std::nullopt;
    for (const Hop& hop : chain_.next_hops()) {
      const Square victim = chain_.position().victim_of(hop);
      if (!has(left, victim)) continue;
      chain_.push(hop);
      // The first hop can decide the direction of later ones, though not a knight's, and a wrap ends the
      // chain, so both are part of the state.
      const Square course = is_knight_ ? effect_.from : chain_.so_far().hops.front().over;
      const bool is_new = tried_.emplace(left ^ bit(victim), hop.to, course, hop.wraps()).second;
      if (auto move = is_new ? find(left ^ bit(victim)) : std::nullopt) return move;
      chain_.pop();
    }
    return std::nullopt;
  }

 private:
  using State = std::tuple<Bitboard, Square, Square, bool>;
  struct StateHash {
    std::size_t operator()(const State& state) const noexcept {
      return scrambled(std::get<0>(state) + index(std::get<1>(state)));
    }
  };

  Chain chain_;
  Effect effect_;
  bool is_knight_ = chain_.piece().kind == Kind::Knight;
  Bitboard last_victims_ = ~Bitboard{0};  // the last hop is over one of these
  std::unordered_set<State, StateHash> tried_;
};

}  // namespace

Bitboard movable_pieces(const Position& position) {
  if (position.outcome()) return 0;
  Bitboard movable = 0;
  for (const Square from : squares_of(position.pieces(position.side_to_move()))) {
    const Chain chain(position, from);
    if (chain.steps() != 0 || !chain.next_hops().empty()) movable |= bit(from);
  }
  return movable;
}

bool for_each_legal_move(const Position& position, const std::function<bool(const Move&)>& visit) {
  for (const Square from : squares_of(movable_pieces(position))) {
    if (!Chain(position, from).for_each_move(visit)) return false;
  }
  return true;
}

std::vector<Move> legal_moves(const Position& position, std::size_t limit) {
  std::vector<Move> moves;
  for_each_legal_move(position, [&](const Move& move) {
    if (moves.size() < limit) moves.push_back(move);
    return moves.size() < limit;
  });
  return moves;
}

std::optional<Move> route_of(const Position& position, const Effect& effect) {
  auto chain = Chain::lift(position, effect.from);
  if (!chain) return std::nullopt;
  if (effect.taken != 0) return RouteFinder(std::move(*chain), effect).find(effect.taken);
  auto step = chain->step(effect.to, effect.promotion);
  return step ? std::optional(std::move(*step)) : std::nullopt;
}

}  // namespace hopscope
