#include "ai/coach/material_change.hpp"

namespace hopscope::ai {
namespace {

// A checkers king shows as two discs, and is worth well under two men.
int first_players_worth(Piece piece) {
  constexpr int kinged_man = 130;
  return forward(piece.side) *
         (piece.kind == Kind::KingedMan ? kinged_man : 100 * material_value(piece.kind));
}

}  // namespace

void MaterialChange::add(const Position& position, const Move& legal_move) {
  for (const Square square : squares_of(position.effect_of(legal_move).taken)) {
    const Piece victim = position.at(square).value();
    ++lost[index(victim.side)][index(victim.kind)];
    if (victim.side == position.side_to_move()) ++scaffolding[index(victim.side)][index(victim.kind)];
    first_players_gain -= first_players_worth(victim);
  }
  const Piece lifted = position.at(legal_move.from).value();
  const Piece landed = position.after(legal_move).at(legal_move.to).value();
  if (landed == lifted) return;
  ++promoted[index(landed.side)][index(landed.kind)];
  first_players_gain += first_players_worth(landed) - first_players_worth(lifted);
}

MaterialChange material_change(Position position, std::span<const Move> line) {
  MaterialChange material;
  for (const Move& move : line) {
    material.add(position, move);
    position = position.after(move);
  }
  return material;
}

}  // namespace hopscope::ai
