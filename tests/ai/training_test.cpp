#include "ai/checkers/features.hpp"
#include "ai/endings/prober.hpp"
#include "ai/games/weights.hpp"
#include "ai/training/examples.hpp"
#include "ai/training/fit_network.hpp"
#include "ai/training/fit_terms.hpp"
#include "ai/training/games_file.hpp"
#include "ai/training/learner.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

using Choice = ai::PlayedMove::Choice;

std::vector<ai::PlayedGame> self_play(Game game, int count) {
  std::vector<ai::PlayedGame> games;
  games.reserve(count);
  for (int seed = 0; seed < count; ++seed) games.push_back(ai::play_itself(game, {.nodes = 40}, {}, seed));
  return games;
}

// Level scores all the way, and yet the first side wins.
ai::PlayedGame surprising_win(const std::vector<Choice>& choices) {
  const History played = history(Game::Checkers, "9-13 24-20 5-9 28-24");
  ai::PlayedGame game{.start = played.start(), .half_points = 2};
  for (int ply = 0; const Choice choice : choices) {
    game.moves.push_back({played.position(ply).effect_of(played.move(ply)), 0, choice});
    ++ply;
  }
  return game;
}

}  // namespace

TEST_CASE("self-play games are legal, and come back whole from their bytes", "[training]") {
  for (const Game game : all_games) {
    const std::vector<ai::PlayedGame> games = self_play(game, 12);
    const auto read = ai::read_played_games(ai::write_played_games(games, game), game).value();
    REQUIRE(read.size() == games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
      CHECK(read[i].start.fen() == games[i].start.fen());
      CHECK(read[i].moves == games[i].moves);
      CHECK(read[i].half_points == games[i].half_points);
      Position here = read[i].start;
      for (const ai::PlayedMove& move : read[i].moves) {
        REQUIRE(route_of(here, move.effect));
        here = here.after(move.effect);
      }
    }
  }
}

TEST_CASE("self-play games with any byte changed or missing are refused", "[training]") {
  const std::string bytes = ai::write_played_games(self_play(Game::Checkers, 1), Game::Checkers);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string damaged = bytes;
    damaged[i] ^= 4;
    CHECK_FALSE(ai::read_played_games(damaged, Game::Checkers));
    CHECK_FALSE(ai::read_played_games(bytes.substr(0, i), Game::Checkers));
  }
}

TEST_CASE("a result counts most for the moves nearest to it, and not at all before a random move",
          "[training]") {
  using enum Choice;
  const auto straight = ai::targets_of(surprising_win({Searched, Searched, Searched, Searched}));
  CHECK(straight[0].value() > 0.5F);
  CHECK(straight[2].value() > straight[0].value());
  CHECK(straight[3].value() < 1 - straight[2].value());

  const auto broken = ai::targets_of(surprising_win({Searched, Random, Searched, Searched}));
  CHECK(broken[0] == 0.5F);
  CHECK_FALSE(broken[1]);
  CHECK(broken[2] == straight[2]);
}

TEST_CASE("the terms fit games better than material does, and the network better still", "[training]") {
  const Game game = Game::Checkers;
  const std::vector<ai::PlayedGame> games = self_play(game, 30);
  Random random(1);
  ai::Weights weights{ai::fit_terms(games, game, random)};
  const double by_terms = ai::error_on(games, weights, game);
  CHECK(weights.features.front() == 100);
  CHECK(by_terms < 0.95 * ai::error_on(games, ai::material_weights(game), game));

  weights.network = ai::untrained_network(ai::Layers(ai::CheckersFeatures::inputs, 64), random);
  weights.network = ai::fit_network(weights, games, game, {.passes = 40}, random);
  CHECK(ai::error_on(games, weights, game) < 0.9 * by_terms);
}

TEST_CASE("a teacher takes over at its endings, and labels each position as the tables do", "[training]") {
  const auto tables = std::make_shared<ai::endings::Tablebase>();
  const ai::Teacher teacher(Game::Checkers, tables, 3);
  int proved = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const ai::PlayedGame game = ai::play_itself(Game::Checkers, {.nodes = 40}, teacher, seed);
    for (Position here = game.start; const ai::PlayedMove& move : game.moves) {
      CAPTURE(here.fen());
      REQUIRE((move.choice == Choice::Proved) == teacher.knows(here));
      if (move.choice == Choice::Proved) {
        CHECK(move.score == ai::endings::Prober(*tables, {}).score_of(here));
        ++proved;
      }
      here = here.after(move.effect);
    }
  }
  CHECK(proved > 50);
}

TEST_CASE("a nearer win is taught as worth more", "[training]") {
  const auto worth = [](int plies) { return ai::expectation_of(Game::Checkers, ai::win_in(plies)); };
  CHECK(worth(11) > worth(41));
  CHECK(worth(201) > 0.7);
}

TEST_CASE("a network that is given more stages scores as it did", "[training]") {
  Random random(1);
  ai::Weights weights = ai::material_weights(Game::Checkers);
  weights.network = ai::untrained_network(ai::Layers(ai::CheckersFeatures::inputs, 64, 2), random);
  const std::vector<ai::PlayedGame> games = self_play(Game::Checkers, 10);
  const double before = ai::error_on(games, weights, Game::Checkers);
  weights.network = ai::with_stages(*weights.network, 4);
  CHECK(ai::error_on(games, weights, Game::Checkers) == before);
}

}  // namespace hopscope::test
