// What a teacher notices in one position.
#pragma once

#include "ai/coach/claims.hpp"

namespace hopscope::ai {

// Whether a piece of the side to move has no hop, and could be taken at once after each of its steps.
bool has_no_safe_move(const Position& position, Square square);
// Where jumps are forced and none is due: the moves that give the opponent no jump.
std::optional<int> safe_moves(const Position& position);

struct Menace {
  Move capture;
  int gain = 0;
  bool takes_king = false;
};

// The capture that would win material or the game, if the side to move passed.
std::optional<Menace> capture_threatened(const Position& position);
std::optional<Move> attack_on_king(const Position& position);

// In a checkers ending with equally many pieces.
std::optional<Side> side_with_opposition(const Position& position);

// Whether a man leaves a square of its back row that keeps out the opponent's men.
bool opens_back_row(const Position& position, const Move& move);

// How many more pieces a side has there than its opponent.
int lead_in(claim::Field field, const Position& position, Side side);
std::optional<claim::Lead> lead_gained(const Position& start, const Position& end, Side side);

}  // namespace hopscope::ai
