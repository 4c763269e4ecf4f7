// Whether the plain search wins won checkers endings, against the perfect defence of the exact tables.
#include <array>

#include <fmt/core.h>

#include "ai/endings/sparring.hpp"
#include "ai/levels.hpp"
#include "rules/legal_moves.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::bench {
namespace {

using ai::endings::Lookup;
using ai::endings::Value;

struct WonEnding {
  std::string_view name;
  std::string_view fen;  // the side to move wins
};

constexpr auto won_endings = std::to_array<WonEnding>({
    {"2 kings against 1 in a double corner", "W:WK29,K30:BK1"},
    {"3 kings against 2 in one double corner", "W:WK29,K30,K31:BK1,K5"},
    {"3 kings against 2 in both double corners", "W:WK14,K15,K18:BK1,K32"},
    {"First Position", "W:WK23,K27:B12,K28"},
    {"First Position, as the lesson sets it", "B:WK5,21:BK6,K10"},
});

// How many plies the win takes, if the player wins.
std::optional<int> plies_to_win(History played, const ai::SearchSettings& player, const Lookup& lookup) {
  const Side winner = played.position().side_to_move();
  while (!played.outcome()) {
    played.play(ai::search(played, player).move.value());
    if (played.outcome()) break;
    if (prove(*lookup.tables, played, lookup.effort).value().in_this_game() != Value::Loss)
      return std::nullopt;
    played.play(stubborn_move(lookup, played).value());
  }
  return played.outcome()->winner == winner ? std::optional(played.plies()) : std::nullopt;
}

// Quiet positions with the sides within a piece of each other, won within the draw rules, but not at once.
std::vector<History> sampled_wins(const Lookup& lookup, int pieces, std::size_t wanted) {
  constexpr int shortest_win = 15;
  std::vector<ai::endings::Material> materials = ai::endings::materials_up_to(Game::Checkers, pieces);
  std::erase_if(materials, [&](const auto& material) {
    return material.pieces() != pieces || std::abs(material.mover.size() - material.waiter.size()) > 1;
  });
  std::vector<History> wins;
  for (Random random(1); wins.size() < wanted;) {
    const auto table = lookup.tables->table(random.pick(materials), lookup.effort);
    const auto position = table->layout().position_numbered(
        static_cast<ai::endings::Number>(random.below(table->layout().size())));
    if (!position || position->outcome() || position->forced_pieces() != 0) continue;
    const auto proof = prove(*lookup.tables, History(*position), lookup.effort).value();
    if (proof.in_this_game() == Value::Win && proof.plies >= shortest_win) wins.emplace_back(*position);
  }
  return wins;
}

double percent_of(const std::vector<History>& positions, auto holds) {
  return 100.0 * static_cast<double>(std::ranges::count_if(positions, holds)) /
         static_cast<double>(positions.size());
}

void measure_endings(Report& report) {
  const Lookup lookup{std::make_shared<ai::endings::Tablebase>(), {.solves_up_to = 5}};
  for (const int pieces : {4, 5}) {
    const double kept = percent_of(sampled_wins(lookup, pieces, 2000), [&](const History& won) {
      const History next = won.then(ai::search(won, {.nodes = 10'000}).move.value());
      return prove(*lookup.tables, next, lookup.effort).value().in_this_game() == Value::Loss;
    });
    report.figure(fmt::format("a move of 10,000 nodes keeps a win with {} pieces", pieces), kept, "%");
  }
  for (int level = ai::lowest_honest_level; level <= ai::highest_level; ++level) {
    for (const auto& [name, fen] : won_endings) {
      const auto plies = plies_to_win(test::history(fen), ai::level_settings(Game::Checkers, level), lookup);
      report.check(plies.has_value(), fmt::format("level {} wins {}", level, name));
      if (plies) report.figure(fmt::format("level {}, {}", level, name), *plies, "plies");
    }
  }
  const std::vector<History> wins = sampled_wins(lookup, 4, 100);
  for (const int level : {ai::lowest_level, ai::lowest_honest_level}) {
    const double won = percent_of(wins, [&](const History& start) {
      return plies_to_win(start, ai::level_settings(Game::Checkers, level), lookup).has_value();
    });
    report.figure(fmt::format("level {} wins a won ending of 4 pieces", level), won, "%",
                  level == ai::lowest_honest_level ? std::optional(at_least(95)) : std::nullopt);
  }
}

const Registration endings_benchmark({"endings", "won checkers endings, against perfect defence",
                                      measure_endings});

}  // namespace
}  // namespace hopscope::bench
