#include "app/study/hop_overlay.hpp"

#include <algorithm>
#include <deque>

#include "app/board/move_scene.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::app {
namespace {

constexpr std::size_t most_hops_drawn = 16;

}  // namespace

std::vector<Hop> nearest_hops(const Position& position, Bitboard pieces) {
  std::deque<Chain> chains;
  for (const Square square : squares_of(pieces)) chains.emplace_back(position, square);
  std::vector<Hop> hops;
  for (; !chains.empty(); chains.pop_front()) {
    for (const Hop& hop : chains.front().next_hops()) {
      if (hops.size() == most_hops_drawn || std::ranges::count(hops, hop) > 0) continue;
      hops.push_back(hop);
      chains.emplace_back(chains.front()).push(hop);
    }
  }
  return hops;
}

void add_hops(Scene& scene, Arc::Kind kind, const Position& position, const std::vector<Hop>& hops) {
  for (const Hop& hop : hops) {
    mark_victim(scene, position, hop);
    scene.arcs.emplace_back(arc_of(kind, hop)).takes_own_piece =
        has(position.pieces(position.side_to_move()), hop.over);
  }
}

void add_lost_hops(Scene& scene, const std::vector<Hop>& before, const std::vector<Hop>& now) {
  // A full list may only have crowded a hop out.
  if (now.size() == most_hops_drawn) return;
  for (const Hop& hop : before) {
    if (std::ranges::count(now, hop) == 0)
      scene.arcs.emplace_back(arc_of(Arc::Kind::Blocked, hop)).label = "gone";
  }
}

}  // namespace hopscope::app
