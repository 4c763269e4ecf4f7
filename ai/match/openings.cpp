#include "ai/match/openings.hpp"

#include <cstdlib>
#include <numeric>

#include "ai/openings/names.hpp"
#include "ai/search.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ai {
namespace {

constexpr std::uint64_t opening_check_nodes = 20'000;

// Some random steps, and the jumps that they force, that leave the game roughly level.
History level_opening(Game game, int steps, int most_lead, Random random) {
  for (;;) {
    History opening(game);
    for (int taken = 0; taken < steps;) {
      const std::vector<Move> moves = legal_moves(opening.position(), 10'000);
      const Move& move = random.pick(moves);
      taken += move.is_step() ? 1 : 0;
      if (move.is_step() || opening.position().forced_pieces() != 0) opening.play(move);
    }
    if (std::abs(search(opening, {.nodes = opening_check_nodes}).score) <= most_lead) return opening;
  }
}

// The listed openings come first, and then random ones.
struct OpeningPlan {
  const std::vector<History>& (*ballots)() = nullptr;
  int random_steps = 0;
  int most_lead = 0;
};
constexpr PerFamily<OpeningPlan> opening_plans{
    {.ballots = checkers_ballots, .random_steps = 6, .most_lead = 40}, {.random_steps = 4, .most_lead = 150}};

}  // namespace

History random_opening(Game game, std::uint64_t seed, int number) {
  const OpeningPlan& plan = opening_plans[game];
  return level_opening(game, plan.random_steps, plan.most_lead, Random(scrambled(scrambled(seed) + number)));
}

History match_opening(Game game, std::uint64_t seed, int number) {
  const OpeningPlan& plan = opening_plans[game];
  if (plan.ballots == nullptr || number >= std::ssize(plan.ballots()))
    return random_opening(game, seed, number);
  const std::vector<History>& ballots = plan.ballots();
  std::vector<std::size_t> order(ballots.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  return ballots[order[number]];
}

}  // namespace hopscope::ai
