// The solver against published figures, and against the rules.
#include "tests/support/catch.hpp"
#include "tests/support/ending_checks.hpp"

namespace hopscope::test {

TEST_CASE("checkers endings of up to four pieces have their published results, and follow from their moves") {
  ai::endings::Tablebase tables;
  const Checked counts = check_published_counts(tables, 4);
  CHECK(counts.checks == 41);
  CHECK(counts.wrong.empty());
  const Checked positions = check_published_positions(tables, 4);
  CHECK(positions.checks > 10);
  CHECK_THAT(positions.wrong, Catch::Matchers::Equals(std::vector<std::string>()));
  CHECK_THAT(check_against_moves(tables, Game::Checkers, 4, 25).wrong,
             Catch::Matchers::Equals(std::vector<std::string>()));
  CHECK(prove(tables, history("W:WK19,K23:B12,K28"))->score() == ai::win_in(61));
}

TEST_CASE("the value of a chesskers ending follows from its moves") {
  ai::endings::Tablebase tables;
  const Checked checked = check_against_moves(tables, Game::Chesskers, 3, 40);
  CHECK(checked.checks > 300);
  CHECK_THAT(checked.wrong, Catch::Matchers::Equals(std::vector<std::string>()));
  CHECK(follows_from_its_moves(tables, history("4k3/8/8/8/8/8/8/4K2R w K"), {}));
  CHECK(follows_from_its_moves(tables, history("r3k3/8/8/8/8/8/8/4K3 w q"), {}));
}

TEST_CASE("a table is the same on any number of threads") {
  const auto material = ai::endings::Material::of(position("B:W21,22:B1"));
  const auto solved_on = [&](int threads) {
    return ai::endings::Tablebase().table(material, {.solves_up_to = 3, .threads = threads});
  };
  CHECK(std::ranges::equal(solved_on(1)->bytes(), solved_on(3)->bytes()));
}

TEST_CASE("solving reports its progress, and a job that was stopped leaves no table behind") {
  ai::endings::Tablebase tables;
  const History game = history("W:WK19,K23:BK12,K28");
  std::stop_source source;
  std::vector<float> shares;
  const auto stop_half_way = [&](float share) {
    shares.push_back(share);
    if (share > 0.5F) source.request_stop();
  };
  CHECK_FALSE(
      prove(tables, game, {.solves_up_to = 4, .stop = source.get_token(), .progress = stop_half_way}));
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() < 1);
  CHECK_FALSE(prove(tables, game));
  CHECK_FALSE(prove(tables, game, {.solves_up_to = 3}));
  CHECK(prove(tables, game, {.solves_up_to = 4}));
}

}  // namespace hopscope::test
