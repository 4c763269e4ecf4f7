#include "ai/coach/comparison.hpp"

#include <algorithm>
#include <array>

#include "ai/coach/purpose.hpp"

namespace hopscope::ai {
namespace {

using claim::Stake;

struct RankedMotif {
  Motif find{};
  std::optional<Stake> stake;  // if it is a fault to miss it
};

// The weightiest first.
constexpr auto ranked_motifs = std::to_array<RankedMotif>({
    {motif::material, Stake::Material},
    {motif::breakthrough, Stake::Kinging},
    {motif::opposition, std::nullopt},
    {motif::king_attack, Stake::KingAttack},
    {motif::back_row, Stake::BackRow},
    {motif::trade_down, std::nullopt},
    {motif::shut_in, Stake::Trap},
    {motif::moves_run_out, Stake::Moves},
    {motif::threat, std::nullopt},
    {motif::sidelined, std::nullopt},
    {motif::lead, Stake::Centre},
});

constexpr int plies_of_an_idea = 4;

bool is_won_by(const std::optional<Outcome>& outcome, Side side) {
  return outcome && outcome->winner == side;
}

}  // namespace

Comparison::Comparison(const History& history, Option better, Option worse, SearchBudget budget)
    : history_(history),
      mover_(history.position().side_to_move()),
      better_(better),
      worse_(worse),
      budget_(std::move(budget)) {}

Contrast Comparison::for_mover() {
  if (!better_line_) {
    better_line_ = Continuation::followed(history_, better_.found, budget_);
    worse_line_ = Continuation::followed(history_, worse_.found, budget_);
  }
  return {mover_, *better_line_, *worse_line_};
}

Contrast Comparison::for_opponent() {
  const Contrast other = for_mover();
  return {opponent(mover_), other.rival, other.line};
}

// A move is blamed for a loss only if the better move avoids it, and does not win far more besides.
std::optional<Grounds> Comparison::forecast_fault() const {
  const Forecast& better = better_.forecast;
  const Forecast& worse = worse_.forecast;
  const Continuation line(history_, worse);
  if (worse.outcome && worse.outcome->winner != mover_) return ending_of(line);
  if (!worse.wins_material(opponent(mover_))) return std::nullopt;
  const int loss = -worse.material.gain(mover_);
  const bool can_be_counted = better.end == Forecast::End::Quiet;
  const int forgone = can_be_counted ? better.material.gain(mover_) + loss : better.score - worse.score;
  if (forgone < notable_gain || (can_be_counted && forgone > 3 * loss)) return std::nullopt;
  return exchange_in(line, line.plies(), opponent(mover_));
}

Grounds Comparison::fault() {
  if (auto grounds = forecast_fault()) return std::move(*grounds);
  if (is_loss(worse_.found.score) && is_won_by(for_opponent().line.outcome(), opponent(mover_)))
    return ending_of(for_opponent().line);
  if (is_win(better_.found.score) && is_won_by(for_mover().line.outcome(), mover_))
    return missing(ending_of(for_mover().line), Stake::Win).value();
  if (better_.forecast.wins_material(mover_) && worse_.forecast.end == Forecast::End::Quiet &&
      better_.forecast.material.gain(mover_) - worse_.forecast.material.gain(mover_) >= notable_gain) {
    if (auto grounds = missing(merit_of(history_, better_.forecast), Stake::Material))
      return std::move(*grounds);
  }
  for (const auto& [find, stake] : ranked_motifs) {
    if (auto grounds = find(for_opponent())) return std::move(*grounds);
    std::optional<Grounds> chance = stake ? find(for_mover()) : std::nullopt;
    if (auto grounds = chance ? missing(std::move(*chance), *stake) : std::nullopt)
      return std::move(*grounds);
  }
  const Continuation& line = for_opponent().line;
  return grounds_in(line, line.at_rest(plies_of_an_idea));
}

std::optional<Grounds> Comparison::missing(Grounds chance, Stake stake) {
  const Continuation& line = for_opponent().line;
  int plies = line.at_rest(2);
  const auto gain = [&] { return line.material(plies).gain(mover_); };
  if (const auto* exchange = std::get_if<claim::Exchange>(&chance.claims.front())) {
    // The move may win as much for a while. Its line goes on until it has less.
    while (exchange->material.gain(mover_) - gain() < notable_gain) {
      if (plies == line.plies()) return std::nullopt;
      plies = line.at_rest(plies + 1);
    }
    if (gain() >= notable_gain) stake = Stake::MoreMaterial;
  }
  const auto* lead = std::get_if<claim::Lead>(&chance.claims.front());
  if (lead != nullptr && lead->field == claim::Field::Development) stake = Stake::Development;
  Grounds grounds = grounds_in(line, plies, {claim::Misses{stake}});
  grounds.incomplete = chance.incomplete;
  missed_ = std::move(chance);
  return grounds;
}

std::optional<Grounds> Comparison::saving(const Claim& loss) {
  const Continuation line(history_, better_.forecast);
  const auto saves = [](const Continuation& shown, int plies, Stake stake) {
    return grounds_in(shown, plies, {claim::Saves{stake}});
  };
  if (const auto* ends = std::get_if<claim::GameEnds>(&loss);
      ends != nullptr && ends->outcome.winner && !is_decisive(better_.forecast.score))
    return saves(line, line.plies(), Stake::Win);
  if (const auto* exchange = std::get_if<claim::Exchange>(&loss)) {
    const Continuation& counted = better_.forecast.end == Forecast::End::Quiet ? line : for_mover().line;
    const int gain = counted.material(counted.plies()).gain(mover_);
    if (gain > -notable_gain) return saves(counted, counted.plies(), Stake::Material);
    if (gain - exchange->material.gain(mover_) >= notable_gain)
      return saves(counted, counted.plies(), Stake::MoreMaterial);
  }
  // These motifs are found only if the better line is free of them for as long.
  const auto free_until = [&](int ply, Stake stake) {
    const Continuation& followed = for_mover().line;
    return saves(followed, std::min(std::max(ply + 1, 2), followed.plies()), stake);
  };
  if (const auto* claim = std::get_if<claim::Breakthrough>(&loss))
    return free_until(claim->ply, Stake::Kinging);
  if (const auto* claim = std::get_if<claim::BackRowOpened>(&loss))
    return free_until(claim->ply, Stake::BackRow);
  if (const auto* claim = std::get_if<claim::KingAttacked>(&loss))
    return free_until(claim->ply, Stake::KingAttack);
  return std::nullopt;
}

Grounds Comparison::merit(const Grounds& fault) {
  if (missed_) return *missed_;
  // A capture that both moves make is no reason for either.
  const bool wins_more = better_.forecast.material.gain(mover_) > worse_.forecast.material.gain(mover_);
  if (Grounds plain = merit_of(history_, better_.forecast);
      !plain.claims.empty() && (wins_more || better_.forecast.outcome))
    return plain;
  if (is_win(better_.found.score) && is_won_by(for_mover().line.outcome(), mover_))
    return ending_of(for_mover().line);
  if (auto grounds = fault.claims.empty() ? std::nullopt : saving(fault.claims.front()))
    return std::move(*grounds);
  for (const RankedMotif& motif : ranked_motifs) {
    if (auto grounds = motif.find(for_mover())) return std::move(*grounds);
  }
  return purpose_of(history_, better_.forecast);
}

}  // namespace hopscope::ai
