#include "ai/match/adjudicator.hpp"

#include <cstdlib>
#include <utility>

#include "ai/endings/proof.hpp"
#include "ai/scales.hpp"

namespace hopscope::ai {
namespace {

constexpr int plies_to_call_it_level = 8;
constexpr int plies_to_call_it_won = 4;

Outcome adjudged(std::optional<Side> winner) {
  return {winner ? Ending::Resignation : Ending::Agreement, winner};
}

}  // namespace

std::optional<Adjudication> Adjudicator::after_move(const History& history, std::optional<int> score) {
  const Position& position = history.position();
  const int pieces = count(position.pieces(Side::First) | position.pieces(Side::Second));
  if (pieces <= rules_.by_tables) {
    if (const auto proof = endings::prove(*rules_.tables, history, {.solves_up_to = rules_.by_tables})) {
      const endings::Value value = proof->in_this_game();
      const Side winner =
          value == endings::Value::Win ? position.side_to_move() : opponent(position.side_to_move());
      return Adjudication{adjudged(value == endings::Value::Draw ? std::nullopt : std::optional(winner)),
                          "The ending tables prove the result."};
    }
  }
  return rules_.by_scores ? by_scores(position, score) : std::nullopt;
}

std::optional<Adjudication> Adjudicator::by_scores(const Position& position, std::optional<int> score) {
  const Scales& scale = scales[position.game()];
  const int lead = std::abs(score.value_or(0));
  const Side leader = score > 0 ? opponent(position.side_to_move()) : position.side_to_move();
  if (std::exchange(leader_, leader) != leader) plies_won_ = 0;
  plies_won_ = lead >= 3 * scale.winning_lead / 2 ? plies_won_ + 1 : 0;
  // Only kings and officers shuffle, so a level opening is played on.
  const bool is_level = score && lead <= scale.winning_lead / 10;
  plies_level_ = is_level ? plies_level_ + (position.quiet_plies() >= 2 ? 1 : 0) : 0;
  if (plies_won_ >= plies_to_call_it_won) return Adjudication{adjudged(leader), "Both players call it won."};
  if (plies_level_ >= plies_to_call_it_level && position.quiet_plies() >= scale.idle_plies)
    return Adjudication{adjudged(std::nullopt), "Both players call it level."};
  return std::nullopt;
}

}  // namespace hopscope::ai
