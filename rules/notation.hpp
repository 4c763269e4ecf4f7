// Moves as text, in and out, for every game.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace hopscope {

enum class Notation : std::uint8_t {
  Canonical,  // every landing square in checkers; UCN in chesskers
  Casual,     // the short form of a capture where only one route fits it; CN
};

struct MoveFault {
  enum class Kind : std::uint8_t { Malformed, Illegal, Ambiguous };

  Kind kind = Kind::Malformed;
  std::string cause;               // a whole sentence
  std::optional<Refusal> refusal;  // the broken rule, where there is a piece to have broken it
  std::vector<Move> candidates;    // the moves that an ambiguous text fits
};

// Reads any accepted notation, with or without marks such as ! and +, at the cost of the move's length.
Result<Move, MoveFault> read_move(const Position& position, std::string_view text);
std::string write_move(const Position& position, const Move& move, Notation notation = Notation::Canonical);
// Each move of a line, in canonical notation.
std::vector<std::string> write_moves(Position position, std::span<const Move> line);

// "12." before the first player's move, "12..." before the second player's.
std::string move_number_text(const Position& position);
// Moves in a row with their numbers: "4... 22-18 5. 15x22".
std::string write_line(Position position, std::span<const Move> moves, Notation notation);

// The three kinds of fault, for the readers to return.
tl::unexpected<MoveFault> malformed(const std::string& cause);
tl::unexpected<MoveFault> refused(const Position& position, const Refusal& refusal);
tl::unexpected<MoveFault> ambiguous(const Position& position, std::vector<Move> candidates);

}  // namespace hopscope
