// A move taken apart: where it stands, the other ways on from there, and the hops that only look possible.
#pragma once

#include <vector>

#include "app/board/cursor.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::app {

// A legal move that begins with these hops, and goes on only as far as it must. A pawn that promotes becomes
// a queen.
Move completed(Chain chain);

struct JumpPath {
  // The location must have a move.
  static JumpPath of(const LineLocation& location);
  static JumpPath of(const Chain& in_hand);

  // How many stages there are. A piece that has only been lifted has none.
  [[nodiscard]] int length() const { return in_hand && move.is_step() ? 0 : move.length(); }
  // The hop that was played last, or else the first.
  [[nodiscard]] std::optional<Hop> current_hop() const;
  // The board after so many stages.
  [[nodiscard]] Placement placement(int stages) const;
  // The legal hops after so many stages, other than the one that the move makes.
  [[nodiscard]] std::vector<Hop> branches(int stages) const;
  // The hops that look possible from where the piece now stands.
  [[nodiscard]] std::vector<BlockedHop> blocked_hops() const;
  // Why the chain ends. A step and a chain in the hand have no such reason.
  [[nodiscard]] std::optional<ChainEnd> end() const;
  // A legal move that turns off here by this branch.
  [[nodiscard]] Move by_branch(Hop branch) const;

  Position before;
  Move move;
  int played = 0;
  bool in_hand = false;
};

}  // namespace hopscope::app
