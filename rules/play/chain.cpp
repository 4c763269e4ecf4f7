#include "rules/play/chain.hpp"

#include <algorithm>
#include <cassert>

#include "rules/chesskers/geometry.hpp"
#include "rules/play/referee.hpp"

namespace hopscope {

Result<Chain, Refusal> Chain::lift(const Position& position, Square from) {
  const std::optional<Piece> piece = position.at(from);
  const auto refuse = [&](Reason reason, Bitboard squares = 0) {
    return tl::unexpected(Refusal{reason, piece.value_or(Piece{}), from, from, squares});
  };
  if (position.outcome()) return refuse(Reason::GameIsOver);
  if (!piece) return refuse(Reason::NoPiece);
  if (piece->side != position.side_to_move()) return refuse(Reason::NotYourPiece);
  const Bitboard forced = position.forced_pieces();
  if (forced != 0 && !has(forced, from)) return refuse(Reason::JumpIsForced, forced);
  return Chain(position, from);
}

Chain Chain::along(const Position& position, const Move& move, int hops) {
  Chain chain(position, move.from);
  for (int i = 0; i < hops && i < std::ssize(move.hops); ++i) chain.push(move.hops[i]);
  return chain;
}

Chain::Chain(const Position& position, Square from) : position_(position), so_far_{from, from} {
  assert(has(position.pieces(position.side_to_move()), from));
}

Placement Chain::placement() const {
  Placement pieces = position_.placement();
  for (const Square gone : squares_of(position_.occupied() & ~position_.obstacles(so_far_)))
    pieces[gone].reset();
  pieces[at()] = piece();
  return pieces;
}

Bitboard Chain::steps() const {
  if (has_hopped() || position_.forced_pieces() != 0) return 0;
  return referee(position_.game()).steps(position_, from());
}

Bitboard Chain::forbidden_steps() const {
  if (has_hopped() || position_.forced_pieces() == 0) return 0;
  return referee(position_.game()).steps(position_, from());
}

HopList Chain::next_hops() const { return referee(position_.game()).next_hops(position_, so_far_); }

std::vector<BlockedHop> Chain::blocked_hops() const {
  std::vector<BlockedHop> blocked;
  for (const Hop& hop : referee(position_.game()).apparent_hops(position_, so_far_)) {
    if (const auto refusal = check(hop)) blocked.push_back({hop, *refusal});
  }
  return blocked;
}

bool Chain::may_stop() const {
  return has_hopped() && (!facts(position_.game()).jumps_are_forced || next_hops().empty());
}

ChainEnd Chain::end() const {
  if (const auto rule = referee(position_.game()).cut_short(position_, so_far_)) return *rule;
  return next_hops().empty() ? ChainEnd::NothingLeft : ChainEnd::StoppedByChoice;
}

bool Chain::promotes_on(Square square) const { return chesskers::promotes_on(piece(), square); }

std::optional<Refusal> Chain::check(Hop hop) const {
  if (hop.from != at()) return refusal(Reason::HopStartsElsewhere, hop.over);
  const HopList hops = next_hops();
  if (std::ranges::find(hops, hop) != hops.end()) return std::nullopt;
  if (const auto ended = refuse_after_the_end(hop.over)) return ended;
  return referee(position_.game()).refuse_hop(position_, so_far_, hop);
}

Refusal Chain::why_not(Square square) const {
  if (const auto ended = refuse_after_the_end(square)) return *ended;
  if (has(forbidden_steps(), square)) return refusal(Reason::JumpIsForced, square, position_.forced_pieces());
  const HopList hops = next_hops();
  for (const auto& [hop, reason] : blocked_hops()) {
    const bool has_another_landing = std::ranges::find(hops, hop.over, &Hop::over) != hops.end();
    const bool landing_is_real = reason.reason != Reason::LandingOffBoard;
    if ((hop.to == square && landing_is_real) || (hop.over == square && !has_another_landing)) return reason;
  }
  if (has_hopped() || position_.forced_pieces() != 0)
    return refusal(Reason::NoHopThere, square, hops.landings());
  return referee(position_.game()).refuse_step(position_, from(), square);
}

void Chain::push(Hop legal_hop) {
  so_far_.hops.push_back(legal_hop);
  so_far_.to = legal_hop.to;
}

void Chain::pop() {
  so_far_.to = so_far_.hops.back().from;
  so_far_.hops.pop_back();
}

Result<Move, Refusal> Chain::step(Square to, std::optional<Kind> promotion) const {
  assert(!has_hopped());
  if (has(steps(), to)) return with_promotion({from(), to}, promotion);
  if (const Bitboard forced = position_.forced_pieces(); forced != 0) {
    return tl::unexpected(refusal(Reason::JumpIsForced, to, forced));
  }
  return tl::unexpected(referee(position_.game()).refuse_step(position_, from(), to));
}

Result<Move, Refusal> Chain::finish(std::optional<Kind> promotion) const {
  assert(has_hopped());
  if (!may_stop()) return tl::unexpected(refusal(Reason::ChainMustGoOn, at(), next_hops().landings()));
  return with_promotion(so_far_, promotion);
}

bool Chain::for_each_move(const std::function<bool(const Move&)>& visit) {
  for (const Square to : squares_of(steps())) {
    if (!for_each_choice({from(), to}, visit)) return false;
  }
  if (may_stop() && !for_each_choice(so_far_, visit)) return false;
  return std::ranges::all_of(next_hops(), [&](Hop hop) {
    push(hop);
    const bool finished = for_each_move(visit);
    pop();
    return finished;
  });
}

Refusal Chain::refusal(Reason reason, Square square, Bitboard squares) const {
  return {reason, piece(), at(), square, squares};
}

std::optional<Refusal> Chain::refuse_after_the_end(Square square) const {
  const auto rule = referee(position_.game()).cut_short(position_, so_far_);
  if (!rule) return std::nullopt;
  Refusal ended = refusal(Reason::ChainHasEnded, square);
  ended.end = *rule;
  return ended;
}

Result<Move, Refusal> Chain::with_promotion(Move move, std::optional<Kind> promotion) const {
  if (promotes_on(move.to)) {
    if (!promotion || std::ranges::find(promotion_kinds, *promotion) == promotion_kinds.end()) {
      return tl::unexpected(refusal(Reason::PromotionNeeded, move.to));
    }
  } else if (promotion) {
    return tl::unexpected(refusal(Reason::NoPromotion, move.to));
  }
  move.promotion = promotion;
  return move;
}

bool Chain::for_each_choice(const Move& move, const std::function<bool(const Move&)>& visit) const {
  if (!promotes_on(move.to)) return visit(move);
  return std::ranges::all_of(promotion_kinds, [&](Kind kind) { return visit(*with_promotion(move, kind)); });
}

}  // namespace hopscope
