#include "rules/survey/draw_effects.hpp"

#include <algorithm>
#include <tuple>

#include "rules/legal_moves.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::survey {

DrawEffect draw_effect(const History& history, const Move& legal_move) {
  const Position next = history.position().after(legal_move);
  DrawEffect effect{.quiet_plies = next.quiet_plies(), .repetitions = history.occurrences(next) + 1};
  if (const auto outcome = history.outcome_after(legal_move); outcome && !outcome->winner)
    effect.draw = outcome->ending;
  return effect;
}

std::vector<DrawGroup> draw_groups(const History& history) {
  std::vector<DrawGroup> groups;
  const auto group_with = [&](const DrawEffect& effect) -> DrawGroup& {
    const auto found = std::ranges::find(groups, effect, &DrawGroup::effect);
    return found != groups.end() ? *found : groups.emplace_back(DrawGroup{effect});
  };
  for (const Square from : squares_of(movable_pieces(history.position()))) {
    Chain chain(history.position(), from);
    if (!chain.next_hops().empty()) group_with({}).every_hop = true;
    // The steps come first, so the walk ends at the first hop.
    chain.for_each_move([&](const Move& move) {
      if (move.is_step()) group_with(draw_effect(history, move)).steps.push_back(move);
      return move.is_step();
    });
  }
  std::ranges::sort(groups, std::greater{}, [](const DrawGroup& group) {
    return std::tuple(group.effect.draw, group.effect.repetitions, group.effect.quiet_plies);
  });
  return groups;
}

}  // namespace hopscope::survey
