// The ideas that a puzzle can turn on, and how they are recognised in its solution.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "rules/play/position.hpp"

namespace hopscope::ai {

// The most particular come first.
enum class PuzzleTheme : std::uint8_t {
  InAndOut,
  Breeches,
  Fork,
  TwoForOne,
  ThreeForOne,
  ThreeForTwo,
  Shot,
  KingHunt,
  Squeeze,
  Trap,
  Wrap,
  Scaffolding,
  Chain,
};

struct PuzzleThemeFacts {
  PuzzleTheme theme;
  std::string_view id;  // in stored files
  std::string_view name;
  std::string_view explanation;
};

inline constexpr auto puzzle_themes = std::to_array<PuzzleThemeFacts>({
    {PuzzleTheme::InAndOut, "in-and-out", "In-and-out",
     "Make a man jump into your back row, and then out again."},
    {PuzzleTheme::Breeches, "breeches", "Breeches", "Put a king between two pieces: only one can get away."},
    {PuzzleTheme::Fork, "fork", "Fork", "Attack two pieces at once with one of yours."},
    {PuzzleTheme::TwoForOne, "two-for-one", "Two for one", "Give up one piece, to take two."},
    {PuzzleTheme::ThreeForOne, "three-for-one", "Three for one", "Give up one piece, to take three."},
    {PuzzleTheme::ThreeForTwo, "three-for-two", "Three for two", "Give up two pieces, to take three."},
    {PuzzleTheme::Shot, "shot", "Shot", "Give something up, to take more."},
    {PuzzleTheme::KingHunt, "king-hunt", "King hunt", "Catch a king."},
    {PuzzleTheme::Squeeze, "squeeze", "Squeeze", "Attack a piece that cannot be saved."},
    {PuzzleTheme::Trap, "trap", "Trap", "Make a quiet move that leaves no way out."},
    {PuzzleTheme::Wrap, "wrap", "Wrap", "Land across an edge of the board."},
    {PuzzleTheme::Scaffolding, "scaffolding", "Scaffolding", "Hop over your own piece to reach a target."},
    {PuzzleTheme::Chain, "chain", "Chain", "Make three hops or more in one move."},
});

constexpr const PuzzleThemeFacts& facts(PuzzleTheme theme) {
  return puzzle_themes[static_cast<std::size_t>(theme)];
}

// In the order above. A solution holds the moves of both sides, the solver's first.
std::vector<PuzzleTheme> themes_of(const Position& position, std::span<const Move> solution);

// The most hops in any move of the solver's.
int longest_chain(std::span<const Move> solution);

}  // namespace hopscope::ai
