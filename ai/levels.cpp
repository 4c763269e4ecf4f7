#include "ai/levels.hpp"

#include <algorithm>
#include <array>

namespace hopscope::ai {
namespace {

// Weak levels err as a beginner does: they do not look far, and they misjudge what they see.
struct Level {
  int depth = 0;
  std::uint64_t nodes = 0;
  int noise = 0;
  bool sees_exchanges = true;
};

using Ladder = std::array<Level, highest_level>;

// Under heavy noise an even depth plays checkers worse than the odd one below it.
constexpr Ladder checkers_ladder{{
    {.depth = 1, .nodes = 1'000, .noise = 300, .sees_exchanges = false},
    {.depth = 1, .nodes = 1'000, .noise = 35, .sees_exchanges = false},
    {.depth = 1, .nodes = 1'000, .noise = 230},
    {.depth = 1, .nodes = 1'000, .noise = 110},
    {.depth = 1, .nodes = 1'000, .noise = 50},
    {.depth = 3, .nodes = 2'000, .noise = 80},
    {.depth = 3, .nodes = 2'000, .noise = 55},
    {.depth = 3, .nodes = 2'000, .noise = 28},
    {.depth = deepest_iteration, .nodes = 2'500, .noise = 12},
    {.depth = deepest_iteration, .nodes = 40'000},
    {.depth = deepest_iteration, .nodes = 500'000},
    {.depth = deepest_iteration, .nodes = 6'000'000},
}};

constexpr Ladder chesskers_ladder{{
    {.depth = 1, .nodes = 20'000, .noise = 600, .sees_exchanges = false},
    {.depth = 1, .nodes = 20'000, .noise = 150, .sees_exchanges = false},
    {.depth = 2, .nodes = 20'000, .noise = 1000, .sees_exchanges = false},
    {.depth = 2, .nodes = 20'000, .noise = 560, .sees_exchanges = false},
    {.depth = 1, .nodes = 20'000, .noise = 600},
    {.depth = 1, .nodes = 20'000, .noise = 220},
    {.depth = 2, .nodes = 20'000, .noise = 270},
    {.depth = 2, .nodes = 20'000, .noise = 110},
    {.depth = deepest_iteration, .nodes = 8'000, .noise = 30},
    {.depth = deepest_iteration, .nodes = 60'000},
    {.depth = deepest_iteration, .nodes = 400'000},
    {.depth = deepest_iteration, .nodes = 2'400'000},
}};

constexpr PerFamily<Ladder> ladders{checkers_ladder, chesskers_ladder};

}  // namespace

SearchSettings level_settings(Game game, int level) {
  const Level& rung = ladders[game][std::clamp(level, lowest_level, highest_level) - lowest_level];
  return {.nodes = rung.nodes,
          .depth = rung.depth,
          .techniques = Techniques::all()
                            .with(Technique::Quiescence, rung.sees_exchanges)
                            .with(Technique::Extensions, rung.sees_exchanges),
          .noise = rung.noise,
          .hurries_only_move = true};
}

}  // namespace hopscope::ai
