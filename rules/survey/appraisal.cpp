#include "rules/survey/appraisal.hpp"

namespace hopscope::survey {
namespace {

// Crossing an edge ends a move, so only its last hop can.
bool ends_by_wrapping(const Move& move) { return !move.is_step() && move.hops.back().wraps(); }

}  // namespace

Appraiser::Appraiser(const History& history)
    : history_(history),
      mover_(history.position().side_to_move()),
      own_pieces_(history.position().pieces(mover_)) {
  for (const Square square : squares_of(history.position().occupied())) {
    const Piece piece = *history.position().at(square);
    const int sign = piece.side == mover_ ? -1 : 1;
    victims_[index(square)] = {piece.kind == Kind::King ? sign : 0, sign * material_value(piece.kind)};
    if (piece.kind == Kind::King) kings_ |= bit(square);
    if (piece.kind == Kind::Man) men_ |= bit(square);
  }
}

Gain Appraiser::gain(const Effect& effect) const {
  Gain sum = gain_of_arriving(effect);
  for (const Square victim : squares_of(effect.taken)) sum = sum + gain_of_taking(victim);
  return sum;
}

Gain Appraiser::gain_of_arriving(const Effect& effect) const {
  if (effect.promotion) return {.material = material_value(*effect.promotion) - material_value(Kind::Pawn)};
  if (is_kinged(effect)) return {.material = material_value(Kind::KingedMan) - material_value(Kind::Man)};
  return {};
}

Traits Appraiser::traits(const Move& move) const {
  const Effect effect = history_.position().effect_of(move);
  Traits all = plain_traits(effect, ends_by_wrapping(move));
  all.set(Trait::Draw, draws(effect));
  return all;
}

bool Appraiser::passes(const MoveFilter& filter, const Move& move) const {
  const Position& position = history_.position();
  return filter.admits_piece(*position.at(move.from), move.from) &&
         passes(filter, position.effect_of(move), ends_by_wrapping(move));
}

bool Appraiser::passes(const MoveFilter& filter, const Effect& effect, bool wraps) const {
  if (filter.victim && !has(effect.taken, *filter.victim)) return false;
  if (filter.traits.empty()) return true;
  Traits all = plain_traits(effect, wraps);
  // This trait alone needs the move played, so it is looked for only on request.
  all.set(Trait::Draw, filter.traits.has(Trait::Draw) && draws(effect));
  return all.has_all(filter.traits);
}

Traits Appraiser::plain_traits(const Effect& effect, bool wraps) const {
  Traits all;
  all.set(effect.taken == 0 ? Trait::Step : Trait::Hop);
  all.set(Trait::Wrap, wraps);
  all.set(Trait::OwnPiece, (effect.taken & own_pieces_) != 0);
  all.set(Trait::King, (effect.taken & kings_) != 0);
  all.set(Trait::Promotion, effect.promotion || is_kinged(effect));
  return all;
}

bool Appraiser::is_kinged(const Effect& effect) const {
  return has(men_, effect.from) && has(checkers::far_row(mover_), effect.to);
}

// A hop resets both counters, so it draws only by leaving the opponent without a move.
bool Appraiser::draws(const Effect& effect) const {
  const std::optional<Outcome> outcome =
      effect.taken == 0
          ? history_.outcome_after({.from = effect.from, .to = effect.to, .promotion = effect.promotion})
          : history_.position().after(effect).outcome();
  return outcome && !outcome->winner;
}

}  // namespace hopscope::survey
