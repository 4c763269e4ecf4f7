// Whether the adaptive level soon gives players of fixed strength even games.
#include <array>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "ai/match/openings.hpp"
#include "tests/benchmarks/benchmark.hpp"

namespace hopscope::bench {
namespace {

struct StandIn {
  std::string_view name;
  ai::SearchSettings settings;
};

constexpr int careers = 20;
constexpr int first_game_scored = 8;
constexpr int last_game_scored = 10;

// Whether the person won, unless it was a draw. The seed picks the opening, the colours and both sides'
// errors.
std::optional<bool> person_wins(Game game, ai::SearchSettings person, int level, int seed) {
  ai::SearchSettings computer = ai::level_settings(game, level);
  person.seed = computer.seed = seed;
  const Side persons_side = both_sides[seed % 2];
  History played = ai::match_opening(game, 1, seed);
  while (!played.outcome()) {
    const bool is_persons_turn = played.position().side_to_move() == persons_side;
    played.play(ai::search(played, is_persons_turn ? person : computer).move.value());
  }
  const std::optional<Side> winner = played.outcome()->winner;
  return winner ? std::optional(winner == persons_side) : std::nullopt;
}

void measure_careers(Report& report, Game game, const StandIn& person) {
  double points = 0;
  double levels = 0;
  for (int career = 0, seed = 0; career < careers; ++career) {
    ai::AdaptiveLevel computer;
    for (int number = 1; number <= last_game_scored; ++number) {
      const std::optional<bool> won = person_wins(game, person.settings, computer.level, career + ++seed);
      if (number >= first_game_scored) {
        points += won ? static_cast<double>(*won) : 0.5;
        levels += computer.level;
      }
      if (won) computer = computer.after_game(*won);
    }
  }
  constexpr int games = careers * (last_game_scored - first_game_scored + 1);
  const std::string who =
      fmt::format("{}, {}, games {} to {}", facts(game).id, person.name, first_game_scored, last_game_scored);
  report.figure(who + ": mean level", levels / games, "");
  report.figure(who + ": score", 100 * points / games, "%");
  report.check(std::abs(points / games - 0.5) <= 0.15, who + " are about even");
}

void measure_adapting(Report& report) {
  const auto stand_ins = std::to_array<StandIn>({
      {"careless", {.depth = 1, .techniques = ai::Techniques::plain_alpha_beta(), .noise = 50}},
      {"depth 1", {.depth = 1, .noise = 40}},
      {"depth 3", {.depth = 3, .noise = 20}},
      {"5,000 nodes", {.nodes = 5'000}},
  });
  for (const Game game : {Game::Checkers, Game::Chesskers}) {
    for (const StandIn& person : stand_ins) measure_careers(report, game, person);
  }
}

const Registration adapting_benchmark({"adapting", "players of fixed strength against the adaptive level",
                                       measure_adapting});

}  // namespace
}  // namespace hopscope::bench
