// One seeded suite that every rule set must pass.
#include <algorithm>
#include <tuple>

#include "rules/checkers/moves.hpp"
#include "rules/chesskers/moves.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/play/chain.hpp"
#include "rules/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

constexpr std::size_t most_listed_moves = 3000;

// Calls `check(position, move)` for each move of some seeded games of each rule set.
void for_each_random_turn(std::uint64_t games,
                          const std::function<void(const Position&, const Move&)>& check) {
  for (const Game game : all_games) {
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      Random random(seed);
      for (History played(game); !played.outcome();) {
        const Move next = random_move(played.position(), random);
        CAPTURE(facts(game).id, seed, played.position().fen(), write_move(played.position(), next));
        check(played.position(), next);
        played.play(next);
      }
    }
  }
}

std::vector<Effect> in_order(std::vector<Effect> effects) {
  std::ranges::sort(effects, {},
                    [](const Effect& e) { return std::tuple(e.from, e.to, e.taken, e.promotion); });
  return effects;
}

bool is_new_and_safe(const History& played, const Move& next) {
  const Position reached = played.position().after(next);
  return played.occurrences(reached) == 0 && reached.forced_pieces() == 0;
}

// Every hop that one might write down from the piece's square, over any square to any square next to that on
// the torus.
void check_every_hop(const Chain& chain) {
  const Wording words(chain.position().game());
  std::size_t accepted = 0;
  for (const Square over : all_squares) {
    for (const Direction way : chesskers::directions_of(chesskers::any_direction)) {
      const auto refusal = chain.check({chain.at(), over, wrapped(over, offset_of(way))});
      if (!refusal) {
        ++accepted;
      } else if (refusal->reason == Reason::LandingTaken) {
        // It is the reason of last resort, so it would cover for any that the referee had missed.
        INFO(words.refusal(*refusal));
        REQUIRE(has(chain.position().obstacles(chain.so_far()), refusal->square));
      }
    }
  }
  REQUIRE(accepted == chain.next_hops().size());
}

}  // namespace

TEST_CASE("a position comes back from its FEN, with the key that was kept up move by move") {
  for_each_random_turn(25, [](const Position& from, const Move& played) {
    const Position reached = from.after(played);
    const Position read = position(from.game(), reached.fen());
    REQUIRE(read.fen() == reached.fen());
    REQUIRE(read.placement() == reached.placement());
    REQUIRE(read.key() == reached.key());
  });
}

TEST_CASE("a move comes back from each of its notations") {
  for_each_random_turn(25, [](const Position& from, const Move& played) {
    for (const Notation notation : {Notation::Canonical, Notation::Casual}) {
      const auto read = read_move(from, write_move(from, played, notation));
      REQUIRE(read);
      REQUIRE(*read == played);
    }
  });
}

TEST_CASE("building moves hop by hop finds just what the search's generator does") {
  int compared = 0;
  for_each_random_turn(6, [&](const Position& from, const Move& played) {
    const std::vector<Move> moves = legal_moves(from, most_listed_moves);
    if (moves.size() == most_listed_moves) return;
    ++compared;
    std::vector<Effect> built(moves.size());
    std::ranges::transform(moves, built.begin(), [&](const Move& each) { return from.effect_of(each); });
    std::vector<Effect> generated;
    from.visit([&](const auto& board) {
      for_each_move(board, [&](const Effect& effect) { generated.push_back(effect); });
    });
    REQUIRE(in_order(built) == in_order(generated));
    REQUIRE(perft(from, 1) == moves.size());
    REQUIRE(std::ranges::count(moves, played) == 1);
  });
  CHECK(compared >= 500);
}

TEST_CASE("a move's effect leads back to a legal route") {
  for_each_random_turn(25, [](const Position& from, const Move& played) {
    const auto route = route_of(from, from.effect_of(played));
    REQUIRE(route);
    REQUIRE_FALSE(check_move(from, *route));
    REQUIRE(from.after(*route).key() == from.after(played).key());
  });
}

TEST_CASE("every hop that is not legal is refused for a reason that holds") {
  for_each_random_turn(2, [](const Position& from, const Move& played) {
    for (int hops = 0; hops <= std::ssize(played.hops); ++hops)
      check_every_hop(Chain::along(from, played, hops));
  });
}

TEST_CASE("both players are warned on their last turn before a draw by repetition or quiet plies") {
  const Game game = GENERATE(from_range(all_games));
  const Position start = game == Game::Checkers ? position("B:WK29,K32:BK1,K4") : Position::start(game);
  int repetitions = 0;
  int quiet_draws = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    History played(start);
    std::array<bool, 2> warned{};
    while (!played.outcome()) {
      warned[index(played.position().side_to_move())] = played.draw_warning().has_value();
      Move next = random_move(played.position(), random, 100);
      // In half the games the players like new positions, and in the rest to go back where they came from.
      for (int tries = 0; seed % 2 == 1 && tries < 8 && !is_new_and_safe(played, next); ++tries) {
        next = random_move(played.position(), random, 100);
      }
      if (seed % 2 == 0 && played.plies() >= 2 && !random.one_in(4)) {
        const Move& earlier = played.move(played.plies() - 2);
        if (const Move back{earlier.to, earlier.from}; !check_move(played.position(), back)) next = back;
      }
      played.play(next);
    }
    const Ending ending = played.outcome()->ending;
    repetitions += ending == Ending::Repetition ? 1 : 0;
    quiet_draws += ending == Ending::QuietPlies ? 1 : 0;
    CAPTURE(facts(game).id, seed, played.written());
    if (ending == Ending::Repetition || ending == Ending::QuietPlies)
      REQUIRE(warned == std::array{true, true});
  }
  CHECK(repetitions > 0);
  CHECK(quiet_draws > 0);
}

}  // namespace hopscope::test
