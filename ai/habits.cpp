#include "ai/habits.hpp"

#include <algorithm>
#include <utility>

#include "ai/evaluation.hpp"
#include "ai/scales.hpp"

namespace hopscope::ai {
namespace {

bool leads_an_ending(const Position& position) {
  const Scales& scale = scales[position.game()];
  const int theirs = count(position.pieces(opponent(position.side_to_move())));
  return theirs <= scale.last_pieces && evaluate(position) >= scale.winning_lead / 2;
}

}  // namespace

SearchSettings settled_for(const Position& position, SearchSettings settings) {
  const Habits habits = std::exchange(settings.habits, {});
  if (habits.finishing_nodes > 0 && leads_an_ending(position)) {
    settings.nodes = std::max(habits.finishing_nodes, settings.nodes.value_or(0));
    settings.noise = 0;
    return settings;
  }
  const auto luck = static_cast<int>(scrambled(position.key() + (settings.seed & UINT32_MAX)) % 1000);
  if (luck < habits.oversights + habits.glances) settings.depth = 1;
  if (luck < habits.oversights)
    settings.techniques = settings.techniques.without(Technique::Quiescence).without(Technique::Extensions);
  return settings;
}

}  // namespace hopscope::ai
