// What a line of moves does to the material, counted by the rules alone.
#pragma once

#include <array>
#include <span>

#include "rules/play/position.hpp"

namespace hopscope::ai {

// A change of material that is worth naming: more than two kingings, and less than two men for a king.
inline constexpr int notable_gain = 65;

struct MaterialChange {
  using Counts = std::array<int, kind_count>;  // by `Kind`

  std::array<Counts, 2> lost{};         // by the pieces' side, whoever took them
  std::array<Counts, 2> scaffolding{};  // those of them that their own side took
  std::array<Counts, 2> promoted{};     // by what the pieces became
  int first_players_gain = 0;           // in hundredths of a man or pawn

  [[nodiscard]] int gain(Side side) const { return forward(side) * first_players_gain; }
  void add(const Position& position, const Move& legal_move);
};

MaterialChange material_change(Position position, std::span<const Move> line);

}  // namespace hopscope::ai
