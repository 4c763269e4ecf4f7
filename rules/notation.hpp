// Moves as text, in and out, for every game.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/play/move_fault.hpp"
#include "rules/play/position.hpp"

namespace hopscope {

// Reads any accepted notation, with or without marks such as ! and +, in time proportional to the move's
// length.
Result<Move, MoveFault> read_move(const Position& position, std::string_view text);
std::string write_move(const Position& position, const Move& move, Notation notation = Notation::Canonical);
// Each move of a line, in canonical notation.
std::vector<std::string> write_moves(Position position, std::span<const Move> line);

// "12." before the first player's move, "12..." before the second player's.
std::string move_number_text(const Position& position);
// Moves in a row with their numbers: "4... 22-18 5. 15x22".
std::string write_line(Position position, std::span<const Move> moves, Notation notation);

}  // namespace hopscope
