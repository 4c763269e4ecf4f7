// The names and the measured theory that Explore shows.
#include "ai/openings/names.hpp"
#include "ai/openings/theory.hpp"
#include "rules/legal_moves.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {

TEST_CASE("an opening and its ballot are known by position, and last through the game", "[openings]") {
  const ai::Opening opening = ai::opening_of(history(Game::Checkers, "11-15 22-17 8-11 23-19 4-8 17-13"));
  CHECK(opening.name == "Old Fourteenth");
  CHECK(opening.ballot->written() == "11-15 22-17 8-11");
  CHECK(ai::opening_of(history(Game::Checkers, "11-15 22-18 15x22")).name == "Single Corner");
  CHECK(ai::opening_of(history(Game::Checkers, "11-16 22-18 9-13")).ballot->written() == "9-13 22-18 11-16");
  CHECK(ai::opening_of(history(Game::Checkers, "9-14 21-17 14x21")).ballot == nullptr);
}

TEST_CASE("the theory page ranks every first move of chesskers, and its refutations can be played",
          "[openings]") {
  const Position start = Position::start(Game::Chesskers);
  const auto ranked = ai::measured_moves(start);
  std::size_t refuted = 0;
  for (const Move& first : legal_moves(start, 100)) {
    CHECK(std::ranges::count(ranked, first, &ai::MeasuredMove::move) == 1);
    for (const ai::MeasuredMove& reply : ai::measured_moves(start.after(first))) {
      CHECK(start.after(first).after(reply.move).after(reply.refutation.at(0)).outcome().has_value() ==
            reply.score.empty());
      ++refuted;
    }
  }
  CHECK(refuted > 0);
  CHECK(std::ranges::is_sorted(ranked, {}, &ai::MeasuredMove::rank));
  CHECK(ai::measured_moves(Position::start(Game::ChesskersClub)).empty());
}

}  // namespace hopscope::test
