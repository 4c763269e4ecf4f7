// All that differs between the two chesskers rule sets: which way a piece may go on after its first hop.
#pragma once

#include <cstdint>

#include "rules/board/game.hpp"
#include "rules/chesskers/geometry.hpp"

namespace hopscope::chesskers {

enum class Onward : std::uint8_t { ForwardDiagonals, SameDirection, Diagonals, Straights, AnyDirection };

struct RuleSet {
  Onward after_diagonal;  // a bishop, or a queen that began as one
  Onward after_straight;  // a rook, or a queen that began as one
  Onward king_after_diagonal;
  Onward king_after_straight;
};

// "Later hops", in the rules reference.
inline constexpr RuleSet standard_rules{.after_diagonal = Onward::ForwardDiagonals,
                                        .after_straight = Onward::SameDirection,
                                        .king_after_diagonal = Onward::ForwardDiagonals,
                                        .king_after_straight = Onward::SameDirection};

// "The club rule set": as the club's own engine plays it.
inline constexpr RuleSet club_rules{.after_diagonal = Onward::Diagonals,
                                    .after_straight = Onward::Straights,
                                    .king_after_diagonal = Onward::AnyDirection,
                                    .king_after_straight = Onward::AnyDirection};

// The checkers entry is never read.
inline constexpr PerGame<RuleSet> rule_sets{{}, standard_rules, club_rules};

// How a piece other than a knight goes on, having made its first hop in direction `first`.
constexpr Onward onward_rule(Game game, Kind kind, Direction first) {
  if (kind == Kind::Pawn) return Onward::ForwardDiagonals;
  const RuleSet& rules = rule_sets[game];
  const bool diagonal = includes(diagonals, first);
  if (kind == Kind::King) return diagonal ? rules.king_after_diagonal : rules.king_after_straight;
  return diagonal ? rules.after_diagonal : rules.after_straight;
}

constexpr Directions onward_directions(Game game, Piece piece, Direction first) {
  switch (onward_rule(game, piece.kind, first)) {
    case Onward::ForwardDiagonals: return forward_diagonals(piece.side);
    case Onward::SameDirection: return only(first);
    case Onward::Diagonals: return diagonals;
    case Onward::Straights: return straights;
    case Onward::AnyDirection: break;
  }
  return any_direction;
}

}  // namespace hopscope::chesskers
