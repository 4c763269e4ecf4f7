#include "ai/endings/solution.hpp"

#include <algorithm>

#include "ai/search.hpp"

namespace hopscope::ai::endings {
namespace {

// The tables rate all drawing moves alike, even one that gives a piece away, so a search chooses among them.
Move likeliest_draw(const Solution& solution, const History& history, const std::stop_token& stop) {
  constexpr std::uint64_t nodes = 4'000;
  const std::vector<Move> moves = solution.keeping_moves();
  if (moves.size() == 1) return moves.front();
  return search(history, {.nodes = nodes, .only_moves = moves}, stop).move.value_or(moves.front());
}

}  // namespace

Lookup Lookup::stopped_by(std::stop_token stop) const {
  Lookup stoppable = *this;
  stoppable.effort.stop = std::move(stop);
  return stoppable;
}

const ProvedLine& Solution::line_of(const Effect& move) const {
  return *std::ranges::find(lines, move,
                            [&](const ProvedLine& line) { return position.effect_of(line.move()); });
}

std::vector<Move> Solution::keeping_moves() const {
  std::vector<Move> moves;
  for (const ProvedLine& line : lines) {
    if (keeps_result(line)) moves.push_back(line.move());
  }
  return moves;
}

std::optional<Solution> solution_of(const Lookup& lookup, const History& history) {
  if (!lookup.tables || history.outcome()) return std::nullopt;
  const auto proof = prove(*lookup.tables, history, lookup.effort);
  const auto moves = proof ? prove_moves(*lookup.tables, history, lookup.effort) : std::nullopt;
  if (!moves) return std::nullopt;
  Solution solution{history.position(), *proof, {}};
  for (const ProvedMove& each : *moves) solution.lines.push_back({each.proof, {each.move}});
  if (proof->value == Value::Draw) {
    const Move likeliest = likeliest_draw(solution, history, lookup.effort.stop);
    std::ranges::stable_partition(solution.lines,
                                  [&](const ProvedLine& line) { return line.move() == likeliest; });
  }
  return solution;
}

ProvedLine played_out(const Lookup& lookup, const History& history, ProvedLine first_move) {
  constexpr int plies_of_a_draw = 6;
  ProvedLine line = std::move(first_move);
  History game = history.then(line.move());
  for (const Move& move : perfect_line(*lookup.tables, game, lookup.effort).value_or(std::vector<Move>()))
    game.play(move);
  while (game.plies() < history.plies() + plies_of_a_draw || game.position().forced_pieces() != 0) {
    const std::optional<Solution> next = solution_of(lookup, game);
    if (!next) break;
    game.play(next->lines.front().move());
  }
  const std::span<const Move> moves = game.moves().subspan(history.moves().size());
  line.moves.assign(moves.begin(), moves.end());
  return line;
}

std::optional<Verdict> verdict_on(const Lookup& lookup, const History& history, const Move& legal_move) {
  const std::optional<Solution> solution = solution_of(lookup, history);
  if (!solution) return std::nullopt;
  const Proof& proof = solution->line_of(history.position().effect_of(legal_move)).proof;
  const ProvedLine& best = solution->lines.front();
  Verdict verdict{.played = played_out(lookup, history, {proof, {legal_move}}),
                  .keeping_moves = solution->keeping_moves()};
  verdict.best = proof.score() == best.proof.score() ? verdict.played : played_out(lookup, history, best);
  const std::optional<Solution> reply = solution_of(lookup, history.then(legal_move));
  verdict.has_one_answer = reply && reply->lines.size() > 1 && reply->keeping_moves().size() == 1;
  return verdict;
}

}  // namespace hopscope::ai::endings
