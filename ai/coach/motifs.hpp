// The things that a line can do for one side. Each is found only if a rival line from the same position does
// not do it too, for otherwise it is no reason to prefer one move to the other.
#pragma once

#include "ai/coach/claims.hpp"
#include "ai/coach/continuation.hpp"

namespace hopscope::ai {

struct Contrast {
  Side side{};  // that gains
  const Continuation& line;
  const Continuation& rival;
};

using Motif = std::optional<Grounds> (*)(const Contrast&);

// The first `plies` of a line, and what they show.
Grounds grounds_in(const Continuation& line, int plies, std::vector<Claim> claims = {});
// For a line that ends the game.
Grounds ending_of(const Continuation& line);
// For plies that win material: what is taken, and the attack, trap or want of moves that brings it about.
Grounds exchange_in(const Continuation& line, int plies, Side side);

namespace motif {

std::optional<Grounds> material(const Contrast& contrast);
std::optional<Grounds> breakthrough(const Contrast& contrast);
std::optional<Grounds> opposition(const Contrast& contrast);
std::optional<Grounds> king_attack(const Contrast& contrast);
std::optional<Grounds> back_row(const Contrast& contrast);
std::optional<Grounds> trade_down(const Contrast& contrast);
std::optional<Grounds> shut_in(const Contrast& contrast);
std::optional<Grounds> moves_run_out(const Contrast& contrast);
std::optional<Grounds> threat(const Contrast& contrast);
std::optional<Grounds> sidelined(const Contrast& contrast);
std::optional<Grounds> lead(const Contrast& contrast);

}  // namespace motif

}  // namespace hopscope::ai
