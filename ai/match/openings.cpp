#include "ai/match/openings.hpp"

#include <cstdlib>
#include <numeric>

#include "ai/search.hpp"
#include "embedded/openings.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ai {
namespace {

constexpr std::uint64_t opening_check_nodes = 20'000;

// Some random steps, and the jumps that they force, that leave the game roughly level.
History random_opening(Game game, int steps, int most_lead, Random random) {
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

// The three-move openings of tournament checkers.
const std::vector<History>& checkers_ballots() {
  static const std::vector<History> ballots = [] {
    std::vector<History> read;
    for (const std::string_view line : text::split(text::trimmed(embedded::openings().front().bytes), '\n')) {
      read.push_back(History::read(Position::start(Game::Checkers), line).value());
    }
    return read;
  }();
  return ballots;
}

}  // namespace

History match_opening(Game game, std::uint64_t seed, int number) {
  const Random random(scrambled(scrambled(seed) + number));
  if (game != Game::Checkers) return random_opening(game, 4, 150, random);
  const std::vector<History>& ballots = checkers_ballots();
  if (number >= std::ssize(ballots)) return random_opening(game, 6, 40, random);
  std::vector<std::size_t> order(ballots.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  return ballots[order[number]];
}

}  // namespace hopscope::ai
