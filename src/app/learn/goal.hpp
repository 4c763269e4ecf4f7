// What a task asks for: a condition on the moves played, which any number of moves may meet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/wording.hpp"

namespace hopscope::app {

enum class Edge : std::uint8_t { Side, Far, Corner };

struct Goal {
  enum class Type : std::uint8_t {
    Reach,
    Take,
    Hops,
    Cross,
    Promote,
    Castle,
    Play,
    FollowSearch,
    // The rest depend on the opponent's replies too.
    Keep,
    Gain,
    Win,
    Draw,
    AvoidDraw,
    Best,
    Answer,
    // These need the ending tables.
    KeepWin,
    Hold,
  };

  Type type{};
  Bitboard squares = 0;  // a piece is known by the square on which it began
  bool any = false;      // one of the squares is enough
  int number = 0;
  Edge edge{};
  std::optional<Kind> promotion;
  std::optional<Move> move;

  [[nodiscard]] bool is_contested() const { return type >= Type::Keep; }
  [[nodiscard]] bool needs_tables() const { return type >= Type::KeepWin; }
};

// Reads a goal as a lesson file gives it, such as "take 14 or 15", for the side to move in `start`.
Result<Goal> read_goal(const Position& start, std::string_view written);

// "take the piece on 14", to follow "Goal: " or "You did not ".
std::string goal_text(const Goal& goal, const Position& start, const Wording& words);

}  // namespace hopscope::app
