// The walks that merge routes, against the plain listing of every move.
#include "rules/legal_moves.hpp"
#include "rules/play/chain.hpp"
#include "rules/survey/captures.hpp"
#include "rules/survey/counting.hpp"
#include "rules/survey/draw_effects.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

using survey::Trait;

// Calls `check(history, moves)` along seeded games, wherever the moves are few enough to list.
template <class Check>
void for_each_listable_position(Check check) {
  constexpr std::size_t most_moves = 600;
  Random random(4);
  for (const Game game : all_games) {
    for (int round = 0; round < 4; ++round) {
      for (History line(game); line.plies() < 50 && !line.outcome();
           line.play(random_move(line.position(), random, 80))) {
        INFO(facts(game).id << ' ' << line.position().fen());
        if (const auto moves = legal_moves(line.position(), most_moves); moves.size() < most_moves)
          check(line, moves);
      }
    }
  }
}

survey::Tally count_chains(const History& line, const survey::MoveFilter& filter,
                           const survey::Effort& effort = {}) {
  survey::MoveCounter counter(line, filter);
  survey::Tally tally;
  for (const Square from : squares_of(movable_pieces(line.position()))) {
    for (const Hop& hop : Chain(line.position(), from).next_hops())
      tally.add(counter.count({from, hop.to, {hop}}, effort));
  }
  return tally;
}

survey::Traits traits_of(std::initializer_list<Trait> list) {
  survey::Traits traits;
  for (const Trait trait : list) traits.set(trait);
  return traits;
}

}  // namespace

TEST_CASE("a count of chains agrees with listing them, under any filter", "[survey]") {
  int filtered_counts = 0;
  for_each_listable_position([&](const History& line, const std::vector<Move>& moves) {
    const survey::Appraiser appraiser(line);
    const Square victim = highest(line.position().pieces(opponent(line.position().side_to_move())));
    for (const survey::MoveFilter& filter : {survey::MoveFilter{},
                                             {.kind = Kind::Knight},
                                             {.victim = victim},
                                             {.traits = traits_of({Trait::Wrap, Trait::OwnPiece})},
                                             {.traits = traits_of({Trait::King})},
                                             {.traits = traits_of({Trait::Promotion})}}) {
      survey::Tally listed;
      for (const Move& move : moves) {
        if (!move.is_step() && appraiser.passes(filter, move))
          listed.add({.moves = 1, .best = appraiser.gain(line.position().effect_of(move))});
      }
      REQUIRE(count_chains(line, filter) == listed);
      filtered_counts += filter != survey::MoveFilter{} && listed.moves > 0 ? 1 : 0;
    }
  });
  CHECK(filtered_counts > 100);
}

TEST_CASE("a move's gain is the change that it makes in the material balance", "[survey]") {
  for_each_listable_position([](const History& line, const std::vector<Move>& moves) {
    const Position& before = line.position();
    const Side mover = before.side_to_move();
    const survey::Appraiser appraiser(line);
    for (std::size_t i = 0; i < moves.size(); i += 7) {
      REQUIRE(appraiser.gain(before.effect_of(moves[i])).material ==
              before.after(moves[i]).placement().balance(mover) - before.placement().balance(mover));
    }
  });
}

TEST_CASE("a move's traits say what is special about it", "[survey]") {
  const auto traits = [](std::string_view fen, std::string_view text) {
    const History line = history(fen);
    return survey::Appraiser(line).traits(move(line.position(), text));
  };
  CHECK(traits("4k3/p7/1P6/8/8/8/8/4K3 w", "b6a7th8q") ==
        traits_of({Trait::Hop, Trait::Wrap, Trait::Promotion}));
  CHECK(traits("7k/8/8/8/4K3/8/8/4R3 w", "e1e4te5") == traits_of({Trait::Hop, Trait::OwnPiece, Trait::King}));
  CHECK(traits("B:W26,27:B22", "22x31") == traits_of({Trait::Hop, Trait::Promotion}));
  CHECK(traits("7k/8/8/8/8/8/8/4K3 w - - 99 80", "Ke2") == traits_of({Trait::Step, Trait::Draw}));
}

TEST_CASE("the knight of the first huge position has 841,520 routes, less its steps", "[survey]") {
  const History line = history(huge_positions[0]);
  const survey::Tally chains = count_chains(line, {.from = sq("g1")});
  CHECK(chains.complete);
  CHECK(chains.moves + count(Chain(line.position(), sq("g1")).steps()) == 841'520);
  CHECK(chains.best.value().kings == 1);
}

TEST_CASE("a count that is stopped says so, and is a lower bound", "[survey]") {
  const History line = history(huge_positions[2]);
  int questions = 0;
  const survey::Tally stopped =
      count_chains(line, {}, {.go_on = [&](const auto&) { return ++questions < 8; }});
  const survey::Tally bounded = count_chains(line, {}, {.links = 100});
  for (const survey::Tally& tally : {stopped, bounded}) {
    CHECK_FALSE(tally.complete);
    CHECK(tally.moves > 100);
    CHECK(tally.moves < 831'845'117);
  }
}

TEST_CASE("every piece that can be taken is found, with a legal chain that is the shortest", "[survey]") {
  for_each_listable_position([](const History& line, const std::vector<Move>& moves) {
    const Position& position = line.position();
    const Bitboard targets = position.pieces(opponent(position.side_to_move()));
    std::map<Square, int> shortest;
    for (const Move& move : moves) {
      for (const Square victim : squares_of(position.effect_of(move).taken & targets)) {
        int& length = shortest.try_emplace(victim, move.length()).first->second;
        length = std::min(length, move.length());
      }
    }
    const survey::Captures captures = survey::find_captures(position, targets);
    std::map<Square, int> found;
    for (const auto& [victim, chain] : captures.chains) {
      REQUIRE_FALSE(check_move(position, chain));
      REQUIRE(has(position.effect_of(chain).taken, victim));
      found[victim] = chain.length();
    }
    REQUIRE(captures.complete);
    REQUIRE(found == shortest);
  });
}

TEST_CASE("a look for captures reaches the king in the first huge position, or says that it stopped",
          "[survey]") {
  const Position huge = position(huge_positions[0]);
  const survey::Captures whole = survey::find_captures(huge, bit(sq("e8")));
  CHECK(whole.complete);
  CHECK(huge.after(whole.chains.at(sq("e8"))).outcome() == Outcome{Ending::KingTaken, Side::First});
  CHECK_FALSE(survey::find_captures(huge, bit(sq("e8")), {.links = 3}).complete);
}

TEST_CASE("moves are grouped by what they do to the draw counters, the draws first", "[survey]") {
  const History line = history(Game::Chesskers, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  const std::vector<survey::DrawGroup> groups = survey::draw_groups(line);
  REQUIRE(groups.size() == 3);
  CHECK(groups[0].effect == survey::DrawEffect{8, 3, Ending::Repetition});
  CHECK(groups[0].steps == std::vector{move(line.position(), "Ng8")});
  CHECK(groups[1].effect == survey::DrawEffect{8, 1});
  CHECK_FALSE(groups[1].every_hop);
  CHECK(groups[2].effect == survey::DrawEffect{0, 1});
  CHECK(groups[2].every_hop);
  CHECK(groups[2].steps.size() == 14);
}

}  // namespace hopscope::test
