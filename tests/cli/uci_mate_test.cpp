#include <fmt/format.h>

#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/cli/running.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

// Tries every line, and knows only the rules.
bool is_won_within(History& game, Side attacker, int plies) {
  if (const auto outcome = game.outcome()) return outcome->winner == attacker;
  if (plies == 0) return false;
  const bool attacks = game.position().side_to_move() == attacker;
  const bool saw_all = for_each_legal_move(Position(game.position()), [&](const Move& next) {
    game.play(next);
    const bool won = is_won_within(game, attacker, plies - 1);
    game.undo();
    return won != attacks;
  });
  return saw_all != attacks;
}

// The end of a random game, stopped a few plies short.
History near_the_end(Game game, Random& random) {
  History played(game);
  while (!played.outcome()) played.play(random_move(played.position(), random, 30));
  return played.first(std::max(0, played.plies() - 1 - static_cast<int>(random.below(8))));
}

// A few checkers kings, which is where the engine's reductions miss quiet wins.
History king_ending(Random& random) {
  std::vector<int> squares;
  for (int square = 1; square <= 32; ++square) squares.push_back(square);
  random.shuffle(squares);
  return history(fmt::format("B:WK{}:BK{},K{}", squares[0], squares[1], squares[2]));
}

// Returns whether there was a win to find.
bool check_go_mate(History game, int moves) {
  const std::string commands =
      fmt::format("position fen {} moves {}\ngo mate {}\n", game.start().fen(), game.written(), moves);
  const std::vector<std::string> lines =
      run_cli({"uci", "--game", std::string(facts(game.game()).id)}, commands).lines();
  INFO(commands);
  REQUIRE(lines.size() >= 2);
  const auto info = text::words(lines[lines.size() - 2]);
  const auto mate = std::ranges::find(info, "mate");
  const std::int64_t claimed = mate == info.end() ? 0 : text::integer(mate[1]).value();

  const Side attacker = game.position().side_to_move();
  const bool is_won = is_won_within(game, attacker, 2 * moves);
  CHECK((claimed >= 1 && claimed <= moves) == is_won);
  game.play(move(game.position(), text::words(lines.back())[1]));
  CHECK(is_won_within(game, attacker, 2 * moves - 1) == is_won);
  return is_won;
}

}  // namespace

TEST_CASE("go mate finds just the wins that an exhaustive search does", "[uci]") {
  Random random(1);
  int wins = 0;
  SECTION("in endings of kings") {
    for (int i = 0; i < 150; ++i) wins += check_go_mate(king_ending(random), 2 + i % 3) ? 1 : 0;
  }
  SECTION("in the same, after shuffling that brings the draw rules near") {
    for (int i = 0; i < 150; ++i) {
      History game = king_ending(random);
      // Each side often takes its last step back.
      for (std::size_t left = 2 * random.below(42); left > 0; --left) {
        Move next = random_move(game.position(), random);
        if (game.plies() >= 2 && random.one_in(2)) {
          const Move back{game.move(game.plies() - 2).to, game.move(game.plies() - 2).from};
          if (!check_move(game.position(), back)) next = back;
        }
        if (!game.outcome_after(next)) game.play(next);
      }
      wins += check_go_mate(game, 3) ? 1 : 0;
    }
  }
  SECTION("late in games of checkers") {
    for (int i = 0; i < 60; ++i) wins += check_go_mate(near_the_end(Game::Checkers, random), 3) ? 1 : 0;
  }
  SECTION("late in games of chesskers") {
    for (int checked = 0; checked < 20;) {
      const History game = near_the_end(checked % 2 == 0 ? Game::Chesskers : Game::ChesskersClub, random);
      // Knights have more chains than a plain search can try.
      if (game.position().fen().find_first_of("Nn") != std::string::npos) continue;
      wins += check_go_mate(game, 2) ? 1 : 0;
      ++checked;
    }
  }
  CHECK(wins >= 5);
}

}  // namespace hopscope::test
