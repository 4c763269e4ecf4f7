#include "ai/endings/piece_map.hpp"

namespace hopscope::ai::endings {
namespace {

std::optional<History> with_piece_on(const History& history, Square from, Square to, Side to_move) {
  const Position& position = history.position();
  if (to == from && to_move == position.side_to_move()) return history;
  if (!is_playable(position.game(), to) || (to != from && position.at(to))) return std::nullopt;
  Setup setup = position.setup();
  std::swap(setup.pieces[from], setup.pieces[to]);
  setup.side_to_move = to_move;
  setup.en_passant.reset();
  const Result<Position> moved = Position::from_setup(position.game(), setup);
  // The rules would king a man that is put on the far row.
  if (!moved || moved->placement() != setup.pieces) return std::nullopt;
  return History(*moved);
}

}  // namespace

PieceMap map_of_piece(const Lookup& lookup, const History& history, Square piece, Side to_move) {
  const Side owner = history.position().at(piece).value().side;
  PieceMap map;
  for (const Square square : all_squares) {
    const std::optional<History> moved = with_piece_on(history, piece, square, to_move);
    std::optional<Proof> proof = moved ? prove(*lookup.tables, *moved, lookup.effort) : std::nullopt;
    if (!proof) continue;
    if (owner != to_move) proof->value = for_opponent(proof->value);
    map.emplace(square, *proof);
  }
  return map;
}

}  // namespace hopscope::ai::endings
