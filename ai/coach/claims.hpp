// What the coach can say of a line. Each claim is a fact that anyone can check by playing the line through.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "ai/coach/material_change.hpp"

namespace hopscope::ai {

// A `ply` is the index of a move in the line: the move that does it, or after which it holds.
namespace claim {

// With the last move of the line.
struct GameEnds {
  Outcome outcome;
};

// The whole line wins material for `side`. The ply is that of its last capture. If it makes none, it is that
// of its last promotion, or else of the opponent's last hop over its own piece.
struct Exchange {
  Side side{};
  MaterialChange material;
  int ply = 0;
  bool in_one_move = false;  // no other move of the line does the same
};

// An even trade, which helps `side` because it is ahead.
struct TradeDown {
  Side side{};
  int pieces = 0;  // that it has left at the end
  int against = 0;
};

// If the other side passed, `capture` would take its king.
struct KingAttacked {
  int ply = 0;
  Move capture;
};

// The same, for a capture that wins material.
struct Threat {
  int ply = 0;
  Move capture;
};

// From then on the piece has no safe move, until it is taken where it stands or the line ends.
struct Trapped {
  int ply = 0;
  Square square{};
  bool is_taken = false;
};

// The man or pawn that starts the line on `from` is kinged or promoted.
struct Breakthrough {
  int ply = 0;
  Square from{};
};

// A man leaves its back row while the opponent has men to king.
struct BackRowOpened {
  int ply = 0;
};

// The side to move has only so many moves that offer no jump.
struct MovesRunOut {
  int ply = 0;
  int safe_moves = 0;
};

// At the end of the line the sides have equally many pieces, and `side` would have the last move if they
// paired off and walked at each other.
struct Opposition {
  Side side{};
};

// The first move puts a man on the side of the board, where it has one way forward and not two.
struct Sidelined {};

// The first move puts a man diagonally behind the one on `square`, where a jump over that would land.
struct BacksUp {
  Square square{};
};

// The first move gives the piece on `square` more steps than it had.
struct Frees {
  Square square{};
  int steps = 0;
};

// Had the mover passed, `capture` would have won material or the king. The first move rules it out.
struct Parries {
  Move capture;
};

enum class Field : std::uint8_t { Centre, Development };  // c4 to f5, and off the back rank

// At the end of the line `side` has more pieces there than its opponent, and by more than at the start.
struct Lead {
  Field field{};
  Side side{};
  int pieces = 0;
  int against = 0;
};

enum class Stake : std::uint8_t {
  Win,
  Material,
  MoreMaterial,
  Kinging,
  KingAttack,
  BackRow,
  Trap,
  Moves,
  Centre,
  Development
};

// The better move's line wins this for the mover, and this line does not.
struct Misses {
  Stake stake{};
};

// The faulty move's line loses this for the mover, and this line does not.
struct Saves {
  Stake stake{};
};

struct OnlyMove {};

}  // namespace claim

using Claim =
    std::variant<claim::GameEnds, claim::Exchange, claim::TradeDown, claim::KingAttacked, claim::Threat,
                 claim::Trapped, claim::Breakthrough, claim::BackRowOpened, claim::MovesRunOut,
                 claim::Opposition, claim::Lead, claim::Sidelined, claim::BacksUp, claim::Frees,
                 claim::Parries, claim::Misses, claim::Saves, claim::OnlyMove>;

// Why a move is good or bad.
struct Grounds {
  std::vector<Move> line;     // starts with that move
  std::vector<Claim> claims;  // the main one, then how it comes about; none if no reason was found
  bool incomplete = false;    // somewhere the search met more chains than it could try
};

}  // namespace hopscope::ai
