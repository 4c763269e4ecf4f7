// The typed reasons that the rules give for a refusal, the end of a chain and the end of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/board/move.hpp"

namespace hopscope {

enum class ChainEnd : std::uint8_t { Kinged, Promoted, CrossedEdge, TookKing, NothingLeft, StoppedByChoice };

enum class Reason : std::uint8_t {
  // Lifting a piece
  GameIsOver,
  NoPiece,
  NotYourPiece,
  PieceCannotMove,
  JumpIsForced,  // `squares` holds the pieces that can jump
  // Steps
  NotItsStep,
  ForwardOnly,
  StepNeverWraps,
  PathBlocked,
  SquareTaken,
  CastlingRightLost,
  PromotionNeeded,
  NoPromotion,
  // Hops
  NothingToHop,
  OwnPiece,
  OutOfReach,
  OnlyLandingsWrap,
  LaterHopsNeverSlide,
  WrongDirection,
  WrongLanding,  // `squares` holds the right landings
  LandingTaken,
  LandingOffBoard,
  OwnEdge,
  EnPassantFirstOnly,
  // Chains
  HopStartsElsewhere,
  NoHopThere,     // `squares` holds the landings that there are
  ChainMustGoOn,  // likewise
  ChainHasEnded,  // `end` says why
};

struct Refusal {
  Reason reason{};
  Piece piece{};    // the piece that was to move
  Square from{};    // where it stands, which mid-chain is not where it started
  Square square{};  // the square at fault
  Bitboard squares = 0;
  ChainEnd end{};

  friend constexpr bool operator==(const Refusal&, const Refusal&) = default;
};

// A hop that looks possible and is not.
struct BlockedHop {
  Hop hop;
  Refusal refusal;
};

enum class Ending : std::uint8_t {
  NoPiecesLeft,
  Blocked,
  KingTaken,
  OwnKingTaken,
  Resignation,
  Repetition,
  QuietPlies,
  Stalemate,
  Agreement,
};

struct Outcome {
  Ending ending{};
  std::optional<Side> winner;  // nobody in a draw

  friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

// "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
constexpr std::string_view result_text(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return *outcome->winner == Side::First ? "1-0" : "0-1";
}

// Notice to the player to move that a draw is near. At least one of its parts is set.
struct DrawWarning {
  bool repetition = false;        // this move, or a reply to it, could bring a position up for the third time
  std::optional<int> moves_left;  // the player's own moves before the quiet-ply rule draws

  friend constexpr bool operator==(const DrawWarning&, const DrawWarning&) = default;
};

}  // namespace hopscope
