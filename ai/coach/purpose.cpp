#include "ai/coach/purpose.hpp"

#include "ai/coach/motifs.hpp"
#include "ai/coach/observations.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::ai {
namespace {

std::optional<Claim> attack_or_defence(const Position& before, const Position& after) {
  const std::optional<Menace> made = capture_threatened(after);
  if (made && made->takes_king) return claim::KingAttacked{0, made->capture};
  // A threat is met if its hops are no longer legal, and no other capture is due.
  if (const std::optional<Menace> met = capture_threatened(before); met && !after.outcome()) {
    Result<Chain, Refusal> chain = Chain::lift(after, met->capture.from);
    bool is_possible = chain.has_value();
    for (const Hop hop : met->capture.hops) {
      is_possible = is_possible && !chain->check(hop);
      if (is_possible) chain->push(hop);
    }
    if (!is_possible && is_quiet(History(after))) return claim::Parries{met->capture};
  }
  return made ? std::optional<Claim>(claim::Threat{0, made->capture}) : std::nullopt;
}

std::optional<Claim> man_backed_up(const Position& after, Square to) {
  const Piece man = after.at(to).value();
  if (man.kind != Kind::Man) return std::nullopt;
  for (const int way : {-1, 1}) {
    const std::optional<Square> ahead = shifted(to, {way, forward(man.side)});
    // A man on the edge cannot be jumped anyway.
    if (ahead && after.at(*ahead) == man && shifted(*ahead, {way, forward(man.side)}))
      return claim::BacksUp{*ahead};
  }
  return std::nullopt;
}

std::optional<Claim> piece_freed(const Position& before, const Position& after) {
  const Side mover = before.side_to_move();
  const Position again = after.after_pass();
  std::optional<Claim> freed;
  int most_gained = 1;
  for (const Square square : squares_of(before.pieces(mover) & after.pieces(mover))) {
    if (facts(before.game()).jumps_are_forced || before.at(square) != after.at(square)) continue;
    const int steps = count(Chain(again, square).steps());
    const int gained = steps - count(Chain(before, square).steps());
    if (gained <= most_gained) continue;
    most_gained = gained;
    freed = claim::Frees{square, steps};
  }
  return freed;
}

}  // namespace

Grounds merit_of(const History& history, const Forecast& forecast) {
  const Continuation line(history, forecast);
  if (forecast.outcome && forecast.outcome->winner != opponent(line.mover())) return ending_of(line);
  return forecast.wins_material(line.mover()) ? exchange_in(line, line.plies(), line.mover())
                                              : grounds_in(line, line.plies());
}

Grounds purpose_of(const History& history, const Forecast& forecast) {
  const Continuation line(history, forecast);
  if (forecast.outcome) return ending_of(line);
  Grounds grounds = grounds_in(line, line.plies());
  const int plies = line.at_rest(1);
  std::optional<Claim> found = attack_or_defence(line.before(0), line.after(0));
  if (!found) {
    if (const auto lead = lead_gained(line.before(0), line.before(plies), line.mover()))
      return grounds_in(line, plies, {*lead});
    found = man_backed_up(line.after(0), forecast.move().to);
  }
  if (!found) found = piece_freed(line.before(0), line.after(0));
  if (found) grounds.claims.push_back(std::move(*found));
  return grounds;
}

}  // namespace hopscope::ai
