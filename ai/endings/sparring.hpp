// A partner to practise endings against: its stubborn moves, and the fresh positions that it sets.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ai/endings/solution.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::ai::endings {

// The quickest win or the slowest loss. In a draw, the move that leaves the most ways to go wrong.
std::optional<Move> stubborn_move(const Lookup& lookup, const History& history);

// A draw counts as held after this many moves.
inline constexpr int moves_to_hold = 12;
// Whether a defender has won a piece since `start`, is no longer behind, and cannot be made to jump.
bool has_drawn_level(const Position& start, const Position& now);

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

// "Easy", "Medium" or "Hard".
std::string_view name_of(Difficulty difficulty);

// What it takes to win or to hold a position, measured along the best play against `stubborn_move`.
struct Demands {
  Value aim = Value::Win;
  int moves = 0;
  // The turns at which at most half of the moves that look safe keep the result. A move looks safe if it
  // allows no capture.
  int narrow_turns = 0;

  [[nodiscard]] Difficulty difficulty() const;
};

// For the side to move. Nothing if it is lost, or the tables do not reach the position.
std::optional<Demands> demands_of(const Lookup& lookup, const Position& start);

struct EndingWish {
  Value aim = Value::Win;  // a win or a draw
  Difficulty difficulty = Difficulty::Easy;
};

struct FreshEnding {
  Position position;
  Demands demands;
};

// A quiet position of as many pieces as the lookup solves, or fewer, with the first player to move. Nothing
// if the lookup is stopped, or so few pieces allow no such position.
std::optional<FreshEnding> fresh_ending(const Lookup& lookup, Game game, EndingWish wish, Random random);

}  // namespace hopscope::ai::endings
