// How long the ending tables take to solve, and whether the large ones are right.
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"
#include "tests/support/ending_checks.hpp"

namespace hopscope::bench {
namespace {

double seconds_to_solve(ai::endings::Tablebase& tables, Game game, int pieces) {
  const Stopwatch solving;
  tables.solve(ai::endings::materials_up_to(game, pieces), {.solves_up_to = pieces});
  return solving.cpu_seconds();
}

double seconds_to_prove(std::string_view fen) {
  ai::endings::Tablebase tables;
  const Stopwatch solving;
  prove(tables, test::history(fen), {.solves_up_to = 4});
  return solving.cpu_seconds();
}

void measure_checkers_tables(Report& report) {
  ai::endings::Tablebase tables;
  report.figure("two men against two, with all that it leads to", seconds_to_prove("B:W29,30:B1,2"), "s",
                at_most(1));
  report.figure("up to 4 pieces", seconds_to_solve(tables, Game::Checkers, 4), "s", at_most(3));
  report.figure("5 pieces", seconds_to_solve(tables, Game::Checkers, 5), "s", at_most(180));
  report.check(test::check_published_counts(tables, 5).wrong.empty(),
               "every material has its published counts");
  report.check(test::check_published_positions(tables, 5).wrong.empty(), "every published position holds");
  report.check(test::check_against_moves(tables, Game::Checkers, 5, 200).wrong.empty(),
               "values follow from moves");
}

void measure_chesskers_tables(Report& report) {
  constexpr std::uint64_t room_for_all = std::uint64_t{2} << 30U;
  for (const Game game : {Game::Chesskers, Game::ChesskersClub}) {
    ai::endings::Tablebase tables(nullptr, room_for_all);
    const std::string id(facts(game).id);
    report.figure(id + ", up to 3 pieces", seconds_to_solve(tables, game, 3), "s", at_most(1));
    report.figure(id + ", 4 pieces", seconds_to_solve(tables, game, 4), "s");
    report.check(test::check_against_moves(tables, game, 4, 200).wrong.empty(), "values follow from moves");
  }
}

const Registration checkers_tables_benchmark({"tables",
                                              "solving and checking checkers endings of up to 5 pieces",
                                              measure_checkers_tables});
const Registration chesskers_tables_benchmark({"chesskers-tables", "the same for chesskers, up to 4 pieces",
                                               measure_chesskers_tables});

}  // namespace
}  // namespace hopscope::bench
