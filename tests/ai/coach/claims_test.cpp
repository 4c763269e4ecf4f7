// Every claim of the coach, over the slips of self-played games, holds in the line that is shown with it.
#include <map>

#include <fmt/core.h>

#include "ai/coach/explanation.hpp"
#include "tests/ai/coach/claim_checker.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/reason_kinds.hpp"
#include "tests/support/self_play.hpp"

namespace hopscope::test {
namespace {

using ClaimCounts = std::map<std::string_view, int>;

// A sentence on material says when the capture comes, and counts only what the side itself takes.
void check_exchange_words(const std::string& text, const ai::claim::Exchange& claim,
                          const ReplayedLine& line) {
  const std::string main = text.substr(0, text.find(". "));
  const auto mentions = [&](std::string_view words) { return main.find(words) != std::string::npos; };
  constexpr std::array<std::string_view, 8> numbers{"no",   "one",  "two", "three",
                                                    "four", "five", "six", "seven"};
  CHECK(mentions(" at once") == (claim.ply == 1));
  if (const auto later = static_cast<std::size_t>(claim.ply + 1) / 2; claim.ply > 1 && later < numbers.size())
    CHECK(mentions(fmt::format(" {} move{} later", numbers[later], later == 1 ? "" : "s")));
  if (!mentions("for nothing")) return;
  std::array<std::size_t, kind_count> taken{};
  for (int ply = 0; ply < line.plies(); ++ply) {
    for (const Piece victim : line.victims(ply)) {
      CHECK(victim.side != claim.side);
      taken[index(victim.kind)] += line.mover(ply) == claim.side ? 1 : 0;
    }
  }
  for (std::size_t kind = 0; kind < taken.size(); ++kind) {
    if (taken[kind] == 0 || taken[kind] >= numbers.size()) continue;
    const auto named = static_cast<Kind>(kind);
    CHECK(mentions(fmt::format("{} {}", numbers[taken[kind]],
                               taken[kind] == 1 ? Wording::kind(named) : Wording::kinds(named))));
  }
}

void check_grounds(const History& before, const ai::Explanation& said, const ai::Grounds& grounds,
                   const ai::Grounds& other, ClaimCounts& counts) {
  INFO(before.position().fen() << "\n"
                               << said.text << "\n"
                               << write_line(before.position(), said.line, Notation::Casual) << "\nagainst "
                               << write_line(before.position(), other.line, Notation::Casual));
  const ReplayedLine line(before, said.line);
  const ReplayedLine others(before, other.line);
  REQUIRE(line.is_legal());
  for (const ai::Claim& claim : grounds.claims) {
    CHECK(std::visit(ClaimChecker{line, others, other}, claim));
    if (const auto* exchange = std::get_if<ai::claim::Exchange>(&claim))
      check_exchange_words(said.text, *exchange, line);
    ++counts[kind_of(claim)];
  }
}

// Checks what is said of so many slips, of their better moves, and in a hint before every fourth.
ClaimCounts check_slips(Game rules, int wanted, const ai::SearchBudget& budget) {
  const ai::Explainer explainer{Wording(rules)};
  ClaimCounts counts;
  for (std::uint64_t seed = 1000; wanted > 0; ++seed) {
    const History game = learners_game(rules, seed);
    for (int ply = 0; ply < game.plies() && wanted > 0; ++ply) {
      const History before = game.first(ply);
      const ai::Judgement slip = ai::judge(before, game.move(ply), budget);
      if (slip.does_as_well()) continue;
      CHECK(slip.for_played.line.front() == game.move(ply));
      CHECK(slip.for_best.line.front() == slip.best.move());
      check_grounds(before, explainer.played(slip), slip.for_played, slip.for_best, counts);
      check_grounds(before, explainer.better(slip), slip.for_best, slip.for_played, counts);
      if (--wanted % 4 != 0) continue;
      const ai::Advice advice = ai::advise(before, budget).value();
      check_grounds(before, explainer.advice(advice), advice.grounds,
                    advice.runner_up ? advice.runner_up->for_played : advice.grounds, counts);
    }
  }
  return counts;
}

}  // namespace

TEST_CASE("each claim about a slip holds in its line", "[coach]") {
  CHECK(check_slips(Game::Checkers, 40, {2'000}).size() >= 6);
  CHECK(check_slips(Game::Chesskers, 15, {2'000}).size() >= 4);
}

TEST_CASE("each claim about thousands of slips holds in its line", "[.long][claims]") {
  const auto [rules, slips] = GENERATE(std::pair(Game::Checkers, 2000), std::pair(Game::Chesskers, 1500),
                                       std::pair(Game::ChesskersClub, 500));
  for (const auto& [kind, claims] : check_slips(rules, slips, {4'000}))
    fmt::print("{}\t{}\t{}\n", facts(rules).id, kind, claims);
}

TEST_CASE("the checker refuses claims that a line does not bear out", "[coach]") {
  const History before = history("W:WK14:BK2,5");
  const ai::Grounds quiet{{move(before.position(), "14-18")}, {}, false};
  const ReplayedLine line(before, quiet.line);
  using namespace ai::claim;
  const ai::Claim claim = GENERATE_COPY(
      as<ai::Claim>{}, GameEnds{{Ending::Blocked, Side::Second}}, Exchange{Side::Second, {}, 0, true},
      TradeDown{Side::First, 2, 1}, Trapped{0, sq("2"), true}, Breakthrough{0, sq("14")}, BackRowOpened{0},
      MovesRunOut{0, 0}, Opposition{Side::First}, Sidelined{}, Misses{Stake::Material}, OnlyMove{});
  CHECK_FALSE(std::visit(ClaimChecker{line, line, quiet}, claim));
}

}  // namespace hopscope::test
