// What a move at the table costs to save, and the list of games to open, as that list grows.
#include <filesystem>

#include <fmt/core.h>

#include "app/table/table.hpp"
#include "tests/app/support/world.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/benchmarks/measures.hpp"

namespace hopscope::bench {
namespace {

// The median over some games of random moves, in milliseconds.
double cost_of_a_move(app::Table& table) {
  Random random(1);
  std::vector<double> samples;
  for (int move = 0; move < 300; ++move) {
    if (move == 0 || table.game().outcome()) table.start_from(History(Game::Checkers));
    const Move chosen = test::random_move(table.history().position(), random);
    const Stopwatch stopwatch;
    table.play(chosen);
    samples.push_back(stopwatch.cpu_seconds() * 1e3);
  }
  return percentile(samples, 50);
}

void measure_kept_games(Report& report) {
  constexpr std::size_t many = 10'000;
  test::World world;
  app::Application application(world.services());
  const double with_none = cost_of_a_move(application.table());

  const std::filesystem::path folder = world.folder.path("data/games");
  const std::filesystem::path sample = std::filesystem::directory_iterator(folder)->path();
  for (std::size_t game = 0; game < many; ++game)
    std::filesystem::copy_file(sample, folder / fmt::format("checkers-{}.json", game));
  const double with_many = cost_of_a_move(application.table());
  report.figure("saving a move, from an empty list", with_none, "ms");
  report.figure("the same with 10,000 games", with_many / with_none, "times that", at_most(1.5));

  const Stopwatch stopwatch;
  report.check(application.table().kept_games().size() > many, "every game is listed");
  report.figure("listing them", stopwatch.cpu_seconds() * 1e3, "ms");
}

const Registration kept_games_benchmark({"kept-games", "saving a move as the list of played games grows",
                                         measure_kept_games});

}  // namespace
}  // namespace hopscope::bench
