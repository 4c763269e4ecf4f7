#include "ai/coach/observations.hpp"

#include "ai/coach/forecast.hpp"
#include "rules/legal_moves.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::ai {
namespace {

constexpr Bitboard middle_eight = 0x0000003c3c000000;
// With more, exchanges decide the opposition long before it matters.
constexpr int most_pieces_in_opposition = 4;

Bitboard pieces_of_kind(const Position& position, Side side, Kind kind) {
  Bitboard found = 0;
  for (const Square square : squares_of(position.pieces(side)))
    found |= position.at(square)->kind == kind ? bit(square) : 0;
  return found;
}

int pieces_in(claim::Field field, const Position& position, Side side) {
  if (field == claim::Field::Centre) return count(position.pieces(side) & middle_eight);
  Bitboard officers = 0;
  for (const Kind kind : promotion_kinds) officers |= pieces_of_kind(position, side, kind);
  return count(officers & ~rank_squares(relative_rank(side, 0)));
}

bool can_be_hopped(const Position& position, Square victim) {
  for (const Square from : squares_of(position.pieces(position.side_to_move()))) {
    for (const Hop hop : Chain(position, from).next_hops())
      if (hop.over == victim) return true;
  }
  return false;
}

}  // namespace

bool has_no_safe_move(const Position& position, Square square) {
  const Chain chain(position, square);
  if (!chain.next_hops().empty()) return false;
  for (const Square to : squares_of(chain.steps() | chain.forbidden_steps())) {
    if (!can_be_hopped(position.after(Effect{.from = square, .to = to}), to)) return false;
  }
  return true;
}

std::optional<int> safe_moves(const Position& position) {
  if (!facts(position.game()).jumps_are_forced || position.forced_pieces() != 0) return std::nullopt;
  int safe = 0;
  for_each_legal_move(position, [&](const Move& move) {
    safe += position.after(move).forced_pieces() == 0 ? 1 : 0;
    return true;
  });
  return safe;
}

std::optional<Menace> capture_threatened(const Position& position) {
  // A forced jump is as often a duty as a threat.
  if (facts(position.game()).jumps_are_forced || position.outcome()) return std::nullopt;
  const Position passed = position.after_pass();
  const std::optional<Move> due = move_due(History(passed));
  if (!due || (passed.effect_of(*due).taken & position.pieces(position.side_to_move())) == 0)
    return std::nullopt;
  const std::optional<Outcome> outcome = passed.after(*due).outcome();
  const Menace menace{*due, material_change(passed, std::span(&*due, 1)).gain(passed.side_to_move()),
                      outcome && outcome->ending == Ending::KingTaken};
  return menace.takes_king || menace.gain >= notable_gain ? std::optional(menace) : std::nullopt;
}

std::optional<Move> attack_on_king(const Position& position) {
  const std::optional<Menace> menace = capture_threatened(position);
  return menace && menace->takes_king ? std::optional(menace->capture) : std::nullopt;
}

std::optional<Side> side_with_opposition(const Position& position) {
  const Side mover = position.side_to_move();
  const int pieces = count(position.pieces(mover));
  if (!facts(position.game()).jumps_are_forced || pieces > most_pieces_in_opposition ||
      pieces != count(position.pieces(opponent(mover))))
    return std::nullopt;
  constexpr Bitboard every_other_rank = 0x00ff00ff00ff00ff;
  return count(position.occupied() & every_other_rank) % 2 == 1 ? mover : opponent(mover);
}

bool opens_back_row(const Position& position, const Move& move) {
  const Side side = position.side_to_move();
  // The man in the single corner guards next to nothing.
  const Bitboard guards = rank_squares(relative_rank(side, 0)) & ~file_squares(relative_rank(side, 0));
  return has(guards & pieces_of_kind(position, side, Kind::Man), move.from) &&
         pieces_of_kind(position, opponent(side), Kind::Man) != 0;
}

int lead_in(claim::Field field, const Position& position, Side side) {
  return pieces_in(field, position, side) - pieces_in(field, position, opponent(side));
}

std::optional<claim::Lead> lead_gained(const Position& start, const Position& end, Side side) {
  for (const claim::Field field : {claim::Field::Development, claim::Field::Centre}) {
    if (lead_in(field, end, side) > std::max(0, lead_in(field, start, side)))
      return claim::Lead{field, side, pieces_in(field, end, side), pieces_in(field, end, opponent(side))};
  }
  return std::nullopt;
}

}  // namespace hopscope::ai
