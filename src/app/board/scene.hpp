// The board described once, without pixels. The flat, unrolled and torus views and the exports all draw this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/drawing.hpp"
#include "rules/wording.hpp"

namespace hopscope::app {

// In squares from the corner of a1. A hop that wraps runs on past 0 or 8, and each view folds it in its own
// way.
struct Point {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point centre_of(Square square, Offset beyond = {}) {
  return {static_cast<float>(file_of(square) + beyond.files) + 0.5F,
          static_cast<float>(rank_of(square) + beyond.ranks) + 0.5F};
}

struct ScenePiece {
  Piece piece;
  Point at;
  float solidity = 1;      // 0 for the ghost of a piece that has been taken
  float lift = 0;          // 1 at the top of a hop, or in the hand
  float crown_height = 0;  // how far a new king's upper disc has still to fall, from 1 to 0

  friend bool operator==(const ScenePiece&, const ScenePiece&) = default;
};

struct Mark {
  enum class Kind : std::uint8_t {
    LastMove,
    Lifted,
    Step,        // where the lifted piece may step
    Landing,     // where it may land after a hop
    OwnLanding,  // the same, after taking only its own side's piece
    Victim,      // an enemy that a hop takes
    OwnVictim,   // a piece of the mover's own that a hop takes
    Forced,      // a piece that has a forced jump; `strength` above 1 makes it flash
    Refused,     // the square that a refusal concerns
    Danger,      // a piece that could be taken next move
    Goal,        // a square to reach, or a hint
    Heat,        // a tint, good or bad by the sign of `strength`, with its figure as the label
    Result,      // a win, draw or loss by the sign of `strength`, with its label in the middle
    KeyboardRing,
    Drawn,  // by a person, in `ink`
  };

  Kind kind{};
  Square square{};
  float strength = 1;
  std::string label;
  Ink ink{};

  friend bool operator==(const Mark&, const Mark&) = default;
};

// A hop, or without `over` a step.
struct Arc {
  enum class Kind : std::uint8_t {
    Path,         // part of the move on show
    Ahead,        // a hop of that move which has not been played yet
    Branch,       // a way on from here
    Alternative,  // a hop that the move on show could have made in place of its next
    Blocked,      // a hop that looks possible and is not
    Advice,       // a move that the engine or a hint suggests
    Threat,
    Drawn,  // by a person, in `ink`
  };

  Kind kind{};
  Point from;
  std::optional<Point> over;
  Point to;
  int number = 0;  // its place in the chain; 0 for none
  bool takes_own_piece = false;
  float strength = 1;
  std::string label;
  Ink ink{};

  friend bool operator==(const Arc&, const Arc&) = default;
};

struct Scene {
  Game game{};
  DiscColours colours{};
  Side near_side = Side::First;  // whose end of the board is at the bottom
  Side mover = Side::First;      // whose own edge is the wall
  std::vector<ScenePiece> pieces;
  std::vector<Mark> marks;
  std::vector<Arc> arcs;

  void mark(Mark::Kind kind, Bitboard squares, float strength = 1) {
    for (const Square square : squares_of(squares)) marks.push_back({kind, square, strength});
  }

  friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace hopscope::app
