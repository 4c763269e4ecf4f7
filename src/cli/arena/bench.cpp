// hopscope-cli bench: how fast the search is, and a node count that changes with any change in how it
// behaves.
#include <chrono>
#include <variant>

#include <fmt/core.h>

#include "ai/match/openings.hpp"
#include "ai/scales.hpp"
#include "ai/search.hpp"
#include "cli/arena/commands.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

constexpr int bench_positions = 6;

Result<Status> run_bench(const std::monostate& /*options*/, const Console& console) {
  std::uint64_t signature = 0;
  for (const Game game : all_games) {
    std::uint64_t nodes = 0;
    std::chrono::duration<double> time{};
    for (int number = 0; number < bench_positions; ++number) {
      const History opening = ai::match_opening(game, 0, number);
      const auto started = std::chrono::steady_clock::now();
      nodes += ai::search(opening, {.depth = ai::scales[game].bench_depth}).nodes;
      time += std::chrono::steady_clock::now() - started;
    }
    console.print(fmt::format("{:<15} depth {:>2} {:>12} nodes {:>6.2f} M nodes/s", facts(game).id,
                              ai::scales[game].bench_depth, text::grouped(nodes),
                              static_cast<double>(nodes) / time.count() / 1e6));
    signature += nodes;
  }
  console.print(fmt::format("signature {}", signature));
  return Status::Done;
}

}  // namespace

void add_bench_command(Program& program) {
  program.add(run_bench, "bench", "Print the search's speed and its node signature", "");
}

}  // namespace hopscope::cli
